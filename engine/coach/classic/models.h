#pragma once

#include "coach/classic/adjustments.h"
#include "coach/classic/lookahead.h"
#include "coach/instructions.h"

namespace sf {
struct Network;

/// Classic, judged by the network in points over par.
class ClassicModel {
public:
    static constexpr int depth = 3;

    ClassicModel(const Network& network, Instructions instructions)
        : m_network(network), m_instructions(instructions)
    {}

    static void placements(const SearchNode& node, Tetromino type, std::vector<Piece>& result);
    static SearchNode after(const SearchNode& node, Piece placement);
    ByPiece evaluate(const SearchNode& node) const;
    /// The chance of topping out, by the piece to place next.
    ByPiece risks(const SearchNode& node) const;

    static Adjustments adjust(const SearchNode& node, std::span<const Piece> placements,
                              std::span<const ByPiece> values)
    {
        return chooseAdjustments(node.board, node.outlook, placements, values);
    }

    static float topOut(const SearchNode& node) { return -node.outlook.stake(); }

private:
    const Network& m_network;
    Instructions m_instructions;
};

} // namespace sf
