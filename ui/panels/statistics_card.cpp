#include "panels/statistics_card.h"

#include "formats/time_text.h"
#include "theme/texts.h"

namespace sf {
namespace {
constexpr int rowHeight = 26;
constexpr int longDrought = 13;

QRectF rowBox(qsizetype row)
{
    return {Card::padding, Card::titleHeight + static_cast<double>(row) * rowHeight,
            Card::designWidth - 2 * Card::padding, rowHeight};
}
} // namespace

StatisticsCard::StatisticsCard(const View& view, QWidget* parent)
    : Card(
          view, tr("Statistics"),
          tr("Tetris rate: the share of lines cleared four at a time.\nDrought: pieces since the "
             "last I.\nSeed: six digits that fix the pieces. With none they follow your timing, as "
             "on the cartridge.\nBurn: lines since the last tetris.\nDAS: how far auto-repeat has "
             "charged.\nFinesse faults: pieces that took more presses than they needed.\nAttack: "
             "the rows of garbage that clears send."),
          parent)
{}

int StatisticsCard::designHeight() const
{
    return isOn(Option::Statistics) ? qRound(m_dasFull > 0 ? meterBox().bottom() + padding
                                                           : rowBox(m_rows.size()).top() + 8)
                                    : 0;
}

QRectF StatisticsCard::meterBox() const
{
    return rowBox(m_rows.size()).translated(0, rowHeight).adjusted(0, 0, 0, 12 - rowHeight);
}

QList<StatisticsCard::Row> StatisticsCard::rowsFor(const GameState& state) const
{
    const Tally& tally = state.tally;
    const auto ratio = [](double part, double whole, int decimals) {
        return QString::number(whole > 0 ? part / whole : 0, 'f', decimals);
    };
    using enum Statistic;
    const Traits traits = traitsOf(state.setup);
    const double seconds = secondsPlayed(state.setup, state.frame);
    const std::initializer_list<std::pair<Statistic, Row>> all{
        {Time, {tr("Time"), formatTime(seconds)}},
        {PiecesPerSecond, {tr("Pieces / s"), ratio(tally.locks, seconds, 2)}},
        {KeysPerPiece, {tr("Keys / piece"), ratio(tally.presses, tally.locks, 2)}},
        {FinesseFaults, {tr("Finesse faults"), formatCount(tally.finesseFaults)}},
        {Attack, {tr("Attack"), formatCount(tally.attack)}},
        {AttackPerPiece, {tr("Attack / piece"), ratio(tally.attack, tally.locks, 2)}},
        {AttackPerMinute, {tr("Attack / min"), ratio(60.0 * tally.attack, seconds, 1)}},
        {TetrisRate, {tr("Tetris rate"), ratio(400.0 * tally.tetrises, tally.rows, 0) + '%'}},
        {Drought, {tr("Drought"), formatCount(tally.drought), tally.drought >= longDrought}},
        {Burn, {tr("Burn"), formatCount(tally.burn)}},
        {TapSpeed, {tr("Tap speed"), tr("%1 Hz").arg(ratio(tally.tapSpeed, 10, 1))}},
        {Seed, {tr("Seed"), traits.seedDeals ? seedText(state.setup).toUpper() : tr("none")}}};
    QList<Row> rows;
    for (const auto& [statistic, row] : all)
        if (statisticsOf(state).has(statistic))
            rows << row;
    return rows;
}

void StatisticsCard::present(const GameState& state)
{
    const int dasFull =
        statisticsOf(state).has(Statistic::DasMeter) ? traitsOf(state.setup).dasFull : 0;
    if (std::exchange(m_dasFull, dasFull) != dasFull)
        update();
    if (std::exchange(m_das, state.das) != state.das && dasFull > 0)
        updateArea(meterBox());
    // Drawing text costs more than the game, so during play the figures change with each piece, and
    // otherwise twice a second.
    constexpr int liveInterval = 30;
    if (activity() == BoardSource::Activity::Playing && !state.ended() &&
        state.tally.pieces == m_pieces && state.frame - m_frame < liveInterval)
        return;
    m_pieces = state.tally.pieces;
    m_frame = state.frame;
    const QList<Row> before = std::exchange(m_rows, rowsFor(state));
    for (qsizetype row = 0; row < m_rows.size(); ++row)
        if (before.value(row) != m_rows[row])
            updateArea(rowBox(row));
}

void StatisticsCard::paintContent(QPainter& painter, const QRectF& area) const
{
    const auto paintRow = [&](const QRectF& box, const Row& row) {
        if (!area.intersects(box.adjusted(0, 3, 0, -3)))
            return;
        painter.setPen(theme().muted);
        paintText(painter, box, Qt::AlignLeft, row.name, 13);
        painter.setPen(row.alarming ? theme().danger : theme().text);
        paintText(painter, box, Qt::AlignRight, row.value, 15, QFont::DemiBold);
    };
    for (qsizetype row = 0; row < m_rows.size(); ++row)
        paintRow(rowBox(row), m_rows[row]);
    if (m_dasFull == 0)
        return;
    paintRow(rowBox(m_rows.size()), {tr("DAS")});
    const QRectF meter = meterBox();
    const double pitch = (meter.width() + 2) / m_dasFull;
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int i = 0; i < m_dasFull; ++i)
        painter.fillRect(QRectF(meter.x() + i * pitch, meter.y(), pitch - 2, meter.height()),
                         i < m_das ? theme().accent : theme().faint);
}
} // namespace sf
