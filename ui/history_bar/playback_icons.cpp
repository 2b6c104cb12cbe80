#include "history_bar/playback_icons.h"

#include <QPainter>

namespace sf {
namespace {
QPixmap symbolPixmap(Symbol symbol, bool backwards, const QColor& colour)
{
    constexpr int sharpness = 4;
    QPixmap pixmap(16 * sharpness, 16 * sharpness);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(8 * sharpness, 8 * sharpness);
    painter.scale(backwards ? -sharpness : sharpness, sharpness);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    const auto triangle = [&](double left, double size) {
        painter.drawPolygon(
            QPolygonF({{left, -size * 0.58}, {left + size, 0}, {left, size * 0.58}}));
    };
    const auto bar = [&](double left, double width) {
        painter.drawRect(QRectF(left, -4.5, width, 9));
    };
    switch (symbol) {
    case Symbol::ToEnd:
        triangle(-5, 7);
        bar(3, 2);
        break;
    case Symbol::Piece:
        triangle(-6, 6.5);
        triangle(0, 6.5);
        break;
    case Symbol::Step:
        bar(-5, 2);
        triangle(-1, 7);
        break;
    case Symbol::Play:
        triangle(-4, 10);
        break;
    case Symbol::Pause:
        bar(-4, 3);
        bar(1, 3);
        break;
    }
    painter.end();
    return pixmap;
}
} // namespace

QIcon transportIcon(Symbol symbol, bool backwards, const QColor& colour, const QColor& disabled)
{
    QIcon icon(symbolPixmap(symbol, backwards, colour));
    icon.addPixmap(symbolPixmap(symbol, backwards, disabled), QIcon::Disabled);
    return icon;
}
} // namespace sf
