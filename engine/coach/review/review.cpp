#include "coach/review/review.h"

#include "coach/advisor.h"
#include "rules/classic/cartridge.h"
#include "rules/modern/scoring.h"

#include <cmath>

namespace sf {
namespace {

Placement placementOf(const History& history, Move move, const GameState& choice)
{
    GameState state = history.at(move.spawn);
    bool held = state.holdUsed || state.hold != choice.hold;
    while (state.frame < move.lock && traitsOf(state.setup).buttons.has(Button::Hold)) {
        held = history.advance(state).has(Event::Held) || state.holdUsed || held;
    }
    state = history.at(move.lock);
    return {state.piece, held && !choice.holdUsed, spinOfLock(state)};
}

/// Whether the piece was the last that the game let the player place.
bool endsGame(const History& history, Move move)
{
    return history.lastState().phase == Phase::Over &&
           !history.nextFrameWith(Event::Locked, move.lock);
}

double expectedScore(const GameState& state, const Advice& advice)
{
    const double score =
        static_cast<double>(state.score) + (advice.best.empty() ? 0 : advice.best.front().value);
    return state.setup.classic.capped ? std::min<double>(score, cartridge::scoreCap) : score;
}

/// Notes whether the hand failed, and not the choice.
void findExecutionFault(Verdict& verdict, const History& history, Piece spawned,
                        const Advice& advice)
{
    std::vector<Piece> good;
    for (const Suggestion& suggestion : advice.best)
        if (advice.best.front().value - suggestion.value < verdict.loss / 4)
            good.push_back(suggestion.placement.piece);
    verdict.misdrop =
        verdict.grade >= Grade::Inaccuracy && std::ranges::any_of(good, [&](Piece piece) {
            return isOneTapShort(spawned, verdict.played.piece, piece);
        });
    verdict.slip = findSlip(history, {verdict.frame, verdict.lock}, good);
}
} // namespace

Frame retryFrameOf(const Timeline& timeline, Frame spawn)
{
    // In Modern a piece can be held or dropped on the very frame that it spawns.
    const GameState spawned = timeline.at(spawn);
    const bool isTooLate = (spawned.phase != Phase::Fall || spawned.holdUsed) &&
                           spawn > timeline.firstOwnFrame() &&
                           timeline.at(spawn - 1).phase == Phase::Spawn &&
                           traitsOf(spawned.setup).buttons.has(Button::Hold);
    return spawn - (isTooLate ? 1 : 0);
}

GameState stateOfChoice(const Timeline& timeline, Frame spawn)
{
    if (retryFrameOf(timeline, spawn) == spawn)
        return stateAsPlayed(timeline, spawn);
    Timeline untouched = timeline;
    untouched.rewrite({spawn, {Buttons()}, {}});
    return stateAsPlayed(untouched, spawn);
}

Decision decisionOf(const Timeline& timeline, Move move)
{
    const GameState state = stateOfChoice(timeline, move.spawn);
    return {state, placementOf(timeline, move, state)};
}

std::optional<Verdict> judgeMove(const Timeline& timeline, const Coach& coach, Move move)
{
    const auto [state, played] = decisionOf(timeline, move);
    if (state.phase != Phase::Fall || traitsOf(state.setup).hasPracticeField)
        return std::nullopt;
    // Other good places are wanted only to tell a misdrop, and with a hold each costs a search.
    const int count = traitsOf(state.setup).buttons.has(Button::Hold) ? 1 : 3;
    const Advice advice = coach.advise(state, {.count = count, .played = played});
    Verdict verdict{move.spawn, move.lock, state.tally.pieces, played, played};
    if (advice.unit == ValueUnit::Points) {
        verdict.expected = expectedScore(state, advice);
        verdict.luck = advice.luck;
        verdict.horizon = advice.horizon;
    }
    if (advice.best.empty())
        return verdict;
    const std::unique_ptr<const Advisor> advisor = coach.advisorFor(state.setup);
    const std::array<double, 4> thresholds = advisor->gradeThresholds(state);
    verdict.best = advice.best.front().placement;
    verdict.needsQuickTap = advice.best.front().needsQuickTap;
    verdict.loss = std::max(advice.best.front().value - advice.playedValue, 0.0);
    verdict.grade =
        static_cast<Grade>(std::ranges::upper_bound(thresholds, verdict.loss) - thresholds.begin());
    if (verdict.grade == Grade::Best)
        return verdict;
    verdict.reason = advisor->explain(state, played, advice);
    if (verdict.reason == Reason::ToppedOut && endsGame(timeline, move))
        verdict.grade = std::max(verdict.grade, Grade::Mistake);
    else if (verdict.reason == Reason::ToppedOut)
        verdict.reason = Reason::BlockedSpawn;
    // A piece that did not get over is told of even where the game was all but lost anyway.
    findExecutionFault(verdict, timeline, state.piece, advice);
    return verdict;
}

const char* kindOf(const Verdict& verdict)
{
    return verdict.slip      ? "did not get over"
           : verdict.misdrop ? "misdrop"
                             : phraseFor(verdict.reason);
}

std::optional<Review> reviewGame(const Timeline& timeline, const Coach& coach,
                                 const Progress& progress, int threads)
{
    const std::vector<Move> moves = movesOf(timeline);
    std::vector<std::optional<Verdict>> verdicts(moves.size());
    std::atomic<int> done = 0;
    std::atomic<bool> cancelled = false;
    forEachInParallel(moves.size(), threads, [&](std::size_t index) {
        verdicts[index] = judgeMove(timeline, coach, moves[index]);
        if (!progress(++done, static_cast<int>(moves.size())))
            cancelled = true;
        return !cancelled;
    });
    if (cancelled)
        return std::nullopt;
    const std::unique_ptr<const Advisor> advisor = coach.advisorFor(timeline.setup());
    Review review{.unit = advisor->unit(), .hand = handIn(timeline.setup(), coach.settings().hand)};
    double sum = 0;
    for (const std::optional<Verdict>& verdict : verdicts)
        if (verdict) {
            review.verdicts.push_back(*verdict);
            sum +=
                std::exp(-verdict->loss / advisor->gradeThresholds(timeline.at(verdict->frame))[2]);
        }
    if (!review.verdicts.empty())
        review.accuracy = 100 * sum / static_cast<double>(review.verdicts.size());
    return review;
}

} // namespace sf
