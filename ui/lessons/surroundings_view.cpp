#include "lessons/surroundings_view.h"

#include "board/board_painter.h"

#include <QPainter>

namespace sf {
namespace {
constexpr int trayLabelHeight = 16;
}

SurroundingsView::SurroundingsView(const Preferences& preferences, Place place)
    : m_preferences(preferences), m_place(place), m_cell(place == Place::Above ? 7 : 13)
{
    setAccessibleName(place == Place::Right ? tr("The next pieces")
                                            : tr("What the player had in view"));
    if (place == Place::Above)
        setFixedHeight(trayLabelHeight + 2 * m_cell + 4);
    else
        setFixedWidth(place == Place::Left ? 72 : 58);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&preferences, &Preferences::themeChanged, this, qOverload<>(&QWidget::update));
}

void SurroundingsView::setSurroundings(const Surroundings& surroundings)
{
    m_shown = surroundings;
    if (m_place == Place::Left && !m_shown.trays.empty())
        m_shown.trays.pop_back();
    if (m_place == Place::Right && !m_shown.trays.empty())
        m_shown = {.trays = {surroundings.trays.back()}};
    setAccessibleDescription(m_shown.text());
    update();
}

double SurroundingsView::layOut(QPainter* painter) const
{
    const Theme& theme = m_preferences.theme();
    const QFont small = uiFont(10, QFont::DemiBold);
    const QFont large = uiFont(m_place == Place::Above ? 13 : 17, QFont::Bold);
    const bool isStrip = m_place == Place::Above;
    const auto write = [&](const QString& text, const QFont& font, const QColor& colour,
                           QPointF at) {
        if (painter != nullptr) {
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(QRectF(at, QSizeF(400, 40)), Qt::AlignTop, text);
        }
        return QFontMetricsF(font).horizontalAdvance(text);
    };
    const QPointF below(0, trayLabelHeight - 1);
    QPointF corner(3, 2);
    for (const Surroundings::Tray& tray : m_shown.trays) {
        const double label = write(tray.name.toUpper(), small, theme.muted, corner);
        QPointF at = corner + below;
        if (tray.pieces.empty()) {
            write("–", large, theme.muted, at);
            at.ry() += 2 * m_cell;
        }
        for (const Piece piece : tray.pieces) {
            const Shape cells = piece.cells();
            const auto [left, right] = std::ranges::minmax(cells, {}, &Point::x);
            for (const Point cell : cells)
                if (painter != nullptr)
                    paintBlock(
                        *painter,
                        QRectF(at + m_cell * QPointF(cell.x - left.x, cell.y - cells.front().y),
                               QSizeF(m_cell, m_cell)),
                        letterOf(piece.type), theme);
            at += m_cell * (isStrip ? QPointF(right.x - left.x + 1.6, 0) : QPointF(0, 2.8));
        }
        corner = isStrip ? QPointF(std::max(at.x(), corner.x() + label) + m_cell, corner.y()) : at;
    }
    for (const Surroundings::Counter& counter : m_shown.counters) {
        const double width =
            std::max(write(counter.name.toUpper(), small, theme.muted, corner),
                     write(counter.value, large, counter.isAlarming ? theme.danger : theme.text,
                           corner + below - QPointF(0, 2)));
        corner += isStrip ? QPointF(width + 1.3 * m_cell, 0) : QPointF(0, 44);
    }
    return isStrip ? corner.x() : corner.y();
}

void SurroundingsView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double scale =
        std::min((m_place == Place::Above ? width() : height()) / layOut(nullptr), 1.0);
    painter.scale(scale, scale);
    layOut(&painter);
}
} // namespace sf
