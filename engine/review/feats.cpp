#include "review/feats.h"

#include "coach/line.h"
#include "coach/modern/openers.h"
#include "coach/perfect/known_clears.h"
#include "review/words.h"
#include "rules/modern/garbage.h"

#include <QObject>

namespace sf {
namespace {
constexpr int piecesOfFourRows = 10;
constexpr int piecesOfEightRows = 20;

/// The frames on which that piece and the next ones locked.
std::vector<Frame> locksFrom(const Timeline& timeline, Frame lock, std::size_t most)
{
    std::vector<Frame> locks;
    for (std::optional<Frame> next = lock; next && locks.size() < most;
         next = timeline.nextFrameWith(Event::Locked, *next))
        locks.push_back(*next);
    return locks;
}

/// An empty board from which the player may have gone for a perfect clear.
struct FreshStart {
    std::size_t move = 0; ///< The index of its first piece.
    int run = 0;
};

std::vector<FreshStart> freshStartsIn(const Timeline& timeline)
{
    std::vector<FreshStart> starts{{}};
    std::size_t locks = 0;
    timeline.forEachMark(timeline.first(), timeline.last(), [&](const Mark& mark) {
        locks += mark.events.has(Event::Locked) ? 1 : 0;
        if (mark.cleared > 0 && mark.height == 0)
            starts.push_back({locks, locks - starts.back().move <= piecesOfEightRows
                                         ? starts.back().run + 1
                                         : 1});
    });
    return starts;
}

/// One perfect clear may be luck, and in a match few players try for a second.
bool isATry(const Timeline& timeline, const FreshStart& start)
{
    const auto opener = start.move == 0 ? modern::openerOf(timeline) : std::nullopt;
    return opener ? opener->isForPerfectClear : start.run >= 2 && !traitsOf(timeline.setup()).timed;
}

std::optional<FailedClear> failureFrom(const Timeline& timeline, std::span<const Move> moves,
                                       const FreshStart& start)
{
    constexpr int rows = 4;
    if (start.move + piecesOfFourRows >= moves.size() || !isATry(timeline, start) ||
        leadsToPerfectClear(timeline, moves[start.move]))
        return std::nullopt;
    const int rowsBefore = timeline.at(moves[start.move].spawn).tally.rows;
    perfect::Solver solver([] { return false; }, {timeline.setup().modern.rules});
    for (std::size_t index = start.move + piecesOfFourRows; index-- > start.move;) {
        const GameState state = stateOfChoice(timeline, moves[index].spawn);
        std::vector<Tetromino> pieces{state.piece.type};
        pieces.insert(pieces.end(), state.next.begin(), state.next.end());
        std::ranges::copy(piecesAfter(timeline, state.frame, rows + 1), std::back_inserter(pieces));
        const perfect::Problem problem{Stack::of(state.memory),
                                       rows - state.tally.rows + rowsBefore};
        if (problem.height <= 0)
            continue;
        for (std::vector<Placement>& way :
             solver.waysToClear(problem, perfect::queueOf(state.hold, pieces), 1)) {
            perfect::markHolds(way, state.hold);
            // With garbage on its way, the player had reason to give the try up.
            const GameState after = timeline.at(moves[index].lock);
            const Traits traits = traitsOf(state.setup);
            const bool isBeyondView = traits.isMatch && std::ssize(way) > traits.shownPreviews + 1;
            return isBeyondView || garbage::total(after.garbage) + garbage::rowsOn(after.memory) > 0
                       ? std::nullopt
                       : std::optional(
                             FailedClear{state.tally.pieces, moves[index], start.run, way});
        }
    }
    return std::nullopt;
}
} // namespace

Feats featsOf(const Timeline& timeline)
{
    Feats feats{timeline.lastState().tally.perfectClears,
                std::ranges::max(freshStartsIn(timeline), {}, &FreshStart::run).run};
    timeline.forEachMark(timeline.first(), timeline.last(), [&](const Mark& mark) {
        feats.spins += mark.cleared > 0 && timeline.at(mark.frame).feat.spin != Spin::None ? 1 : 0;
    });
    return feats;
}

bool leadsToPerfectClear(const Timeline& timeline, Move move)
{
    if (timeline.lastState().tally.perfectClears == 0)
        return false;
    const Tally tally = timeline.at(move.lock - 1).tally;
    const std::vector<Frame> locks = locksFrom(timeline, move.lock, piecesOfEightRows);
    const auto clear = std::ranges::partition_point(locks, [&](Frame lock) {
        return timeline.at(lock).tally.perfectClears == tally.perfectClears;
    });
    if (clear == locks.end())
        return false;
    // A taller one counts only if it was built from an empty board.
    const std::ptrdiff_t last = tally.locks + (clear - locks.begin());
    return clear - locks.begin() < piecesOfFourRows ||
           std::ranges::any_of(freshStartsIn(timeline), [&](const FreshStart& start) {
               return std::cmp_less_equal(start.move, tally.locks) &&
                      last - static_cast<std::ptrdiff_t>(start.move) < piecesOfEightRows;
           });
}

bool leadsToSpin(const Timeline& timeline, Move move)
{
    Layout layout(timeline.at(move.lock - 1).memory);
    const Shape own = timeline.at(move.lock).piece.cells();
    const auto touches = [&](Point cell) {
        return std::ranges::any_of(own, [cell](Point other) {
            return std::abs(cell.x - other.x) <= 1 && std::abs(cell.y - other.y) <= 1;
        });
    };
    for (const Frame lock : locksFrom(timeline, move.lock, tetrominoCount + 1)) {
        const GameState state = timeline.at(lock);
        if (!layout.board().fits(state.piece))
            return false;
        if (state.cleared > 0 && state.feat.spin == Spin::Full &&
            std::ranges::any_of(layout.planned(state.piece).cells, touches))
            return true;
        layout.place(state.piece);
    }
    return false;
}

std::vector<FailedClear> failedClearsOf(const Timeline& timeline)
{
    const std::vector<Move> moves = movesOf(timeline);
    std::vector<FailedClear> failed;
    for (const FreshStart& start : freshStartsIn(timeline))
        if (std::optional<FailedClear> failure = failureFrom(timeline, moves, start))
            failed.push_back(std::move(*failure));
    std::ranges::stable_sort(failed, std::greater(), &FailedClear::run);
    return failed;
}

std::optional<FailedClear> failedClearAt(const Timeline& timeline, const Verdict& verdict)
{
    if (!traitsOf(timeline.setup()).hasKicks || timeline.at(verdict.frame).tally.stack.height > 4)
        return std::nullopt;
    for (const FreshStart& start : freshStartsIn(timeline))
        if (const int pieces = verdict.number - static_cast<int>(start.move);
            pieces > 0 && pieces <= piecesOfFourRows)
            if (auto failure = failureFrom(timeline, movesOf(timeline), start);
                failure && failure->number == verdict.number)
                return failure;
    return std::nullopt;
}

void showFailedClear(Lesson& lesson, const Timeline& timeline, const FailedClear& failed)
{
    const GameState state = stateOfChoice(timeline, failed.move.spawn);
    const Continuation way{failed.way.front(), std::span(failed.way).subspan(1)};
    QStringList order;
    for (const Placement& move : failed.way)
        order << (move.usesHold ? QObject::tr("%1 (after a hold)") : QString("%1"))
                     .arg(letterOf(move.piece.type));
    const int inView =
        traitsOf(state.setup).shownPreviews + (state.hold == Tetromino::None ? 1 : 2);
    lesson = {.title = QObject::tr("Piece %1 · missed a perfect clear").arg(failed.number),
              .headline = QObject::tr("A perfect clear was still on, and after your %1 it was not.")
                              .arg(letterOf(timeline.at(failed.move.lock).piece.type)),
              .detail = std::ssize(order) < inView
                            ? QObject::tr("The pieces in view make it.")
                            : QObject::tr("It takes pieces that were not in view yet."),
              .better = QObject::tr("The order is %1.").arg(order.join(", ")),
              .cost = failed.run > 0 ? QObject::tr("It ended a run of %1").arg(failed.run)
                                     : QObject::tr("It ended the opener"),
              .surroundings = lesson.surroundings,
              .played = {state, {decisionOf(timeline, failed.move).played}, 1},
              .best = {state, way, 1}};
    lesson.best.followers = followersOf(state, way, way.line.size());
}

void addCardsFor(std::span<const FailedClear> failed, Report& report, const Timeline& timeline,
                 const Review& review)
{
    for (std::size_t index = std::min<std::size_t>(failed.size(), 2); index-- > 0;) {
        const int number = failed[index].number;
        std::erase_if(report.cards, [&](const Report::Card& card) {
            return card.isEpisode && card.episode.first.number != report.ending.number &&
                   std::abs(card.episode.first.number - number) < piecesOfFourRows / 2;
        });
        addCard(report, timeline, review, number, QObject::tr("perfect clears"));
    }
}
} // namespace sf
