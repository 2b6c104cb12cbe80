#include "review/review.h"

#include "coach/advisor.h"
#include "coach/modern/openers.h"
#include "review/findings/comparison.h"
#include "review/kind.h"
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

/// Both lines get the pieces that the game went on to deal.
void addLines(Verdict& verdict, const Timeline& timeline, const GameState& state,
              const Advice& advice, const Advisor& advisor)
{
    constexpr int length = 6;
    if (traitsOf(state.setup).previews > 1) {
        verdict.afterPlayed.line = advice.playedLine;
        verdict.afterBest.line = advice.best.front().line;
        return;
    }
    std::vector<Tetromino> pieces = piecesAfter(timeline, verdict.frame, length);
    pieces.insert(pieces.begin(), state.next[0]);
    verdict.afterPlayed.line = advisor.lineAfter(state, verdict.played, pieces);
    verdict.afterBest.line = advisor.lineAfter(state, verdict.best, pieces);
}

/// An opener pays off beyond the pieces in view, so the coach cannot judge its parts.
bool buildsOpener(const Timeline& timeline, Move move, const Decision& decision)
{
    const auto opener = decision.state.tally.pieces <= 2 * tetrominoCount
                            ? modern::openerOf(timeline)
                            : std::nullopt;
    return opener && move.lock <= opener->lastLock &&
           decision.played.piece.cells() == timeline.at(move.lock).piece.cells();
}

/// The advice that the verdict rests on is left in `advice`.
std::optional<Verdict> judge(const Timeline& timeline, const Coach& coach, Move move,
                             const Decision& decision, Advice& advice)
{
    constexpr double hopeless = 0.75;
    const auto& [state, played] = decision;
    if (state.phase != Phase::Fall || traitsOf(state.setup).hasPracticeField)
        return std::nullopt;
    // Other good places are wanted only to tell a misdrop, and with a hold each costs a search.
    const int count = traitsOf(state.setup).buttons.has(Button::Hold) ? 1 : 3;
    advice = coach.advise(
        state, {.count = count, .played = played, .opponent = opponentAt(timeline, state.frame)});
    const ReviewKind& kind = reviewKindOf(state.setup);
    Verdict verdict{.frame = move.spawn,
                    .lock = move.lock,
                    .number = state.tally.pieces,
                    .played = played,
                    .best = played,
                    .stakes = Stakes::Lost,
                    .part = kind.partOf(state),
                    .level = state.level,
                    .cleared = BoardFacts(state, played.piece).cleared(),
                    .afterPlayed = {.risk = 1},
                    .afterBest = {.risk = 1}};
    kind.noteOutlook(verdict, state, advice);
    if (advice.best.empty())
        return verdict;

    const std::unique_ptr<const Advisor> advisor = coach.advisorFor(state.setup);
    const Thresholds thresholds = kind.thresholdsIn(state);
    const Suggestion& best = advice.best.front();
    if (!buildsOpener(timeline, move, decision)) {
        verdict.best = best.placement;
        verdict.needsQuickTap = best.needsQuickTap;
        verdict.loss = std::max(best.value - advice.playedValue, 0.0);
    }
    verdict.severity = verdict.loss / thresholds.mistake;
    verdict.grade = thresholds.gradeOf(verdict.loss);
    verdict.afterBest.risk = advisor->riskAfter(state, verdict.best);
    verdict.afterPlayed.risk =
        verdict.best == played ? verdict.afterBest.risk : advisor->riskAfter(state, played);
    const bool hasNoRival = count > 1 && (advice.best.size() == 1 ||
                                          best.value - advice.best[1].value > thresholds.blunder);
    verdict.stakes = verdict.afterBest.risk > hopeless            ? Stakes::Lost
                     : hasNoRival && verdict.grade == Grade::Best ? Stakes::Forced
                                                                  : Stakes::Open;
    if (verdict.grade == Grade::Best)
        return verdict;

    if (verdict.grade >= Grade::Inaccuracy)
        addLines(verdict, timeline, state, advice, *advisor);
    const bool hasLines = verdict.grade >= Grade::Inaccuracy;
    verdict.finding =
        kind.findingFor({state, advisor->tapGaps(state.setup),
                         hasLines ? verdict.playedWay() : Continuation{played, advice.playedLine},
                         hasLines ? verdict.bestWay() : Continuation{verdict.best, best.line}});
    return verdict;
}

/// Notes whether the hand failed, and not the choice.
void findExecutionFault(Verdict& verdict, const History& history, const GameState& state,
                        const Advice& advice, Technique technique)
{
    std::vector<Piece> good;
    for (const Suggestion& suggestion : advice.best)
        if (advice.best.front().value - suggestion.value < verdict.loss / 4)
            good.push_back(suggestion.placement.piece);
    verdict.misdrop =
        verdict.grade >= Grade::Inaccuracy && std::ranges::any_of(good, [&](Piece piece) {
            return isOneTapShort(state.piece, verdict.played.piece, piece);
        });
    // Without buttons a hang is only inferred, so it takes a real loss to claim one.
    if (state.sight == Sight::Played || verdict.grade >= Grade::Inaccuracy ||
        verdict.stakes == Stakes::Lost)
        verdict.slip = findSlip(history, {verdict.frame, verdict.lock}, good, technique);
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

std::optional<Verdict> judgePlace(const Timeline& timeline, const Coach& coach, Move move,
                                  const Placement& place)
{
    Advice advice;
    return judge(timeline, coach, move, {stateOfChoice(timeline, move.spawn), place}, advice);
}

std::optional<Verdict> judgeMove(const Timeline& timeline, const Coach& coach, Move move)
{
    const Decision decision = decisionOf(timeline, move);
    Advice advice;
    std::optional<Verdict> verdict = judge(timeline, coach, move, decision, advice);
    if (!verdict || verdict->grade == Grade::Best)
        return verdict;

    const Finding* toppedOut = findingNamed("topped-out");
    if (verdict->finding == toppedOut && !endsGame(timeline, move))
        verdict->finding = findingNamed("blocked-spawn");
    if (verdict->finding == toppedOut && !verdict->isMistake()) {
        verdict->grade = Grade::Mistake;
        addLines(*verdict, timeline, decision.state, advice, *coach.advisorFor(timeline.setup()));
    }
    // A piece that did not get over is told of even where the game was all but lost anyway.
    findExecutionFault(*verdict, timeline, decision.state, advice, coach.settings().hand.technique);
    return verdict;
}

std::optional<double> accuracyOf(std::span<const Verdict> verdicts, std::optional<GamePart> part)
{
    // One lost game must not count for more than a few dozen plain mistakes.
    constexpr double worstSeverity = 20;
    double sum = 0;
    int count = 0;
    for (const Verdict& verdict : verdicts)
        if (verdict.stakes == Stakes::Open && verdict.part == part.value_or(verdict.part)) {
            sum += std::min(verdict.severity, worstSeverity);
            ++count;
        }
    return count > 0 ? std::optional(100 * std::exp(-sum / count)) : std::nullopt;
}

QString keyOf(const Verdict& verdict)
{
    return verdict.slip                 ? "hang"
           : verdict.misdrop            ? "misdrop"
           : verdict.finding != nullptr ? verdict.finding->key
                                        : "";
}

std::optional<Review> reviewGame(const Timeline& timeline, const Coach& coach,
                                 const Progress& progress, int threads,
                                 const std::function<void(const Verdict&)>& found)
{
    const std::vector<Move> moves = movesOf(timeline);
    std::vector<std::optional<Verdict>> verdicts(moves.size());
    std::atomic<int> done = 0;
    std::atomic<bool> cancelled = false;
    forEachInParallel(moves.size(), threads, [&](std::size_t index) {
        verdicts[index] = judgeMove(timeline, coach, moves[index]);
        if (found && verdicts[index])
            found(*verdicts[index]);
        if (!progress(++done, static_cast<int>(moves.size())))
            cancelled = true;
        return !cancelled;
    });
    if (cancelled)
        return std::nullopt;
    Review review{.hand = handIn(timeline.setup(), coach.settings().hand)};
    for (const std::optional<Verdict>& verdict : verdicts)
        if (verdict)
            review.verdicts.push_back(*verdict);
    review.accuracy = accuracyOf(review.verdicts).value_or(100);
    return review;
}

} // namespace sf
