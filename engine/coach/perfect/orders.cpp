#include "coach/perfect/orders.h"

#include "core/error.h"

#include <unordered_map>

namespace sf::perfect {
SortedQueues::SortedQueues(std::vector<Queue> queues) : m_queues(std::move(queues))
{
    std::ranges::sort(m_queues, [](Queue a, Queue b) {
        const int first = std::countr_zero(a.bits() ^ b.bits()) / 3;
        return a != b && a[first] < b[first];
    });
}

class Orders::Explorer {
public:
    Explorer(std::vector<Step>& steps, std::span<const Tile> tiles, const Terms& terms, Need need)
        : m_steps(steps), m_tiles(tiles), m_terms(terms), m_need(need)
    {}

    /// `placed` has a bit for each tile.
    int explore(const Stack& field, std::uint32_t placed, bool isMet)
    {
        constexpr std::size_t mostSteps = 500'000;
        const auto [known, isNew] =
            m_known.try_emplace(placed << 1 | (isMet ? 1 : 0), static_cast<int>(m_steps.size()));
        const int id = known->second;
        if (!isNew)
            return id;
        if (m_steps.size() == mostSteps)
            throw Error("there are too many orders in which to place these pieces; try fewer");
        m_steps.emplace_back();
        const int left = static_cast<int>(m_tiles.size()) - std::popcount(placed);
        Step step{.orders = left == 0 && isMet ? 1.0 : 0.0, .softDrops = left};
        Stack stack = field;
        const Stack::Column cleared = stack.removeFullRows();
        for (std::size_t index = 0; index < m_tiles.size(); ++index) {
            const Tile& tile = m_tiles[index];
            const std::optional<Piece> piece =
                (placed >> index & 1) == 0 ? tile.after(cleared) : std::nullopt;
            const std::optional<Spin> spin = piece ? spinOf(stack, *piece) : std::nullopt;
            if (!spin)
                continue;
            const int rows = std::popcount(Stack(stack).place(*piece));
            if (m_need == Need::BackToBack && rows % 4 != 0 && *spin == Spin::None)
                continue;
            const int next = explore(tile.addedTo(field), placed | 1U << index,
                                     isMet || meets(*spin, rows, left == 1));
            if (m_steps[next].orders == 0)
                continue;
            step.ways.push_back({tile.type(), next, index});
            step.orders += m_steps[next].orders;
            step.softDrops = std::min(step.softDrops, m_steps[next].softDrops +
                                                          (canFallStraight(stack, *piece) ? 0 : 1));
        }
        m_steps[id] = std::move(step);
        return id;
    }

private:
    /// The T-spin with which it can lock there. Nothing if it cannot.
    std::optional<Spin> spinOf(const Stack& stack, Piece piece)
    {
        const bool rests = std::ranges::any_of(piece.cells(), [&](Point cell) {
            return !stack.isFree({cell.x, cell.y + 1});
        });
        if (!rests)
            return std::nullopt;
        const bool spinMatters = piece.type == Tetromino::T && m_need >= Need::AnyTSpin;
        if (!spinMatters && canFallStraight(stack, piece))
            return Spin::None;
        findLandings(stack, piece.type, m_terms, m_landings);
        const auto found = std::ranges::find(m_landings, piece, &Landing::piece);
        return found == m_landings.end() ? std::nullopt
                                         : std::optional(spinMatters ? found->spin : Spin::None);
    }

    bool meets(Spin spin, int rows, bool isLast) const
    {
        if (m_need == Need::Tetris || m_need == Need::TetrisAtTheEnd)
            return rows == 4 && (isLast || m_need == Need::Tetris);
        if (m_need == Need::AnyTSpin)
            return spin != Spin::None && rows > 0;
        return spin == Spin::Full &&
               rows >= static_cast<int>(m_need) - static_cast<int>(Need::AnyTSpin);
    }

    std::vector<Step>& m_steps;
    std::span<const Tile> m_tiles;
    const Terms& m_terms;
    Need m_need;
    std::unordered_map<std::uint32_t, int> m_known;
    std::vector<Landing> m_landings;
};

/// Deals all queues at once, piece by piece, and follows every way to have played them.
class Orders::Dealer {
public:
    struct Hand {
        int step;
        Tetromino held;
        auto operator<=>(const Hand&) const = default;
    };

    Dealer(const Orders& orders, const std::vector<Queue>& queues)
        : m_orders(orders), m_queues(queues)
    {
        m_hands[0] = {{0, Tetromino::None}};
        if (!queues.empty() && orders.count() > 0)
            deal(0, 0, static_cast<int>(queues.size()));
    }

    std::vector<int> served;

private:
    /// The queues from `first` up to `end` share their first `depth` pieces.
    void deal(int depth, int first, int end)
    {
        const bool isDealtOut = depth == m_queues.front().size();
        if (std::ranges::any_of(m_hands[depth],
                                [&](Hand hand) { return finishes(hand, isDealtOut); })) {
            while (first < end)
                served.push_back(first++);
            return;
        }
        while (first < end && !isDealtOut) {
            const Tetromino type = m_queues[first][depth];
            const auto next = static_cast<int>(
                std::partition_point(m_queues.begin() + first, m_queues.begin() + end,
                                     [&](Queue queue) { return queue[depth] == type; }) -
                m_queues.begin());
            if (take(depth, type))
                deal(depth + 1, first, next);
            first = next;
        }
    }

    /// The last piece may come out of the hold although nothing follows it.
    bool finishes(Hand hand, bool isDealtOut) const
    {
        const Step& step = m_orders.m_steps[hand.step];
        return step.isEnd() ||
               (isDealtOut && std::ranges::any_of(step.ways, [&](Way way) {
                    return way.type == hand.held && m_orders.m_steps[way.step].isEnd();
                }));
    }

    bool take(int depth, Tetromino type)
    {
        std::vector<Hand>& after = m_hands[depth + 1];
        after.clear();
        if (depth == 0 && m_orders.m_hasHold) {
            after.push_back({0, type});
            return true;
        }
        for (const Hand hand : m_hands[depth])
            for (const Way way : m_orders.m_steps[hand.step].ways)
                if (way.type == type || way.type == hand.held)
                    after.push_back({way.step, way.type == type ? hand.held : type});
        std::ranges::sort(after);
        after.erase(std::unique(after.begin(), after.end()), after.end());
        return !after.empty();
    }

    const Orders& m_orders;
    const std::vector<Queue>& m_queues;
    std::array<std::vector<Hand>, Queue::longest + 1> m_hands;
};

Orders::Orders(const Stack& field, std::span<const Tile> tiles, const Terms& terms, Need need)
    : m_hasHold(terms.hasHold)
{
    if (tiles.size() > mostTiles)
        throw Error("a build may have " + std::to_string(mostTiles) + " pieces, and this has " +
                    std::to_string(tiles.size()));
    Explorer(m_steps, tiles, terms, need)
        .explore(field, 0, need == Need::Nothing || need == Need::BackToBack);
}

std::vector<std::size_t> Orders::example() const
{
    std::vector<std::size_t> tiles;
    for (const Step* step = m_steps.data(); !step->ways.empty();) {
        const Way way = std::ranges::min(step->ways, {},
                                         [this](Way one) { return m_steps[one.step].softDrops; });
        tiles.push_back(way.tile);
        step = &m_steps[way.step];
    }
    return tiles;
}

std::vector<int> Orders::served(const SortedQueues& queues) const
{
    return Dealer(*this, queues.all()).served;
}
} // namespace sf::perfect
