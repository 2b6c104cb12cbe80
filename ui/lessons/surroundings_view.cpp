#include "lessons/surroundings_view.h"

#include "board/board_painter.h"

#include <QPainter>

namespace sf {
namespace {
constexpr int trayLabelHeight = 16;
}

SurroundingsView::SurroundingsView(const Preferences& preferences, int cell)
    : m_preferences(preferences), m_cell(cell)
{
    setAccessibleName(tr("What the player had in view"));
    setFixedHeight(trayLabelHeight + 2 * cell + 4);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&preferences, &Preferences::themeChanged, this, qOverload<>(&QWidget::update));
}

void SurroundingsView::setSurroundings(const Surroundings& surroundings)
{
    m_shown = surroundings;
    setAccessibleDescription(surroundings.text());
    update();
}

double SurroundingsView::layOut(QPainter* painter) const
{
    const Theme& theme = m_preferences.theme();
    const QFont small = uiFont(10, QFont::DemiBold);
    const QFont large = uiFont(m_cell + 6, QFont::Bold);
    double x = 3;
    const auto write = [&](const QString& text, const QFont& font, const QColor& colour,
                           double top) {
        if (painter != nullptr) {
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(QRectF(x, top, 400, 40), Qt::AlignTop, text);
        }
        return QFontMetricsF(font).horizontalAdvance(text);
    };
    for (const Surroundings::Tray& tray : m_shown.trays) {
        const double labelEnd = x + write(tray.name.toUpper(), small, theme.muted, 1);
        if (tray.pieces.empty())
            write("–", large, theme.muted, trayLabelHeight);
        for (const Piece piece : tray.pieces) {
            const Shape cells = piece.cells();
            const auto [left, right] = std::ranges::minmax(cells, {}, &Point::x);
            for (const Point cell : cells)
                if (painter != nullptr)
                    paintBlock(*painter,
                               QRectF(x + m_cell * (cell.x - left.x),
                                      trayLabelHeight + m_cell * (cell.y - cells.front().y), m_cell,
                                      m_cell),
                               letterOf(piece.type), theme);
            x += m_cell * (right.x - left.x + 1.6);
        }
        x = std::max(x, labelEnd) + m_cell;
    }
    for (const Surroundings::Counter& counter : m_shown.counters)
        x += std::max(write(counter.name.toUpper(), small, theme.muted, 1),
                      write(counter.value, large, counter.isAlarming ? theme.danger : theme.text,
                            trayLabelHeight - 2)) +
             1.3 * m_cell;
    return x - m_cell;
}

void SurroundingsView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double scale = std::min(width() / layOut(nullptr), 1.0);
    painter.scale(std::abs(scale), std::abs(scale));
    layOut(&painter);
}
} // namespace sf
