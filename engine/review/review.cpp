#include "review/review.h"

#include "coach/advisor.h"
#include "review/findings/comparison.h"
#include "review/kind.h"
#include "rules/modern/scoring.h"
#include "rules/rules.h"

#include <cmath>

namespace sf {
namespace {
constexpr double hopeless = 0.75; ///< A greater risk of topping out is a lost game.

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

/// How many more pieces the game let the player place. Nothing if it did not end in a top-out.
std::optional<int> piecesLeftAfter(const History& history, Move move)
{
    const GameState& last = history.lastState();
    return last.phase == Phase::Over
               ? std::optional(last.tally.locks - history.at(move.lock).tally.locks)
               : std::nullopt;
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

/// Whether the placement was a good first plan, which only the next piece spoiled.
bool wasGoodWithoutNext(const Coach& coach, const Decision& decision, const Verdict& verdict,
                        const Thresholds& thresholds)
{
    const GameState& state = decision.state;
    if (!traitsOf(state.setup).dependsOnHand || state.setup.drills.has(Drill::HiddenNext))
        return false;
    const Advice blind = coach.advise(state, {.nextIsKnown = false, .played = decision.played});
    if (blind.best.empty() ||
        blind.best.front().placement.piece.cells() == verdict.best.piece.cells() ||
        blind.best.front().value - blind.playedValue >= thresholds.inaccuracy)
        return false;
    // The better move must be an answer to that piece, and not the move for any.
    return std::ranges::any_of(tetrominoes, [&](Tetromino next) {
        GameState other = state;
        other.next[0] = next;
        const std::optional<Placement> choice =
            next == state.next[0] ? std::nullopt : coach.advise(other).choice();
        return choice && choice->piece.cells() == decision.played.piece.cells();
    });
}

/// What cannot be explained, or needed a machine's timing, is not called a mistake.
void forgive(Verdict& verdict)
{
    if (verdict.head() == Head::Detail || (verdict.isTight && !verdict.slip))
        verdict.grade = std::min(verdict.grade, Grade::Inaccuracy);
}

/// The advice that the verdict rests on is left in `advice`.
std::optional<Verdict> judge(const Timeline& timeline, const Coach& coach, Move move,
                             const Decision& decision, Advice& advice, Look look = Look::Quick)
{
    const auto& [state, played] = decision;
    if (state.phase != Phase::Fall || traitsOf(state.setup).hasPracticeField)
        return std::nullopt;
    // Other good places are wanted only to tell a hang, and with a hold each costs a search.
    const int count = traitsOf(state.setup).buttons.has(Button::Hold) ? 1 : 3;
    const std::optional<GameState> opponent = opponentAt(timeline, state.frame);
    advice = coach.advise(state, {.count = count,
                                  .played = played,
                                  .opponent = opponent,
                                  .acceptsAtAGlance = look == Look::Quick});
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
    double gradedLoss = 0;
    if (played.piece.cells() != timeline.at(move.lock).piece.cells() ||
        !kind.excuses(timeline, move)) {
        verdict.best = best.placement;
        verdict.needsQuickTap = best.needsQuickTap;
        verdict.isTight = best.isTight;
        verdict.loss = std::max(best.value - advice.playedValue, 0.0);
        gradedLoss = std::max(advice.lossBetweenEquals.value_or(verdict.loss), 0.0);
    }
    verdict.severity = gradedLoss / thresholds.mistake;
    verdict.grade = thresholds.gradeOf(gradedLoss);
    verdict.afterBest.risk = advisor->riskAfter(state, verdict.best);
    verdict.afterPlayed.risk =
        verdict.best == played ? verdict.afterBest.risk : advisor->riskAfter(state, played);
    const bool hasNoRival = count > 1 && (advice.best.size() == 1 ||
                                          best.value - advice.best[1].value > thresholds.blunder);
    verdict.stakes = verdict.afterBest.risk > hopeless            ? Stakes::Lost
                     : hasNoRival && verdict.grade == Grade::Best ? Stakes::Forced
                                                                  : Stakes::Open;
    kind.finish(verdict);
    if (verdict.grade == Grade::Best)
        return verdict;

    const bool isError = verdict.grade >= Grade::Inaccuracy;
    if (isError)
        addLines(verdict, timeline, state, advice, *advisor);
    const Comparison comparison(state, advisor->tapGaps(state.setup), verdict.playedWay(),
                                verdict.bestWay(), opponent);
    verdict.finding = kind.findingFor(comparison);
    verdict.isPlainHole =
        isError && !verdict.isTight && findingNamed("plain-hole")->evidenceIn(comparison);
    verdict.missedAdjustment = isError && wasGoodWithoutNext(coach, decision, verdict, thresholds);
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
    const Piece played = verdict.played.piece;
    const Piece best = verdict.best.piece;
    const bool makesHole = BoardFacts(state, played).holes() > BoardFacts(state, best).holes();
    const bool isExplained =
        verdict.grade >= Grade::Inaccuracy && verdict.finding->head != Head::Detail;
    const bool isCostly = verdict.grade == Grade::Blunder ||
                          (verdict.isMistake() && isExplained && traitsOf(state.setup).hasStreaks);
    // Nobody chooses a hole when the next column or rotation has none.
    verdict.misdrop = manoeuvreOf(state.memory, best) == Manoeuvre::Drop &&
                      (makesHole || BoardFacts(state, best).cleared() == 4) &&
                      (isOneTapShort(state.piece, played, best)
                           ? isExplained
                           : isCostly && isOneTapAway(played, best) && makesHole);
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
    std::optional<Verdict> verdict =
        judge(timeline, coach, move, {stateOfChoice(timeline, move.spawn), place}, advice);
    if (verdict)
        forgive(*verdict);
    return verdict;
}

std::optional<Verdict> judgeMove(const Timeline& timeline, const Coach& coach, Move move, Look look)
{
    const Decision decision = decisionOf(timeline, move);
    Advice advice;
    std::optional<Verdict> verdict = judge(timeline, coach, move, decision, advice, look);
    if (!verdict || (verdict->grade == Grade::Best && verdict->stakes != Stakes::Lost))
        return verdict;

    if (verdict->finding == findingNamed("topped-out")) {
        const std::optional<int> left = piecesLeftAfter(timeline, move);
        if (left == 0 && !verdict->isMistake()) {
            verdict->grade = Grade::Mistake;
            verdict->stakes = Stakes::Lost; // It cost little, so there was little left to lose.
            addLines(*verdict, timeline, decision.state, advice,
                     *coach.advisorFor(timeline.setup()));
        } else if (left == 1 || (!left && !timeline.nextFrameWith(Event::Locked, move.lock))) {
            verdict->finding = findingNamed("blocked-spawn");
        } else if (left != 0) {
            // The game went on, so the coach was wrong about this piece.
            verdict->finding = findingNamed("weaker-shape");
            verdict->stakes = Stakes::Lost;
            verdict->grade = Grade::Good;
            verdict->loss = verdict->severity = 0;
        }
    }
    // A piece that did not get over is told of even where the game was all but lost anyway.
    findExecutionFault(*verdict, timeline, decision.state, advice, coach.settings().hand.technique);
    forgive(*verdict);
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

std::span<const Verdict> abandonedIn(const Timeline& timeline, std::span<const Verdict> verdicts)
{
    constexpr std::size_t fewest = 4;
    const Setup& setup = timeline.setup();
    const auto wasSteered = [&](const Verdict& verdict) {
        const Piece piece = verdict.played.piece;
        const Piece spawned = ruleSetOf(setup.rules).spawned(piece.type, setup);
        return piece.x != spawned.x || piece.turn != spawned.turn || verdict.played.usesHold;
    };
    const auto steered = std::find_if(verdicts.rbegin(), verdicts.rend(), wasSteered);
    const std::span<const Verdict> rest(steered.base(), verdicts.end());
    // Somebody who has not cleared a line has not given up, but is still learning to steer.
    const GameState& last = timeline.lastState();
    return last.phase == Phase::Over && last.tally.rows > 0 && !traitsOf(setup).isMatch &&
                   steered != verdicts.rend() && rest.size() >= fewest &&
                   rest.front().afterBest.risk <= hopeless
               ? rest
               : std::span<const Verdict>();
}

bool Review::isBeginners() const
{
    constexpr double leastAccuracy = 40;
    constexpr std::size_t fewestPieces = 15; // In fewer, one accident decides the accuracy.
    // No beginner starts on the killscreen, or scores tetrises by design.
    return accuracy < leastAccuracy && verdicts.size() >= fewestPieces &&
           verdicts.front().part != GamePart::Third &&
           std::ranges::count(verdicts, 4, &Verdict::cleared) < 2;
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
    for (Verdict& verdict :
         std::span(review.verdicts).last(abandonedIn(timeline, review.verdicts).size())) {
        verdict.stakes = Stakes::Lost;
        verdict.isPlainHole = verdict.misdrop = false;
    }
    review.accuracy = accuracyOf(review.verdicts).value_or(100);
    for (Verdict& verdict : review.verdicts)
        if (verdict.isPlainHole && review.isBeginners() &&
            verdict.finding->head != Head::Tetrises) {
            verdict.finding = findingNamed("plain-hole");
            verdict.missedAdjustment = false;
        }
    return review;
}
} // namespace sf
