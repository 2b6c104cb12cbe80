#pragma once

#include "coach/hash_index.h"
#include "coach/modern/judges.h"

namespace sf::modern {
struct Line {
    std::vector<Placement> moves;
    float value = std::numeric_limits<float>::lowest();
    bool topsOut = false; ///< Whether no line gets through the pieces in view.
};

/// Searches the pieces in view, keeping only the most promising situations after each.
class Beam {
public:
    struct Effort {
        std::size_t width = 60;
        int depth = Horizon::longest;
    };

    Beam(const Judge& judge, const Situation& root, const Horizon& horizon, MoveFinder finder)
        : m_judge(judge), m_root(root), m_horizon(horizon), m_finder(std::move(finder))
    {}

    /// The best line that begins with one of `firstMoves`. It has no moves if it was cancelled.
    Line search(std::span<const Placement> firstMoves, Effort effort,
                const std::function<bool()>& isCancelled);
    /// The first moves of the last search, those that lasted longest in it first.
    std::vector<Placement> favourites() const;
    /// What a given line is worth, on the same scale.
    float valueOf(std::span<const Placement> moves) const;

private:
    struct Node {
        Situation situation;
        Placement move;
        std::uint32_t parent; ///< In the layer before.
        float gained;
        float prospect;
        float value;
    };

    /// The weight of a gain that lies this many pieces ahead.
    float weightAt(std::size_t depth) const;
    void addChild(const Node& parent, std::uint32_t parentIndex, const Placement& move,
                  float weight);
    void keepBest(std::size_t width);

    const Judge& m_judge;
    Situation m_root;
    Horizon m_horizon;
    MoveFinder m_finder;
    std::vector<std::vector<Node>> m_layers; ///< Each with its best first.
    std::vector<Node> m_children;
    HashIndex m_seen;
    std::vector<Node> m_firstMoves; ///< All of them, best first.
};
} // namespace sf::modern
