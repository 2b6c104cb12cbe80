#pragma once

#include "core/position.h"

#include <QList>
#include <QStringList>

#include <optional>

/// The NES boards of StackRabbit and nestris.org: 200 digits from the top left, 0 for empty.
namespace sf {
struct DigitBoard {
    QStringList rows;
    /// What the rest of the line says, as a position's keys and values.
    QList<std::pair<QString, QString>> keys;
    bool hasAnother = false;
};

bool holdsDigitBoard(const QByteArray& bytes);
/// As a StackRabbit request: `board|level|lines|current|next|`. Throws `Error` unless the board is
/// 10 by 20.
QString writeDigitBoard(const Position& position);
/// Reads a line that is such a board, a link or JSON that names one, or a StackRabbit request.
std::optional<DigitBoard> readDigitBoard(const QString& line);
} // namespace sf
