#include "review/figures.h"

#include "coach/board_facts.h"
#include "history/fight.h"
#include "history/queries.h"
#include "rules/classic/cartridge.h"
#include "rules/modern/garbage.h"
#include "rules/rules.h"

#include <QJsonArray>

#include <numeric>

namespace sf {
namespace {
double toPlaces(double value, int places)
{
    const double scale = std::pow(10, places);
    return std::round(scale * value) / scale;
}

double secondsIn(const Timeline& timeline)
{
    return std::max(secondsPlayed(timeline.setup(), timeline.last()), 0.01);
}
} // namespace

void Efficiency::add(int cleared)
{
    m_lines += cleared;
    m_points += cartridge::linePoints.at(cleared);
}

double paceOf(const GameState& state, double efficiency, int level)
{
    constexpr int mostLines = 1000; // A game on a fixed level never gets there.
    auto pace = static_cast<double>(state.score);
    for (int lines = state.lines, now = state.level; now < level && lines < mostLines;) {
        now = cartridge::levelAt(++lines, now);
        pace += efficiency * (now + 1);
    }
    return pace;
}

int rowsArriving(const Timeline& timeline, Frame after, Frame until)
{
    int rows = 0;
    const auto add = [&](const Volley& attacks) {
        rows += std::reduce(attacks.begin(), attacks.end(), 0);
    };
    const Timeline* other = timeline.opponent();
    const Frame observed = timeline.past() && !timeline.hasLiveOpponent() ? until : after;
    for (Frame frame = after + 1; frame <= observed; ++frame)
        add(timeline.past()->attacksOn(frame));
    if (other != nullptr)
        other->forEachMark(observed + 1, until, [&](const Mark& mark) {
            if (mark.cleared > 0)
                add(other->at(mark.frame).modern.sent);
        });
    return rows;
}

QJsonObject classicFigures(const Timeline& timeline)
{
    Efficiency efficiency;
    int droughts = 0;
    int longest = 0;
    int ready = 0;
    const std::vector<Move> moves = movesOf(timeline);
    for (const Move move : moves) {
        const GameState state = timeline.at(move.spawn);
        droughts += state.tally.drought == shortestDrought ? 1 : 0;
        longest = std::max(longest, state.tally.drought);
        ready += BoardFacts(state, std::nullopt).hasTetrisSlot() ? 1 : 0;
    }
    timeline.forEachMark(timeline.first(), timeline.last(),
                         [&](const Mark& mark) { efficiency.add(mark.cleared); });
    const Tally& tally = timeline.lastState().tally;
    return {
        {"tetris_rate", toPlaces(400.0 * tally.tetrises / std::max(tally.rows, 1), 1)},
        {"efficiency", toPlaces(efficiency.value(), 1)},
        {"droughts", droughts},
        {"longest_drought", longest},
        {"tetris_ready",
         toPlaces(100.0 * ready / static_cast<double>(std::max<std::size_t>(moves.size(), 1)), 1)}};
}

QJsonObject matchFigures(const Timeline& timeline)
{
    const FightFigures fight = fightFiguresOf(timeline);
    const GameState& last = timeline.lastState();
    const int arrived = rowsArriving(timeline, timeline.first(), timeline.last());
    const int taken =
        fight.garbageCleared + garbage::rowsOn(last.memory) + garbage::total(last.garbage);
    return {
        {"apm", toPlaces(fight.attackPerMinute(), 2)},
        {"pps", toPlaces(fight.piecesPerSecond(), 3)},
        {"vs", toPlaces(fight.versusScore(), 2)},
        {"app", toPlaces(fight.attackPerPiece(), 3)},
        {"dug_per_piece", toPlaces(1.0 * fight.garbageCleared / std::max(fight.pieces, 1), 3)},
        {"cancelled", toPlaces(100.0 * std::max(arrived - taken, 0) / std::max(arrived, 1), 1)}};
}

QJsonObject raceFigures(const Timeline& timeline)
{
    const Tally& tally = timeline.lastState().tally;
    std::vector<std::pair<Frame, int>> times; // With each piece's number.
    for (Frame before = timeline.first(); const Move move : movesOf(timeline))
        times.emplace_back(move.lock - std::exchange(before, move.lock), times.size() + 1);
    std::ranges::stable_sort(times, std::greater(), &std::pair<Frame, int>::first);
    // A pause is a piece that takes over twice the usual time.
    QJsonArray pauses;
    for (const auto& [frames, number] : times)
        if (frames > 2 * times[times.size() / 2].first)
            pauses << number;
    return {{"seconds", toPlaces(secondsIn(timeline), 3)},
            {"pps", toPlaces(tally.locks / secondsIn(timeline), 3)},
            {"keys_per_piece", toPlaces(1.0 * tally.presses / std::max(tally.locks, 1), 2)},
            {"finesse_faults", tally.finesseFaults},
            {"pauses", pauses}};
}

QJsonObject scoreFigures(const Timeline& timeline)
{
    const Tally& tally = timeline.lastState().tally;
    return {{"pps", toPlaces(tally.locks / secondsIn(timeline), 3)},
            {"perfect_clears", tally.perfectClears}};
}
} // namespace sf
