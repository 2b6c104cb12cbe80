#include "board/board_painter.h"

#include <QPixmapCache>

namespace sf {
namespace {
/// A mark for each piece, so that colour is never the only difference.
void paintPattern(QPainter& painter, const QRectF& block, Tetromino type)
{
    const QPointF c = block.center() + QPointF(0, block.height() * 0.06);
    const double r = block.width() * 0.2;
    const QColor ink(0, 0, 0, 170);
    painter.setPen(QPen(ink, block.width() * 0.1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    const auto line = [&](double x1, double y1, double x2, double y2) {
        painter.drawLine(c + QPointF(x1, y1) * r, c + QPointF(x2, y2) * r);
    };
    switch (type) {
    case Tetromino::T:
        painter.drawPolygon(
            QPolygonF({c + QPointF(-r, r * 0.8), c + QPointF(r, r * 0.8), c + QPointF(0, -r)}));
        break;
    case Tetromino::J:
        painter.fillRect(QRectF(c - QPointF(r, r) * 0.8, c + QPointF(r, r) * 0.8), ink);
        break;
    case Tetromino::Z:
        line(-1, -1, 1, 1);
        break;
    case Tetromino::O:
        painter.drawEllipse(c, r, r);
        break;
    case Tetromino::S:
        line(-1, 1, 1, -1);
        break;
    case Tetromino::L:
        line(-1, 0, 1, 0);
        line(0, -1, 0, 1);
        break;
    case Tetromino::I:
        line(-1, 0, 1, 0);
        break;
    case Tetromino::None:
        break;
    }
}

void paintFace(QPainter& painter, const QRectF& cell, const QColor& colour)
{
    const double gap = std::max(1.0, std::round(cell.width() / 28));
    const double radius = cell.width() / 9;
    const QRectF face =
        cell.adjusted(gap, gap, cell.width() < 12 ? 0 : -gap, cell.width() < 12 ? 0 : -gap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(face, radius, radius);
}
} // namespace

void paintBlock(QPainter& painter, const QRectF& cell, Cell letter, const Theme& theme,
                double opacity)
{
    painter.save();
    painter.setOpacity(opacity);
    paintFace(painter, cell, theme.colourOf(letter));
    if (opacity == 1) {
        const double size = cell.width();
        painter.setBrush(QColor(255, 255, 255, 56));
        painter.drawRoundedRect(
            QRectF(cell.x() + size * 0.11, cell.y() + size * 0.11, size * 0.78, size * 0.17),
            size / 14, size / 14);
        if (const auto type = tetrominoFromLetter(letter); type && theme.patterns)
            paintPattern(painter, cell, *type);
    }
    painter.restore();
}

QPixmap piecePixmap(Piece piece, int cellPixels, const Theme& theme)
{
    const Cell letter = cellOf(piece.type);
    const QString key = QString::asprintf("piece %d %d %d %d %x %d", letter,
                                          static_cast<int>(piece.set), piece.turn, cellPixels,
                                          theme.colourOf(letter).rgb(), theme.patterns ? 1 : 0);
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    const auto boxOfCell = [cellPixels](Point cell) {
        return QRectF(QPointF(cell.x, cell.y) * cellPixels, QSizeF(cellPixels, cellPixels));
    };
    QRectF bounds;
    for (const Point cell : piece.cells())
        bounds |= boxOfCell(cell);
    pixmap = QPixmap(4 * cellPixels, 4 * cellPixels);
    pixmap.fill(Qt::transparent);
    const QPointF offset = QRectF(pixmap.rect()).center() - bounds.center();
    QPainter painter(&pixmap);
    for (const Point cell : piece.cells())
        paintBlock(painter, boxOfCell(cell).translated(offset), letter, theme);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

void BoardPainter::setStyle(const Style& style)
{
    if (std::exchange(m_style, style) != style)
        m_pixmaps.clear();
}

void BoardPainter::paint(QPainter& painter, const Picture& picture, const QRect& area)
{
    const int size = m_style.cellPixels;
    const int lastRow = std::min(area.bottom() / size, picture.rows - 1);
    const int lastColumn = std::min(area.right() / size, picture.columns - 1);
    for (int row = std::max(area.top() / size, 0); row <= lastRow; ++row)
        for (int x = std::max(area.left() / size, 0); x <= lastColumn; ++x)
            painter.drawPixmap(
                x * size, row * size,
                pixmapOf(picture[{x, picture.firstRow + row}], row < picture.skyRows));
}

QImage BoardPainter::render(const Picture& picture)
{
    QImage image(QSize(picture.columns, picture.rows) * m_style.cellPixels, QImage::Format_RGB32);
    QPainter painter(&image);
    paint(painter, picture, image.rect());
    return image;
}

const QPixmap& BoardPainter::pixmapOf(Tile tile, bool inSky)
{
    QPixmap& pixmap = m_pixmaps[tile.cell | static_cast<quint32>(tile.look) << 8 | tile.glow << 16 |
                                static_cast<quint32>(inSky) << 24];
    if (!pixmap.isNull())
        return pixmap;
    const Theme& theme = m_style.theme;
    const int size = m_style.cellPixels;
    pixmap = QPixmap(size, size);
    pixmap.fill(inSky ? mixed(theme.well, theme.card, 0.6) : theme.well);
    QPainter painter(&pixmap);
    if (const int line = std::max(size / 40, 1); m_style.grid && !inSky) {
        painter.fillRect(0, 0, size, line, theme.grid);
        painter.fillRect(0, 0, line, size, theme.grid);
    }
    const double brightness = m_style.flashing ? 1 : 0.45;
    if (tile.look == Tile::Look::Clearing)
        paintFace(painter, pixmap.rect(), mixed(theme.garbage, theme.text, brightness));
    else if (tile.look == Tile::Look::Preview)
        paintBlock(painter, pixmap.rect(), tile.cell, theme, 2 * ghostOpacity);
    else if (tile.cell != emptyCell && (tile.look == Tile::Look::Solid || m_style.ghost))
        paintBlock(painter, pixmap.rect(), tile.cell, theme,
                   tile.look == Tile::Look::Ghost ? ghostOpacity : 1);
    painter.setOpacity(0.8 * brightness * tile.glow / maxGlow);
    painter.fillRect(pixmap.rect(), theme.text);
    return pixmap;
}
} // namespace sf
