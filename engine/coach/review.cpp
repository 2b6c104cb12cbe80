#include "coach/review.h"

#include "coach/advisor.h"
#include "rules/modern_scoring.h"

#include <cmath>

namespace sf {
namespace {

struct Judgement {
    Verdict verdict;
    double accuracy;
};

/// The state in which the player chose. Modern's buttons act on the frame of the spawn, so that
/// frame may have to be played again without them.
GameState stateOfChoice(const History& history, Move move)
{
    const GameState spawned = history.at(move.spawn);
    if ((spawned.phase == Phase::Fall && !spawned.holdUsed) || spawned.sight != Sight::Played ||
        move.spawn == history.first())
        return spawned;
    GameState state = history.at(move.spawn - 1);
    const bool drewTwice = state.hold == Tetromino::None && spawned.hold != Tetromino::None;
    const Tetromino revealed = spawned.next[traitsOf(state.setup).previews - (drewTwice ? 2 : 1)];
    if (state.phase != Phase::Spawn || !traitsOf(state.setup).buttons.has(Button::Hold))
        return spawned;
    step(state, {});
    state.next.back() = revealed;
    return state;
}

Placement placementOf(const History& history, Move move, const GameState& choice)
{
    GameState state = history.at(move.spawn);
    bool held = state.holdUsed || state.hold != choice.hold;
    while (state.frame < move.lock && traitsOf(state.setup).buttons.has(Button::Hold)) {
        held = history.advance(state).has(Event::Held) || state.holdUsed || held;
    }
    state = history.at(move.lock);
    return {state.piece, held && !choice.holdUsed,
            state.piece.type == Tetromino::T ? spinOfLock(state) : Spin::None};
}

std::optional<Judgement> judge(const History& history, const Coach& coach, Move move, bool endsGame)
{
    const Decision decision = decisionOf(history, move);
    const GameState& state = decision.state;
    const Placement& played = decision.played;
    if (state.phase != Phase::Fall || traitsOf(state.setup).hasPracticeField)
        return std::nullopt;
    // Other good places are wanted only to tell a misdrop, and with a hold each costs a search.
    const int count = traitsOf(state.setup).buttons.has(Button::Hold) ? 1 : 3;
    const Advice advice =
        coach.advise(state, {.count = count, .played = played, .coversSpawn = true});
    Verdict verdict{move.spawn, move.lock, state.tally.pieces, played, played};
    if (advice.unit == ValueUnit::Points) {
        const double toCome = advice.best.empty() ? 0 : advice.best.front().value;
        verdict.expected = static_cast<double>(state.score) + std::max(toCome, 0.0);
        verdict.luck = advice.luck;
    }
    if (advice.best.empty() || advice.best.front().value <= advice.playedValue)
        return {{verdict, 1}};

    const std::unique_ptr<const Advisor> advisor = coach.advisorFor(state.setup);
    const std::array<double, 4> thresholds = advisor->gradeThresholds(state);
    verdict.best = advice.best.front().placement;
    verdict.loss = advice.best.front().value - advice.playedValue;
    verdict.grade =
        static_cast<Grade>(std::ranges::upper_bound(thresholds, verdict.loss) - thresholds.begin());
    if (verdict.grade != Grade::Best)
        verdict.reason = advisor->explain(state, played, advice);
    if (verdict.reason == Reason::ToppedOut && endsGame)
        verdict.grade = std::max(verdict.grade, Grade::Mistake);
    else if (verdict.reason == Reason::ToppedOut)
        verdict.reason = Reason::BlockedSpawn;
    // A piece that did not get over is told of even where the game was all but lost anyway.
    if (verdict.grade != Grade::Best) {
        std::vector<Piece> good;
        for (const Suggestion& suggestion : advice.best)
            if (advice.best.front().value - suggestion.value < verdict.loss / 4)
                good.push_back(suggestion.placement.piece);
        verdict.misdrop =
            verdict.grade >= Grade::Inaccuracy && std::ranges::any_of(good, [&](Piece piece) {
                return isOneTapShort(state.piece, played.piece, piece);
            });
        if (advice.unit == ValueUnit::Points || advice.unit == ValueUnit::Tidiness)
            verdict.slip = findSlip(history, move, good);
    }
    return {{verdict, std::exp(-verdict.loss / thresholds[2])}};
}
} // namespace

Decision decisionOf(const History& history, Move move)
{
    const GameState state = stateOfChoice(history, move);
    return {state, placementOf(history, move, state)};
}

const char* kindOf(const Verdict& verdict)
{
    return verdict.slip      ? "did not get over"
           : verdict.misdrop ? "misdrop"
                             : phraseFor(verdict.reason);
}

std::optional<Review> reviewGame(const History& history, const Coach& coach,
                                 const ReviewProgress& progress, int threads)
{
    const std::vector<Move> moves = movesOf(history);
    std::vector<std::optional<Judgement>> judgements(moves.size());
    std::atomic<int> done = 0;
    std::atomic<bool> cancelled = false;
    forEachInParallel(moves.size(), threads, [&](std::size_t index) {
        judgements[index] = judge(history, coach, moves[index], index + 1 == moves.size());
        if (!progress(++done, static_cast<int>(moves.size())))
            cancelled = true;
        return !cancelled;
    });
    if (cancelled)
        return std::nullopt;
    Review review{.unit = coach.advisorFor(history.setup())->unit()};
    double sum = 0;
    for (const auto& judgement : judgements)
        if (judgement) {
            review.verdicts.push_back(judgement->verdict);
            sum += judgement->accuracy;
        }
    if (!review.verdicts.empty())
        review.accuracy = 100 * sum / static_cast<double>(review.verdicts.size());
    return review;
}

void branchWithSamePieces(Game& game, Frame frame)
{
    game.branchWith({frame, Edit::Kind::Queue, {.queue = piecesAfter(game.timeline(), frame)}});
}
} // namespace sf
