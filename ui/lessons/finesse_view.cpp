#include "lessons/finesse_view.h"

#include "theme/chart_card.h"
#include "theme/widgets.h"

namespace sf {
FinesseView::FinesseView(const Preferences& preferences) : m_preferences(preferences)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    described(this, tr("Needless presses by piece and column"),
              tr("A piece counts in the column of its left edge"));
}

void FinesseView::setMap(const FinesseMap& map)
{
    m_map = map;
    QStringList lines;
    for (const FinesseMap::Route& route : map.routes)
        lines << route.heading << route.used << route.fewest;
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

void FinesseView::paintGrid(QPainter& painter, const QRectF& area) const
{
    constexpr int columns = 10;
    const Theme& theme = m_preferences.theme();
    const QSizeF size(std::min(area.width() / (columns + 1), 44.0),
                      std::min(area.height() / (tetrominoCount + 1), 34.0));
    const auto box = [&](int column, int row) {
        return QRectF(area.topLeft() + QPointF(column * size.width(), row * size.height()), size)
            .adjusted(1, 1, -1, -1);
    };
    int most = 1;
    for (const auto& row : m_map.needless)
        most = std::max(most, std::ranges::max(row));
    for (const Tetromino type : tetrominoes) {
        painter.setPen(theme.colourOf(cellOf(type)));
        painter.drawText(box(0, indexOf(type)), Qt::AlignCenter, QString(letterOf(type)));
        for (int x = 0; x < columns; ++x) {
            const int presses = m_map.needless[indexOf(type)][x];
            painter.setPen(Qt::NoPen);
            painter.setBrush(presses == 0
                                 ? theme.window
                                 : mixed(theme.card, theme.warning, 0.25 + 0.75 * presses / most));
            painter.drawRoundedRect(box(x + 1, indexOf(type)), 3, 3);
            painter.setPen(2 * presses > most ? theme.onAccent : theme.text);
            if (presses > 0)
                painter.drawText(box(x + 1, indexOf(type)), Qt::AlignCenter,
                                 QString::number(presses));
        }
    }
    painter.setPen(theme.muted);
    for (int x = 1; x <= columns; ++x)
        painter.drawText(box(x, tetrominoCount), Qt::AlignCenter, QString::number(x));
}

void FinesseView::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int line = 17;
    constexpr int ofRoute = 3 * line + 6;
    const Theme& theme = m_preferences.theme();
    QPainter painter(this);
    const QRect inside =
        paintChartCard(painter, rect(), theme, accessibleName()).adjusted(0, 22, 0, 0);
    const std::size_t routes =
        std::min<std::size_t>(m_map.routes.size(), inside.height() > 230 ? 2 : 1);
    QRect text(inside.left(), inside.bottom() + 6 - ofRoute * static_cast<int>(routes),
               inside.width(), line);
    paintGrid(painter, QRect(inside.topLeft(), text.topRight()));
    const auto write = [&](const QString& words, const QColor& colour, QFont::Weight weight) {
        painter.setFont(uiFont(13, weight));
        painter.setPen(colour);
        painter.drawText(text,
                         painter.fontMetrics().elidedText(words, Qt::ElideRight, text.width()));
        text.translate(0, line);
    };
    for (const FinesseMap::Route& route : std::span(m_map.routes).first(routes)) {
        write(route.heading, theme.text, QFont::Bold);
        write(route.used, theme.muted, QFont::Normal);
        write(route.fewest, theme.good, QFont::Normal);
        text.translate(0, ofRoute - 3 * line);
    }
}
} // namespace sf
