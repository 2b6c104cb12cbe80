#include "coach/perfect/solver.h"

#include "coach/line.h"
#include "core/error.h"

#include <set>

namespace sf::perfect {
namespace {
// Each is a little under a power of two, so that no list doubles just before it is dropped.
constexpr std::size_t mostBoards = (1 << 19) - 1000;
constexpr std::size_t mostMoves = (1 << 22) - 1000;
constexpr std::size_t mostAnswers = (1 << 20) - 1000;
constexpr int mostRefills = 40;

/// Tidy boards are tried first, since they are likelier to be cleared.
int messOf(const Problem& problem)
{
    const Stack::Column rows = (Stack::Column{1} << problem.height) - 1;
    Stack::Column left = rows;
    int edges = 0;
    for (const Stack::Column column : problem.stack.columns) {
        edges += std::popcount(column ^ left) + 3 * std::popcount(~column & column >> 1);
        left = column;
    }
    return edges + std::popcount(left ^ rows);
}

Problem withoutFullRows(Problem problem)
{
    problem.height -= std::popcount(problem.stack.removeFullRows());
    return problem;
}
} // namespace

std::optional<int> Problem::piecesNeeded() const
{
    const int empty = srs::columns * height - stack.cellCount();
    return empty % 4 == 0 && stack.height() <= height ? std::optional(empty / 4) : std::nullopt;
}

std::optional<Problem> Problem::after(Piece piece) const
{
    if (srs::flipped(piece.cells().front().y) >= height)
        return std::nullopt;
    Problem next = *this;
    next.height -= std::popcount(next.stack.place(piece));
    return next;
}

bool Problem::canBeTiled() const
{
    const Stack::Column rows = (Stack::Column{1} << height) - 1;
    const auto& columns = stack.columns;
    int empty = 0;
    for (int x = 0; x + 1 < srs::columns; ++x) {
        empty += std::popcount(rows & ~columns[x]);
        if ((columns[x] | columns[x + 1]) == rows && empty % 4 != 0)
            return false;
    }
    return true;
}

std::vector<Queue> Problem::queuesOf(const Pattern& pattern, const Terms& terms) const
{
    using std::to_string;
    if (height < 1 || height > Problem::tallest)
        throw Error("the height must be from 1 to 24, not " + to_string(height));
    if (stack.height() > height)
        throw Error("the stack is taller than " + to_string(height) + " rows");
    const std::optional<int> needed = piecesNeeded();
    if (!needed)
        throw Error("the " + to_string(srs::columns * height - stack.cellCount()) +
                    " empty cells are no whole number of pieces");
    if (pattern.length() < *needed)
        throw Error("the board needs " + to_string(*needed) + " pieces, and the pattern has only " +
                    to_string(pattern.length()));
    if (*needed >= Queue::longest)
        throw Error("the board needs " + to_string(*needed) + " pieces, and the limit is 20");
    return pattern.queues(*needed + (terms.hasHold ? 1 : 0));
}

struct Solver::Step {
    Placement placement;
    Problem problem;
    Queue queue;
};

const std::vector<Landing>& Solver::landingsOf(const Problem& problem, Tetromino type)
{
    findLandings(problem.stack, type, m_terms, m_landings);
    return m_landings;
}

std::vector<Solver::Step> Solver::stepsFrom(const Problem& problem, Queue queue)
{
    std::vector<Step> steps;
    for (int which = 0; which < std::min(queue.size(), m_terms.hasHold ? 2 : 1); ++which)
        for (const Landing& landing : landingsOf(problem, queue[which]))
            if (const auto next = problem.after(landing.piece); next && next->canBeTiled())
                steps.push_back(
                    {{landing.piece, which == 1, landing.spin}, *next, queue.without(which)});
    std::ranges::stable_sort(steps, {}, [](const Step& step) {
        return std::pair(step.placement.usesHold, messOf(step.problem));
    });
    return steps;
}

void Solver::forget()
{
    m_boards.clear();
    m_boardIndex.clear();
    m_moves.clear();
    m_answers.clear();
    m_answerIndex.clear();
}

bool Solver::search(const Problem& problem, Queue queue)
{
    try {
        return clears(idOf(problem), queue);
    } catch (const MemoryIsFull&) {
        forget();
    }
    if (++m_refills > mostRefills)
        throw Error("there are too many ways to place these pieces in " +
                    std::to_string(problem.height) + " rows; try fewer rows");
    return std::ranges::any_of(stepsFrom(problem, queue), [this](const Step& step) {
        return !m_cancelled && search(step.problem, step.queue);
    });
}

Solver::BoardId Solver::idOf(const Problem& problem)
{
    Board board{{}, static_cast<std::uint8_t>(problem.height)};
    std::ranges::copy(problem.stack.columns, board.columns.begin());
    const auto [id, isNew] =
        m_boardIndex.find(problem.stack.hash() + problem.height, [&](BoardId other) {
            return m_boards[other].columns == board.columns &&
                   m_boards[other].height == board.height;
        });
    if (isNew) {
        board.piecesNeeded = (srs::columns * problem.height - problem.stack.cellCount()) / 4;
        m_boards.push_back(board);
    }
    return id;
}

Solver::Moves Solver::movesOf(BoardId id, Tetromino type)
{
    if (const Moves known = m_boards[id].moves[indexOf(type)]; known.count >= 0)
        return known;
    if (m_boards.size() > mostBoards || m_moves.size() > mostMoves)
        throw MemoryIsFull();
    Problem problem{{}, m_boards[id].height};
    std::ranges::copy(m_boards[id].columns, problem.stack.columns.begin());
    const std::vector<Landing>& landings = landingsOf(problem, type);
    const auto first = static_cast<std::uint32_t>(m_moves.size());
    runWith(bestInstructions(), [&] {
        for (const Landing& landing : landings)
            if (const auto next = problem.after(landing.piece); next && next->canBeTiled())
                m_moves.push_back({idOf(*next), messOf(*next)});
    });
    std::sort(m_moves.begin() + first, m_moves.end(), [](const Move& a, const Move& b) {
        return std::pair(a.mess, a.board) < std::pair(b.mess, b.board);
    });
    return m_boards[id].moves[indexOf(type)] = {first,
                                                static_cast<std::int32_t>(m_moves.size() - first)};
}

bool Solver::clears(BoardId id, Queue queue)
{
    const int needed = m_boards[id].piecesNeeded;
    if (needed == 0)
        return true;
    const Moves first = movesOf(id, queue[0]);
    const Moves second = m_terms.hasHold && queue.size() > 1 && queue[1] != queue[0]
                             ? movesOf(id, queue[1])
                             : Moves{0, 0};
    if (needed == 1 || first.count + second.count == 0)
        return first.count + second.count > 0;
    if (m_answers.size() > mostAnswers)
        throw MemoryIsFull();
    const Queue key = m_terms.hasHold ? queue.normalised() : queue;
    const auto [number, isNew] =
        m_answerIndex.find(key.bits() * 0xff51afd7ed558ccd + id, [&](std::uint32_t other) {
            return m_answers[other].board == id && m_answers[other].queue == key;
        });
    if (!isNew)
        return m_answers[number].clears;
    m_answers.push_back({key, id, false});
    if (number % 4096 == 0 && m_isCancelled())
        m_cancelled = true;
    // The moves of both pieces are tried in one order, the tidiest first.
    for (int a = 0, b = 0; (a < first.count || b < second.count) && !m_cancelled;) {
        const bool holds =
            a == first.count ||
            (b < second.count && m_moves[second.first + b].mess < m_moves[first.first + a].mess);
        if (clears(m_moves[holds ? second.first + b++ : first.first + a++].board,
                   queue.without(holds ? 1 : 0)))
            return m_answers[number].clears = true;
    }
    return false;
}

bool Solver::canClear(const Problem& problem, Queue queue)
{
    const std::optional<int> needed = problem.piecesNeeded();
    m_refills = 0;
    return needed && *needed <= queue.size() && problem.canBeTiled() &&
           search(withoutFullRows(problem),
                  queue.followedBy(Queue(), std::min(*needed + 1, Queue::longest)));
}

struct Solver::Listing {
    std::size_t most;
    Memory board;
    std::vector<Placement> line;
    std::vector<std::vector<Placement>> ways;
    std::set<std::vector<std::pair<Shape, Tetromino>>> pictures;

    /// Whether the same pieces have not been in the same places before, in whatever order.
    bool isNew()
    {
        std::vector<Piece> pieces(line.size());
        std::ranges::transform(line, pieces.begin(), &Placement::piece);
        std::vector<std::pair<Shape, Tetromino>> picture;
        for (const PlannedPiece& piece : layOut(board, pieces))
            picture.emplace_back(piece.cells, piece.type);
        std::ranges::sort(picture);
        return pictures.insert(picture).second;
    }
};

void Solver::list(const Problem& problem, Queue queue, Listing& listing)
{
    if (listing.ways.size() == listing.most || !search(problem, queue) || !listing.isNew())
        return;
    if (problem.piecesNeeded() == 0) {
        listing.ways.push_back(listing.line);
        return;
    }
    for (const Step& step : stepsFrom(problem, queue)) {
        // The ways that are known are enough, where more would take long to find.
        if (m_refills > 0 && !listing.ways.empty())
            return;
        listing.line.push_back(step.placement);
        list(step.problem, step.queue, listing);
        listing.line.pop_back();
    }
}

std::vector<std::vector<Placement>> Solver::waysToClear(const Problem& problem, Queue queue,
                                                        std::size_t most)
{
    if (!canClear(problem, queue))
        return {};
    Listing listing{most, Memory(srs::boardSize)};
    for (int x = 0; x < srs::columns; ++x)
        for (int y = 0; y < problem.height; ++y)
            listing.board[{x, srs::flipped(y)}] =
                (problem.stack.columns[x] >> y & 1) != 0 ? garbageCell : emptyCell;
    list(
        withoutFullRows(problem),
        queue.followedBy(Queue(), std::min(problem.piecesNeeded().value_or(0) + 1, Queue::longest)),
        listing);
    return listing.ways;
}

std::optional<Chance> chanceOf(const Problem& problem, const Pattern& pattern,
                               const Progress& progress, const Terms& terms)
{
    const std::vector<Queue> queues = problem.queuesOf(pattern, terms);
    Chance chance{queues.size()};
    const auto total = static_cast<int>(queues.size());
    int done = 0;
    Solver solver([&] { return !progress(done, total); }, terms);
    for (const Queue queue : queues) {
        if (!solver.canClear(problem, queue))
            chance.failures.push_back(queue);
        if (solver.wasCancelled() || (++done % 256 == 0 && !progress(done, total)))
            return std::nullopt;
    }
    return chance;
}
} // namespace sf::perfect
