#pragma once

#include "coach/perfect/tiles.h"

namespace sf::perfect {
/// What an order has to have, to count.
enum class Need : std::uint8_t {
    Nothing,
    Tetris,
    TetrisAtTheEnd,
    AnyTSpin,
    TSpinSingle,
    TSpinDouble,
    TSpinTriple,
    BackToBack
};
inline constexpr std::array needWords{"nothing", "tetris", "tetris-end", "tsm",
                                      "tss",     "tsd",    "tst",        "b2b"};

/// Queues of one length, sorted so that those which begin alike stand together.
class SortedQueues {
public:
    explicit SortedQueues(std::vector<Queue> queues);

    const std::vector<Queue>& all() const { return m_queues; }

private:
    std::vector<Queue> m_queues;
};

/// The orders in which a set of tiles can be placed.
class Orders {
public:
    static constexpr std::size_t mostTiles = 30;

    /// Throws `Error` if there are too many to keep.
    Orders(const Stack& field, std::span<const Tile> tiles, const Terms& terms, Need need);

    double count() const { return m_steps.front().orders; }

    /// In the order that has the fewest.
    int softDrops() const { return m_steps.front().softDrops; }

    /// One of them, as places among the tiles. Empty if there is none.
    std::vector<std::size_t> example() const;
    /// The places of the queues that can play one of the orders, rising.
    std::vector<int> served(const SortedQueues& queues) const;

private:
    struct Way {
        Tetromino type;
        int step;
        std::size_t tile;
    };

    /// Some of the tiles have been placed. Only ways on that can be finished are kept.
    struct Step {
        std::vector<Way> ways;
        double orders = 0;
        int softDrops = 0;

        bool isEnd() const { return ways.empty() && orders > 0; }
    };

    class Explorer;
    class Dealer;

    std::vector<Step> m_steps;
    bool m_hasHold;
};
} // namespace sf::perfect
