#pragma once

#include "coach/classic/bit_board.h"
#include "coach/classic/outlook.h"

#include <vector>

namespace sf {
/// A board in the search, with what was gained on the way to it.
struct SearchNode {
    BitBoard board;
    Outlook outlook;
    float gained = 0;
};

/// Looks ahead over pieces that are not known yet. A `Model` supplies the rules and the evaluator:
///
///     void placements(const SearchNode&, Tetromino, std::vector<Piece>&) const;
///     SearchNode after(const SearchNode&, Piece) const;
///     ByPiece evaluate(const SearchNode&) const;   // Still to gain, by the piece to place next.
///     float topOut(const SearchNode&) const;
///
/// If not every placement stays in reach until the piece after it is known, it also supplies:
///
///     Adjustments adjust(const SearchNode&, span<const Piece>, span<const ByPiece>) const;
template <typename Model>
class Search {
public:
    static constexpr int maxDepth = 3;

    explicit Search(const Model& model) : m_model(model) {}

    /// The worth of a node when `piece` is to be placed next, looking `depth` placements ahead.
    /// Each of them is chosen knowing the piece after it, as a player would choose.
    float worth(const SearchNode& node, Tetromino piece, int depth)
    {
        if (node.outlook.finished())
            return node.gained;
        if (depth == 0)
            return node.gained + m_model.evaluate(node)[indexOf(piece)];
        std::vector<Child>& children = m_children[depth - 1];
        expand(node, piece, children);
        if (children.empty())
            return node.gained + m_model.topOut(node);
        float total = 0;
        for (const Tetromino next : tetrominoes)
            total += pieceOdds[indexOf(piece)][indexOf(next)] * best(children, next, depth);
        return total;
    }

private:
    struct Child {
        SearchNode node;
        ByPiece worth;
    };

    /// By depth: how many placements are looked into, and how far behind the first they may be.
    static constexpr std::array<int, maxDepth + 1> beamWidth{0, 1, 2, 2};
    static constexpr float beamMargin = 60;

    void expand(const SearchNode& node, Tetromino piece, std::vector<Child>& children)
    {
        m_model.placements(node, piece, m_placements);
        children.clear();
        for (const Piece placement : m_placements) {
            Child child{m_model.after(node, placement), {}};
            if (!child.node.outlook.finished())
                child.worth = m_model.evaluate(child.node);
            for (float& value : child.worth)
                value += child.node.gained;
            children.push_back(child);
        }
        if constexpr (requires { &Model::adjust; })
            if (node.outlook.reaction > 0 && !children.empty())
                keepAdjustments(node, children);
    }

    void keepAdjustments(const SearchNode& node, std::vector<Child>& children)
    {
        m_values.clear();
        for (const Child& child : children)
            m_values.push_back(child.worth);
        auto chosen = m_model.adjust(node, m_placements, m_values);
        std::ranges::sort(chosen);
        const auto kept = std::unique(chosen.begin(), chosen.end()) - chosen.begin();
        for (int index = 0; index < kept; ++index)
            children[index] = children[chosen[index]];
        children.resize(kept);
    }

    float best(std::vector<Child>& children, Tetromino next, int depth)
    {
        const auto estimate = [&](const Child& child) { return child.worth[indexOf(next)]; };
        const float leader = estimate(*std::ranges::max_element(children, {}, estimate));
        if (depth == 1)
            return leader;
        float result = std::numeric_limits<float>::lowest();
        for (int rank = 0; rank < std::min<int>(beamWidth[depth], children.size()); ++rank) {
            Child& child = *std::ranges::max_element(children, {}, estimate);
            if (estimate(child) < leader - beamMargin)
                break;
            child.worth[indexOf(next)] = std::numeric_limits<float>::lowest();
            result = std::max(result, worth(child.node, next, depth - 1));
        }
        return result;
    }

    const Model& m_model;
    std::vector<Piece> m_placements;
    std::vector<ByPiece> m_values;
    std::array<std::vector<Child>, maxDepth> m_children;
};
} // namespace sf
