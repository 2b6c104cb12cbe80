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

    /// In a match between equals, those of the player to move, if their line has this value.
    virtual double logOddsOfWinning(float /*value*/) const { return 0; }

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

/// For a match, in rows sent over par. What is on its way in counts through the danger and the
/// work that it brings.
class FightJudge final : public Judge {
public:
    explicit FightJudge(const ValueNetwork& network, Instructions instructions = bestInstructions())
        : m_network(network), m_instructions(instructions)
    {}

    /// Lets the judge see the other board, so that an attack which could end the round is worth
    /// more.
    void face(const Situation& opponent, const Horizon& horizon);

    double logOddsOfWinning(float value) const override;

    float gainOf(const Situation& before, const Placement& move, const LockScore& score,
                 const Situation& after) const override;
    float prospectOf(const Situation& situation, const Horizon& horizon) const override;

private:
    const ValueNetwork& m_network;
    Instructions m_instructions;
    float m_opponentValue = 0;
    std::array<float, 20> m_harm{}; ///< By the rows sent: what they do beyond their usual worth.
};

/// The rows of an attack that are left after it has cancelled what was waiting.
inline int rowsSent(const Situation& before, const LockScore& score)
{
    return score.feat.rows == 0 ? 0 : std::max(score.attack() - before.waiting, 0);
}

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
