#pragma once

#include "core/game_state.h"
#include "core/memory.h"

#include <QColor>
#include <QFont>

namespace sf {
enum class ThemeId : std::uint8_t { Dark, Light, HighContrast, System };

/// Every colour that the program paints with.
struct Theme {
    QColor window;
    QColor card;
    QColor well; ///< Behind the board and text boxes.
    QColor grid;
    QColor faint; ///< Borders, and meters that are off.
    QColor edge;  ///< Round buttons.
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor good;
    QColor warning;
    QColor danger;
    QColor garbage;
    std::array<QColor, tetrominoCount> pieces;
    bool patterns = false; ///< Whether each piece's cells carry a mark of their own.

    static Theme named(ThemeId id);
    Theme forColourBlind() const;
    /// With pieces in the three colours of a level of the NES.
    Theme forLevel(int level) const;
    QColor colourOf(Cell cell) const;
    /// Gold for a perfect clear, the piece's for a spin or a tetris, and otherwise green.
    QColor colourOf(const Feat& feat) const;
    bool operator==(const Theme&) const = default;
};

/// `amount` of `over` on top of `under`.
QColor mixed(const QColor& under, const QColor& over, double amount);
QFont uiFont(int pixels, QFont::Weight weight = QFont::Normal);
QFont monoFont(int pixels);
/// Gives every standard widget the theme's look.
void applyToApplication(const Theme& theme);
} // namespace sf
