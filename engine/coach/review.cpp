#include "coach/review.h"

#include "coach/parallel.h"
#include "history/queries.h"

#include <cmath>

namespace sf {
namespace {
/// The least loss of each grade after the first, in a level 0 game's points. A burn costs 220.
constexpr std::array<double, 4> gradeThresholds{15, 100, 250, 750};

struct Judgement {
    Verdict verdict;
    double accuracy;
};

std::optional<Judgement> judge(const Timeline& timeline, const Coach& coach, Move move)
{
    const GameState state = timeline.at(move.spawn);
    if (state.phase != Phase::Fall)
        return std::nullopt; // Dropped on the frame on which it spawned.
    const Placement played{timeline.at(move.lock).piece,
                           timeline.at(move.lock - 1).holdUsed && !state.holdUsed};
    const Advice advice = coach.advise(state, {.count = 3, .played = played});
    Verdict verdict{move.spawn, move.lock, state.tally.pieces, played, played};
    if (advice.best.empty() || advice.best.front().value <= advice.playedValue)
        return {{verdict, 1}};

    const double scale = state.setup.rules == Rules::Classic ? state.level + 1 : 1;
    verdict.best = advice.best.front().placement;
    verdict.loss = advice.best.front().value - advice.playedValue;
    verdict.grade = static_cast<Grade>(
        std::ranges::upper_bound(gradeThresholds, verdict.loss / scale) - gradeThresholds.begin());
    if (verdict.grade != Grade::Best)
        verdict.reason =
            reasonFor(state, coach.tapInterval(state.setup), played.piece, verdict.best.piece);
    verdict.misdrop = verdict.grade >= Grade::Inaccuracy &&
                      std::ranges::any_of(advice.best, [&](const Suggestion& good) {
                          return advice.best.front().value - good.value < verdict.loss / 4 &&
                                 isOneTapShort(state.piece, played.piece, good.placement.piece);
                      });
    return {{verdict, std::exp(-verdict.loss / scale / gradeThresholds[2])}};
}
} // namespace

std::optional<Review> reviewGame(const Timeline& timeline, const Coach& coach,
                                 const ReviewProgress& progress)
{
    const std::vector<Move> moves = movesOf(timeline);
    std::vector<std::optional<Judgement>> judgements(moves.size());
    std::atomic<int> done = 0;
    std::atomic<bool> cancelled = false;
    forEachInParallel(moves.size(), coreCount(), [&](std::size_t index) {
        judgements[index] = judge(timeline, coach, moves[index]);
        if (!progress(++done, static_cast<int>(moves.size())))
            cancelled = true;
        return !cancelled;
    });
    if (cancelled)
        return std::nullopt;
    Review review;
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
    const Timeline& timeline = game.timeline();
    const int previews = traitsOf(game.setup()).previews;
    Edit edit{frame, Edit::Kind::Queue, {}};
    std::vector<Tetromino>& queue = edit.position.queue;
    for (GameState state = timeline.at(frame);
         state.frame < timeline.last() && std::ssize(queue) + 2 <= maxQueue;) {
        const bool holdWasEmpty = state.hold == Tetromino::None;
        const Events events = timeline.advance(state);
        if (events.has(Event::Edited | Event::Spawned) &&
            timeline.positionEditFor(state.frame) != timeline.positionEditFor(frame))
            break;
        const int dealt = (events.has(Event::Spawned) ? 1 : 0) +
                          (events.has(Event::Held) && holdWasEmpty ? 1 : 0);
        queue.insert(queue.end(), state.next.begin() + previews - dealt,
                     state.next.begin() + previews);
    }
    game.branchWith(edit);
}
} // namespace sf
