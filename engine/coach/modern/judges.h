#pragma once

#include "coach/modern/value_network.h"

namespace sf::modern {
/// What a mode rewards. A line of play is worth the gains of its moves, and then the prospect of
/// the situation that it leaves.
class Judge {
public:
    virtual ~Judge() = default;

    virtual float gainOf(const Situation& before, const Placement& move, const LockScore& score,
                         const Situation& after) const = 0;
    virtual float prospectOf(const Situation& situation, const Horizon& horizon) const = 0;

    virtual float discount() const { return ValueNetwork::discount; }

    /// The prospect of a game that is lost.
    static constexpr float topOut = -40;
};

/// In rows of attack over par. It can play for score instead, at `pointsPerRow`.
class AttackJudge final : public Judge {
public:
    static constexpr float par = 0.7F;
    static constexpr float pointsPerRow = 300;

    struct Manner {
        bool playsForScore = false;
        bool spins = true; ///< A gentler opponent sees nothing in a T-spin.
        /// The height above which a stack is held against it, where garbage or gravity is a danger.
        int safeHeight = srs::rows;
        Instructions instructions = bestInstructions();
    };

    AttackJudge(const ValueNetwork& network, Manner manner) : m_network(network), m_manner(manner)
    {}

    float gainOf(const Situation& before, const Placement& move, const LockScore& score,
                 const Situation& after) const override;
    float prospectOf(const Situation& situation, const Horizon& horizon) const override;

private:
    const ValueNetwork& m_network;
    Manner m_manner;
};

/// In pieces saved against par.
class DigJudge final : public Judge {
public:
    static constexpr float piecesPerRow = 2.2F;

    explicit DigJudge(const ValueNetwork& network, Instructions instructions = bestInstructions())
        : m_network(network), m_instructions(instructions)
    {}

    float gainOf(const Situation& before, const Placement& move, const LockScore& score,
                 const Situation& after) const override;
    float prospectOf(const Situation& situation, const Horizon& horizon) const override;

private:
    const ValueNetwork& m_network;
    Instructions m_instructions;
};

/// In key presses saved. A messy stack is charged the presses that it will take to put right.
class SprintJudge final : public Judge {
public:
    /// With the hard drop.
    static constexpr float keysPerPiece = 3;

    static int keysFor(const Stack& stack, const Placement& move);

    float gainOf(const Situation& before, const Placement& move, const LockScore& score,
                 const Situation& after) const override;
    float prospectOf(const Situation& situation, const Horizon& horizon) const override;

    float discount() const override { return 1; }
};
} // namespace sf::modern
