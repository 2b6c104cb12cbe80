#include "library/score_chart.h"

#include "theme/texts.h"
#include "theme/widgets.h"

#include <QPainter>

#include <ranges>

namespace sf {
ScoreChart::ScoreChart(const Preferences& preferences) : m_preferences(preferences)
{
    described(this, tr("Scores over time"),
              tr("Each dot is a game, and the line is the best so far"));
    setMinimumSize(270, 170);
}

void ScoreChart::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_preferences.theme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.card);
    painter.setFont(uiFont(11));
    painter.setPen(theme.muted);
    if (m_games.empty()) {
        painter.drawText(rect(), Qt::AlignCenter, tr("Finished games will show here."));
        return;
    }
    const auto valueOf = [](const LibraryEntry& game) {
        return game.summary.timed ? game.summary.seconds : static_cast<double>(game.summary.score);
    };
    const auto dateOf = [](const LibraryEntry& game) {
        return QDateTime::fromMSecsSinceEpoch(game.started).toString("yyyy-MM-dd HH:mm");
    };
    const LibraryEntry& highest = *std::ranges::max_element(m_games, {}, valueOf);
    const QRect labels = rect().adjusted(10, 6, -10, -6);
    painter.drawText(labels, Qt::AlignTop, formatResult(highest.summary));
    painter.drawText(labels, Qt::AlignBottom, dateOf(m_games.back()));
    painter.drawText(labels, Qt::AlignBottom | Qt::AlignRight, dateOf(m_games.front()));
    const QRectF plot = labels.adjusted(2, 20, -2, -20);
    painter.setPen(theme.faint);
    for (const double y : {plot.top(), plot.center().y(), plot.bottom()})
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));

    const auto period =
        static_cast<double>(std::max<qint64>(m_games.front().started - m_games.back().started, 1));
    const double radius = m_games.size() > 300 ? 1 : 2;
    QPolygonF record;
    const Summary* best = nullptr;
    for (const LibraryEntry& game : std::views::reverse(m_games)) {
        const QPointF dot(
            plot.right() -
                plot.width() * static_cast<double>(m_games.front().started - game.started) / period,
            plot.bottom() - plot.height() * valueOf(game) / std::max(valueOf(highest), 1.0));
        painter.fillRect(QRectF(dot.x() - radius, dot.y() - radius, 2 * radius, 2 * radius),
                         theme.accent);
        if (best != nullptr && !game.summary.beats(*best))
            continue;
        if (best != nullptr)
            record << QPointF(dot.x(), record.last().y());
        record << dot;
        best = &game.summary;
    }
    record << QPointF(plot.right(), record.last().y());
    painter.setPen(theme.good);
    painter.drawPolyline(record);
}
} // namespace sf
