#pragma once

#include "coach/modern/judges.h"

#include <deque>

namespace sf::modern {
/// One endless series of self-played Modern games, which yields a training example for each move.
/// For a fight there are two boards, which move in turn and attack each other.
class SparringTable {
public:
    struct Turn {
        Patterns patterns;
        float target = 0;
        float gain = 0; ///< Over par.
        bool toppedOut = false;
    };

    /// A rough game has garbage and blunders, as people's games do.
    SparringTable(Skill skill, std::uint64_t seed, bool rough);

    /// The target is the worth of the best move. `guidance` is how much holes count against one,
    /// beside the network's opinion.
    Turn play(const ValueNetwork& network, float guidance);

private:
    struct Side {
        Situation situation;
        std::deque<Tetromino> queue; ///< Up to the end of a bag.
        int hole = 0;
        std::deque<int> attacks; ///< The rows of each that is waiting, oldest first.
        int arriving = 0;        ///< Sent since this side last moved.
    };

    Turn play(const Judge& judge, float guidance);
    Horizon horizonOf(int count);
    void goOn(bool cleared);
    /// Shows the holes of the rows that have risen, and takes in what the other side has sent.
    void receive();
    void raise(int rows);
    void newGame();

    Skill m_skill;
    const ModernRules* m_rules;
    Random m_random;
    bool m_rough;
    Side m_side; ///< Whose turn it is.
    Side m_other;
    MoveFinder m_finder;
};
} // namespace sf::modern
