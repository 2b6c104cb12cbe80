#include "library/trend_chart.h"

#include "formats/time_text.h"
#include "theme/chart_card.h"
#include "theme/texts.h"
#include "theme/widgets.h"

#include <QPainter>

namespace sf {
TrendChart::TrendChart(Measure measure, const Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_measure(measure), m_preferences(preferences)
{
    const QList<std::pair<QString, QString>> texts{
        {tr("Score"), tr("The final score")},
        {tr("Time"), tr("The time of the races that you finished")},
        {tr("Accuracy"), tr("How near your placements came to the coach's")},
        {tr("Tetris rate"), tr("The share of lines cleared four at a time")},
        {tr("Transition score"), tr("The score at the first level-up")},
        {tr("Rounds won"), tr("The share of rounds that you won")},
        {tr("Attack a minute"), tr("Rows of garbage made in a minute (APM)")},
        {tr("Pieces a second"), tr("Your speed (PPS)")},
        {tr("Attack a piece"), tr("Rows of garbage made for each piece (APP)")},
        {tr("VS score"), tr("Rows of garbage made or cleared in 100 seconds")},
        {tr("Garbage cleared"), tr("Rows of garbage cleared in a round")},
        {tr("Longest chain"), tr("The most back-to-back clears in a row, in a round")},
        {tr("Misdrops"), tr("Misdrops and hangs in 100 pieces")},
        {tr("Finesse faults"), tr("Pieces that took more presses than they needed, in 100")}};
    const auto& [name, tip] = texts[static_cast<int>(measure)];
    described(this, name,
              tr("%1.\nThe figure is the average of the last ten games, and the change is from ten "
                 "games before.")
                  .arg(tip));
    setMinimumSize(170, 96);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TrendChart::setAverages(std::vector<double> averages)
{
    m_averages = std::move(averages);
    setAccessibleDescription(m_averages.empty() ? QString() : textOf(m_averages.back()));
    update();
}

QString TrendChart::textOf(double value) const
{
    switch (m_measure) {
    case Measure::Score:
    case Measure::TransitionScore:
        return formatCount(qRound64(value));
    case Measure::Time:
        return formatTime(value);
    case Measure::PiecesPerSecond:
    case Measure::AttackPerPiece:
        return QString::number(value, 'f', 2);
    case Measure::WinRate:
    case Measure::Accuracy:
    case Measure::TetrisRate:
        return QString::number(value, 'f', 1) + '%';
    default:
        return QString::number(value, 'f', 1);
    }
}

void TrendChart::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_preferences.theme();
    QPainter painter(this);
    const QRect inside =
        paintChartCard(painter, rect(), theme,
                       m_measure >= Measure::ExecutionErrors ? tr("%1 / 100").arg(accessibleName())
                                                             : accessibleName());
    if (m_averages.empty())
        return;
    const QRect figures(inside.x(), inside.y() + 15, inside.width(), 30);
    painter.setFont(uiFont(21, QFont::Bold));
    painter.setPen(theme.text);
    painter.drawText(figures, Qt::AlignVCenter, textOf(m_averages.back()));

    // An average of fewer than ten games is too unsteady to compare with.
    const std::size_t last = m_averages.size() - 1;
    const std::size_t before =
        last < averagedGames ? last : std::max(last - averagedGames, averagedGames - 1);
    const double change = m_averages[last] - m_averages[before];
    if (textOf(std::abs(change)) != textOf(0)) {
        painter.setFont(uiFont(12, QFont::DemiBold));
        painter.setPen((change < 0) == isBetterLow(m_measure) ? theme.good : theme.danger);
        painter.drawText(figures, Qt::AlignVCenter | Qt::AlignRight,
                         (change < 0 ? "▼ " : "▲ ") + textOf(std::abs(change)));
    }
    paintLine(painter, QRectF(inside).adjusted(0, 50, -3, 0));
}

void TrendChart::paintLine(QPainter& painter, QRectF plot) const
{
    const auto [low, high] = std::ranges::minmax(m_averages);
    // A difference too small to be written must not fill the chart.
    const bool varies = textOf(high) != textOf(low);
    if (varies && plot.height() >= 28) {
        painter.setFont(uiFont(10));
        painter.setPen(m_preferences.theme().muted);
        painter.drawText(plot, Qt::AlignTop, textOf(high));
        painter.drawText(plot, Qt::AlignBottom, textOf(low));
        plot.adjust(painter.fontMetrics().horizontalAdvance(textOf(high)) + 8, 4, 0, -4);
    }
    // More points than pixels would show no more, and are slow to draw.
    const std::size_t points =
        std::min<std::size_t>(m_averages.size(), static_cast<std::size_t>(plot.width() / 2));
    QPolygonF line;
    for (std::size_t point = 0; point < points; ++point) {
        const double along =
            points > 1 ? static_cast<double>(point) / static_cast<double>(points - 1) : 1;
        const double value =
            m_averages[std::lround(along * static_cast<double>(m_averages.size() - 1))];
        line << QPointF(plot.left() + along * plot.width(),
                        plot.bottom() -
                            plot.height() * (varies ? (value - low) / (high - low) : 0.5));
    }
    painter.setPen(QPen(m_preferences.theme().accent, 1.5));
    for (qsizetype point = 1; point < line.size(); ++point)
        painter.drawLine(line[point - 1], line[point]);
    painter.setBrush(m_preferences.theme().accent);
    painter.drawEllipse(line.last(), 2.5, 2.5);
}
} // namespace sf
