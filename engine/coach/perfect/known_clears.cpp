#include "coach/perfect/known_clears.h"

namespace sf::perfect {
Queue queueOf(Tetromino hold, std::span<const Tetromino> pieces)
{
    Queue queue = hold == Tetromino::None ? Queue() : Queue().followedBy(hold);
    for (const Tetromino type : pieces)
        queue = queue.followedBy(type);
    return queue;
}

void markHolds(std::vector<Placement>& way, Tetromino hold)
{
    // Once the hold is full, the queue's first piece is the held one.
    bool isFull = hold != Tetromino::None;
    for (Placement& move : way) {
        move.usesHold = move.usesHold != isFull;
        isFull = isFull || move.usesHold;
    }
}

Clears clearsOf(const Stack& stack, Tetromino hold, bool mayHold, std::span<const Tetromino> pieces,
                std::optional<int> height, const std::function<bool()>& isCancelled,
                const Terms& terms)
{
    Solver solver(isCancelled, terms);
    const Queue queue =
        queueOf(hold, pieces.first(std::min<std::size_t>(pieces.size(), Queue::longest - 1)));
    Clears clears;
    for (int rows = height.value_or(1);
         rows <= height.value_or(Problem::tallest) && clears.ways.empty(); ++rows) {
        const Problem problem{stack, rows};
        if (problem.piecesNeeded().value_or(0) == 0)
            continue;
        clears.ways = solver.waysToClear(problem, queue, Clears::most);
        clears.hasMore = clears.ways.size() == Clears::most || solver.listedInPart();
        for (std::vector<Placement>& way : clears.ways)
            markHolds(way, hold);
        std::erase_if(clears.ways,
                      [&](const auto& way) { return way.front().usesHold && !mayHold; });
        if (clears.height == 0 || rows == 4 || !clears.ways.empty())
            clears.height = rows;
    }
    return clears;
}

std::vector<Placement> KnownClears::lineAfter(const Placement& move, int most)
{
    modern::Situation after = m_situation;
    if (after.play(move, m_horizon).feat.perfect)
        return {move};
    const Queue queue =
        queueOf(after.hold, std::span(m_horizon.pieces)
                                .first(m_horizon.count)
                                .subspan(std::min<int>(after.next, m_horizon.count)));
    const int cells = after.stack.cellCount();
    for (int height = after.stack.height();
         srs::columns * height - cells <= 4 * std::min(queue.size(), most - 1); ++height)
        for (std::vector<Placement>& way : m_solver.waysToClear({after.stack, height}, queue, 1)) {
            markHolds(way, after.hold);
            way.insert(way.begin(), move);
            return way;
        }
    return {};
}
} // namespace sf::perfect
