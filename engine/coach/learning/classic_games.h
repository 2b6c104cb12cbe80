#pragma once

#include "coach/classic/forecast.h"
#include "coach/classic/network.h"
#include "core/random.h"

namespace sf {
/// One endless series of self-played games, which yields a training example for each move.
class PracticeTable {
public:
    struct Turn {
        Features features;

        struct {
            int piece;
            float points;
            float risk;
        } target;

        int rows = 0;
        bool toppedOut = false;
    };

    /// A clumsy player makes the boards that people do, and the coach has to judge.
    PracticeTable(std::uint64_t seed, bool clumsy);

    /// The target is the worth of the best first plan, averaged over the pieces that may be shown
    /// as the next. `guidance` is how much tidiness counts in a choice, beside the network.
    Turn play(const Network& network, float guidance);

private:
    /// What the network makes of one placement.
    struct Outcome {
        float gain = 0;
        float stake = 0;
        Units<Network::outputs> points;
        Units<Network::outputs> risk;
    };

    void valuePlacements(const Network& network, float guidance);
    int place(Piece placement);
    int drawAfter(int previous);
    void newGame();
    void newCourse();

    Random m_random;
    int m_blundersPerThousand;
    BitBoard m_board;
    Course m_course;
    Outlook m_outlook;
    int m_piece = 0;
    std::vector<Piece> m_placements;
    std::vector<Outcome> m_outcomes;
    std::vector<ByPiece> m_values;
};
} // namespace sf
