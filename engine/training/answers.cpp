#include "training/answers.h"

#include "coach/perfect/known_clears.h"
#include "coach/route.h"

namespace sf {
namespace {
/// The solver is far quicker than a search of all placements.
std::optional<Answer> perfectClearOf(const Setup& setup, const Position& position, int most,
                                     const std::function<bool()>& isCancelled)
{
    std::vector<Tetromino> pieces = position.queue;
    if (position.current != Tetromino::None)
        pieces.insert(pieces.begin(), position.current);
    pieces.resize(std::min<std::size_t>(
        {pieces.size(), static_cast<std::size_t>(most) + 1, Queue::longest - 1}));
    Memory board = position.board;
    board.removeFullRows();
    perfect::Solver solver(isCancelled, {setup.modern.rules});
    for (perfect::Problem problem{Stack::of(board), 1}; problem.height <= perfect::Problem::tallest;
         ++problem.height) {
        if (const int needed = problem.piecesNeeded().value_or(0); needed == 0 || needed > most)
            continue;
        for (const std::vector<Placement>& way :
             solver.waysToClear(problem, perfect::queueOf(position.hold, pieces), 1)) {
            std::vector<Piece> placed(way.size());
            std::ranges::transform(way, placed.begin(), &Placement::piece);
            return layOut(board, placed);
        }
    }
    return std::nullopt;
}

std::optional<std::vector<Buttons>> routeWithAnyHand(const GameState& state, Piece target,
                                                     const Hand& hand)
{
    std::optional<std::vector<Buttons>> route = routeTo(state, target, hand, Precharge::Allowed);
    for (int hertz = Hand::slowestHertz;
         !route && traitsOf(state.setup).dependsOnHand && hertz <= Hand::fastestHertz; ++hertz)
        route = routeTo(state, target, {hertz});
    return route;
}

void waitForPiece(Timeline& timeline)
{
    const GameState& state = timeline.lastState();
    while (!isSteerable(state) && !state.ended())
        timeline.append(forcedButtons(state).value_or(Buttons()));
}
} // namespace

std::optional<Answer> answerTo(const Setup& setup, const Position& position, const Puzzle& puzzle,
                               const Coach& coach, const std::function<bool()>& isCancelled)
{
    AnswerSearch search(setup, position, puzzle, isCancelled);
    if (std::optional<Answer> own = puzzle.answer.empty() ? std::nullopt : search.reorder())
        return own;
    const GameState state = startGame(setup, position);
    if (puzzle.aim == Puzzle::Aim::Best)
        return bestAnswerIn(state, coach, Question::about(position));
    // Only its author can say what shape is to be built.
    if (puzzle.aim == Puzzle::Aim::Build)
        return std::nullopt;
    if (puzzle.aim == Puzzle::Aim::PerfectClear && state.piece.hasKicks())
        return perfectClearOf(setup, position, puzzle.pieces, isCancelled);
    const std::vector<Answer> found = search.find(1);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::optional<Answer> bestAnswerIn(const GameState& state, const Coach& coach,
                                   const Question& question)
{
    const Advice advice = coach.advise(state, question);
    if (advice.best.empty())
        return std::nullopt;
    const Piece piece = advice.best.front().placement.piece;
    return Answer{{piece.type, piece.cells()}};
}

std::optional<Answer> bestAnswerAtEnd(Timeline timeline, const Coach& coach)
{
    waitForPiece(timeline);
    return bestAnswerIn(stateAsPlayed(timeline, timeline.last()), coach,
                        {.opponent = opponentAt(timeline, timeline.last())});
}

Deal dealSolvable(const Setup& setup, Position position, const Puzzle& puzzle,
                  const Pattern& pattern, Random random, const Coach& coach,
                  const std::function<bool()>& isCancelled)
{
    constexpr int mostDeals = 2000;
    // A best placement belongs to one queue.
    Puzzle asked = puzzle;
    if (asked.aim == Puzzle::Aim::Best)
        asked.answer.clear();
    for (int deal = 0;; ++deal) {
        position.queue = pattern.deal(random);
        if (deal == mostDeals || isCancelled())
            return {position.queue, std::nullopt};
        // The search allows moves in mid-air, which are too much to ask of a drill.
        if (std::optional<Answer> answer = answerTo(setup, position, asked, coach, isCancelled);
            answer && !isCancelled() &&
            buttonsFor(Game::fromPosition(setup, position).timeline(), *answer,
                       coach.settings().hand))
            return {position.queue, std::move(answer)};
    }
}

std::optional<std::vector<Buttons>> buttonsFor(Timeline timeline, const Answer& answer,
                                               const Hand& hand)
{
    const Frame start = timeline.last();
    const GameState& state = timeline.lastState();
    Layout layout(state.memory);
    for (const PlannedPiece& planned : answer) {
        waitForPiece(timeline);
        const std::optional<Piece> piece = layout.find(planned, state.piece.set);
        const auto route =
            piece && !state.ended() ? routeWithAnyHand(state, *piece, hand) : std::nullopt;
        if (!route)
            return std::nullopt;
        const int locks = state.tally.locks;
        for (const Buttons buttons : *route)
            timeline.append(buttons);
        while (!state.ended() && (state.tally.locks == locks || state.phase != Phase::Spawn))
            timeline.append({});
        layout.place(*piece);
    }
    return timeline.logFrom(start + 1).buttons;
}
} // namespace sf
