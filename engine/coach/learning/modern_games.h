#pragma once

#include "coach/modern/judges.h"

#include <deque>

namespace sf::modern {
/// One endless series of self-played Modern games, which yields a training example for each move.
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
    Turn play(const Judge& judge, float guidance);
    Horizon horizonOf(int count);
    void goOn(bool cleared);
    void raise(int rows);
    void newGame();

    Skill m_skill;
    Random m_random;
    bool m_rough;
    Situation m_situation;
    std::deque<Tetromino> m_queue; ///< Up to the end of a bag.
    int m_hole = 0;
    MoveFinder m_finder;
};
} // namespace sf::modern
