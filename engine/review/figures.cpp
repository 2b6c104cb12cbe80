#include "review/figures.h"

#include "coach/board_facts.h"
#include "formats/summary.h"
#include "history/fight.h"
#include "history/queries.h"
#include "review/race.h"
#include "rules/classic/cartridge.h"
#include "rules/modern/garbage.h"
#include "rules/rules.h"

#include <QJsonArray>

#include <numeric>

namespace sf {
namespace {
double secondsIn(const Timeline& timeline)
{
    return std::max(secondsOf(timeline), 0.01);
}
} // namespace

double toPlaces(double value, int places)
{
    const double scale = std::pow(10, places);
    return std::round(scale * value) / scale;
}

int paceLevelFrom(int level)
{
    return level < 15 ? 19 : level <= 29 ? 29 : 39;
}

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

namespace {
void forEachArrival(const Timeline& timeline, Frame after, Frame until,
                    const std::function<void(int rows)>& visit)
{
    const auto add = [&](const Volley& attacks) {
        if (attacks != noAttack)
            visit(std::reduce(attacks.begin(), attacks.end(), 0));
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
}
} // namespace

int rowsArriving(const Timeline& timeline, Frame after, Frame until)
{
    int all = 0;
    forEachArrival(timeline, after, until, [&](int rows) { all += rows; });
    return all;
}

ClassicFigures& ClassicFigures::operator+=(const ClassicFigures& game)
{
    using Self = ClassicFigures;
    for (int Self::*count :
         {&Self::lines, &Self::linePoints, &Self::tetrises, &Self::pieces, &Self::droughts,
          &Self::ready, &Self::iPieces, &Self::readyForI, &Self::digs, &Self::linesDug})
        this->*count += game.*count;
    longestDrought = std::max(longestDrought, game.longestDrought);
    return *this;
}

ClassicFigures classicFiguresOf(const Timeline& timeline)
{
    ClassicFigures figures;
    bool isDigging = false;
    for (const Move move : movesOf(timeline)) {
        const GameState state = timeline.at(move.spawn);
        const BoardFacts board(state, std::nullopt);
        const int ready = board.hasTetrisSlot() ? 1 : 0;
        ++figures.pieces;
        figures.ready += ready;
        figures.droughts += state.tally.drought == shortestDrought ? 1 : 0;
        figures.longestDrought = std::max(figures.longestDrought, state.tally.drought);
        if (state.piece.type == Tetromino::I) {
            ++figures.iPieces;
            figures.readyForI += ready;
        }
        const bool wasDigging = std::exchange(isDigging, board.holes() > 0);
        if (!isDigging)
            continue;
        figures.digs += wasDigging ? 0 : 1;
        figures.linesDug += board.after(timeline.at(move.lock).piece).cleared() % 4;
    }
    timeline.forEachMark(timeline.first(), timeline.last(), [&](const Mark& mark) {
        figures.lines += mark.cleared;
        figures.linePoints += cartridge::linePoints.at(mark.cleared);
        figures.tetrises += mark.cleared / 4;
    });
    return figures;
}

QJsonObject toJson(const ClassicFigures& figures)
{
    return {{"tetris_rate", toPlaces(100 * figures.tetrisRate(), 1)},
            {"efficiency", toPlaces(figures.efficiency(), 1)},
            {"droughts", figures.droughts},
            {"longest_drought", figures.longestDrought},
            {"tetris_ready", toPlaces(100 * figures.shareReady(), 1)}};
}

MatchFigures& MatchFigures::operator+=(const MatchFigures& round)
{
    fight += round.fight;
    opener += round.opener;
    for (int MatchFigures::*count :
         {&MatchFigures::arrived, &MatchFigures::arrivedClean, &MatchFigures::cancelled,
          &MatchFigures::tPieces, &MatchFigures::tSpins, &MatchFigures::iPieces,
          &MatchFigures::tetrises})
        this->*count += round.*count;
    return *this;
}

MatchFigures matchFiguresOf(const Timeline& timeline)
{
    constexpr int cleanAttack = 4;
    const GameState& last = timeline.lastState();
    MatchFigures figures{fightFiguresOf(timeline)};
    figures.tetrises = last.tally.tetrises;
    forEachArrival(timeline, timeline.first(), timeline.last(), [&](int rows) {
        figures.arrived += rows;
        figures.arrivedClean += rows >= cleanAttack ? rows : 0;
    });
    figures.cancelled = std::max(figures.arrived - figures.fight.garbageCleared -
                                     garbage::rowsOn(last.memory) - garbage::total(last.garbage),
                                 0);
    bool isOpening = true;
    bool hasDug = false;
    int garbageRows = 0;
    for (const Move move : movesOf(timeline)) {
        const GameState state = timeline.at(move.lock);
        figures.iPieces += state.piece.type == Tetromino::I ? 1 : 0;
        if (state.piece.type == Tetromino::T) {
            ++figures.tPieces;
            const int fewestRows = state.feat.spin == Spin::Full ? 1 : 2;
            figures.tSpins += state.feat.spin != Spin::None && state.cleared >= fewestRows ? 1 : 0;
        }
        if (!isOpening)
            continue;
        figures.opener = {0, state.frame, state.tally.locks, state.tally.attack};
        const int before = std::exchange(garbageRows, garbage::rowsOn(state.memory));
        hasDug = hasDug || garbageRows < before;
        isOpening = !hasDug || state.cleared > 0;
    }
    return figures;
}

QJsonObject toJson(const MatchFigures& figures)
{
    const FightFigures& fight = figures.fight;
    return {{"apm", toPlaces(fight.attackPerMinute(), 2)},
            {"pps", toPlaces(fight.piecesPerSecond(), 3)},
            {"vs", toPlaces(fight.versusScore(), 2)},
            {"app", toPlaces(fight.attackPerPiece(), 3)},
            {"dug_per_piece", toPlaces(figures.dugPerPiece(), 3)},
            {"cancelled", toPlaces(100 * figures.shareCancelled(), 1)}};
}

QJsonObject raceFigures(const Timeline& timeline)
{
    const Tally& tally = timeline.lastState().tally;
    QJsonArray pauses;
    for (const int number : PieceTimes(timeline).pauses())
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
