#include "coach/modern/modern_reasons.h"

#include "coach/modern/modern_advisor.h"

namespace sf::modern {
namespace {
/// From this height, with the garbage that is waiting, staying alive comes before any set-up.
constexpr int dangerousHeight = 13;

/// Whether a T would make a T-spin double or triple now.
bool hasSpinSlot(const Stack& stack)
{
    std::vector<Landing> landings;
    findLandings(stack, srs::spawned(Tetromino::T), Gravity::Light, bestInstructions(), landings);
    return std::ranges::any_of(landings, [&](const Landing& landing) {
        return landing.spin == Spin::Full && std::popcount(Stack(stack).place(landing.piece)) >= 2;
    });
}

/// The cells that lie over the hole of a row of garbage, counted from the top one.
int coverOf(const Situation& situation, int row)
{
    const int y = situation.garbage - 1 - row;
    for (const Stack::Column column : situation.stack.columns)
        if (y >= 0 && (column >> y & 1) == 0)
            return std::popcount(column >> situation.garbage);
    return 0;
}

bool coversGarbage(const Situation& before, const Situation& played, const Situation& best)
{
    // In a match, only a hole that was nearly open is one that the player was digging for.
    const bool wasDigging =
        !before.fights || (coverOf(before, 0) <= 2 && coverOf(played, 0) > coverOf(before, 0));
    return wasDigging && coverOf(played, 0) > coverOf(best, 0);
}
} // namespace

Sequel::Sequel(const GameState& state, Continuation continuation) : after(situationOf(state))
{
    const Horizon horizon = horizonOf(state, maxPreviews);
    Situation situation = after;
    const LockScore first = situation.play(continuation.move, horizon);
    feat = first.feat;
    add(first);
    cancelled = std::min<int>(after.waiting, attack);
    after = situation;
    const ModernRules& rules = state.setup.modern.rules;
    topsOut =
        srs::locksOut(continuation.move.piece, rules.headroom) ||
        (horizon.at(after.next) != Tetromino::None && after.blocks(horizon.at(after.next), rules));
    for (const Placement& move : continuation.line)
        add(situation.play(move, horizon));
    finalHeight = situation.stack.height() + situation.risen + situation.waiting;
}

void Sequel::add(const LockScore& score)
{
    const Feat& next = score.feat;
    const int cleared = std::popcount(next.rows);
    attack += score.attack();
    isPerfect = isPerfect || next.perfect;
    spinRows += next.spin == Spin::Full ? cleared : 0;
    tetrises += cleared == 4 ? 1 : 0;
    keepsChain = keepsChain && (cleared == 0 || cleared == 4 || next.spin != Spin::None);
}

Reason reasonFor(const GameState& state, ValueUnit unit, Continuation playedLine,
                 Continuation bestLine)
{
    using enum Reason;
    const Situation before = situationOf(state);
    const Sequel played(state, playedLine);
    const Sequel best(state, bestLine);
    const Tetromino type = playedLine.move.piece.type;
    const bool inDanger =
        before.fights && before.stack.height() + before.waiting >= dangerousHeight;
    const bool attacks = unit != ValueUnit::Keys && unit != ValueUnit::Pieces && !inDanger;
    const bool digs = before.garbage > 0 && played.after.garbage == best.after.garbage;
    const auto keysOf = [&](const Continuation& line) {
        return SprintJudge::keysFor(before.stack, line.move);
    };
    const auto fallBackOn = [&](std::initializer_list<Reason> reasons) {
        return sf::reasonFor(state, {}, playedLine, bestLine, reasons);
    };
    const auto hasChain = [](const Situation& situation) { return situation.streaks.chain > 0; };
    const bool leavesSlot = hasSpinSlot(played.after.stack);
    const std::initializer_list<std::pair<Reason, bool>> findings{
        {ToppedOut, played.topsOut && !best.topsOut},
        {MissedCancel, inDanger && best.cancelled > played.cancelled},
        {LetGarbageIn, inDanger && played.after.risen > best.after.risen},
        {MissedPerfectClear, attacks && best.isPerfect && !played.isPerfect},
        {MissedTSpin,
         attacks && best.spinRowsNow() > played.spinRowsNow() && !leavesSlot && played.rows() < 4},
        {SpoiledTSlot, attacks && hasSpinSlot(before.stack) && !leavesSlot &&
                           played.spinRowsNow() == 0 && best.spinRows > played.spinRows},
        {BrokeBackToBack,
         attacks && hasChain(before) && !hasChain(played.after) && hasChain(best.after)},
        {WastedT, attacks && type == Tetromino::T && played.feat.spin == Spin::None &&
                      best.spinRows > played.spinRows &&
                      (bestLine.move.piece.type != type || best.spinRowsNow() > 0)},
        {MissedTetris, attacks && best.rows() == 4 && played.tetrises < best.tetrises},
        {BrokeCombo, attacks && before.streaks.combo >= 2 && played.rows() == 0 && best.rows() > 0},
        {MissedGarbage, best.after.garbage < played.after.garbage},
        {CoveredGarbage, digs && coversGarbage(before, played.after, best.after)},
        {CoveredNextGarbage, digs && !before.fights &&
                                 coverOf(played.after, 1) + coverOf(played.after, 2) >
                                     coverOf(best.after, 1) + coverOf(best.after, 2)},
        {MadeHole, !leavesSlot && played.after.stack.holes() >
                                      std::max(best.after.stack.holes(), before.stack.holes())},
        {SlowerDownstack, inDanger && played.finalHeight >= best.finalHeight + 2},
        {MissedSetUp, attacks && best.spinRows > played.spinRows},
        {WastedI,
         attacks && type == Tetromino::I && played.rows() < 4 && best.tetrises > played.tetrises},
        {DelayedTetris, attacks && best.tetrises > played.tetrises},
        {RiskedBackToBack, attacks && hasChain(before) && best.keepsChain && !played.keepsChain},
        {LessAttack, before.fights && best.attack >= played.attack + 2},
        {MoreKeys, unit == ValueUnit::Keys && keysOf(playedLine) >= keysOf(bestLine) + 2}};
    for (const auto& [reason, holds] : findings)
        if (holds)
            return reason;
    if (before.fights)
        return fallBackOn({MissedSpin, MissedTuck, DidNotClear, BuriedHole, StackedOnHole,
                           NeedsLongPiece, TooHigh, DeepenedGap, LaterHole, MadeCliff, HighCentre,
                           Rougher});
    return attacks ? fallBackOn({Burned, BuriedHole, StackedOnHole, DidNotClear, NeedsLongPiece,
                                 TooHigh, DeepenedGap, LaterBurn, MadeCliff, FitsFewerPieces,
                                 FewerPlaces, Rougher})
                   : fallBackOn({DidNotClear, BuriedHole, StackedOnHole, NeedsLongPiece, TooHigh,
                                 DeepenedGap, LaterHole, MadeCliff, FitsFewerPieces, FewerPlaces,
                                 Rougher});
}
} // namespace sf::modern
