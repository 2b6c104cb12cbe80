#pragma once

#include "rules/picture.h"
#include "theme/theme.h"

#include <QHash>
#include <QPainter>
#include <QPixmap>

namespace sf {
/// Paints one block, `opacity` of the way from `background` to its colour.
void paintBlock(QPainter& painter, const QRectF& cell, Cell letter, const Theme& theme,
                double opacity = 1);

/// A piece in the middle of a clear square four cells wide. Cached: rounded blocks are slow to
/// draw.
QPixmap piecePixmap(Piece piece, int cellPixels, const Theme& theme);

/// Paints pictures in device pixels, from one ready-made pixmap for each kind of tile.
class BoardPainter {
public:
    struct Style {
        Theme theme;
        int cellPixels = 24;
        bool grid = true;
        bool ghost = true;
        bool flashing = false; ///< Whether vanishing rows are bright.
        bool operator==(const Style&) const = default;
    };

    static constexpr double ghostOpacity = 0.3;

    const Style& style() const { return m_style; }

    void setStyle(const Style& style);
    /// Paints the cells that touch `area`. The picture's top left corner is at (0, 0).
    void paint(QPainter& painter, const Picture& picture, const QRect& area);
    QImage render(const Picture& picture);

private:
    const QPixmap& pixmapOf(Tile tile, bool inSky);

    Style m_style;
    QHash<quint32, QPixmap> m_pixmaps;
};
} // namespace sf
