#pragma once

#include "formats/tetrio/tetrio_run.h"
#include "rules/modern/garbage.h"
#include "rules/modern/scoring.h"

#include <deque>

namespace sf::tetrio {
/// Rounds down, or up with the chance of the fraction.
int roundedAtRandom(double rows, garbage::Queue& dice);

/// The climb of Quick Play. The altitude, and a "streak" that grows while the player keeps garbage
/// out, decide how large each attack is, when it arrives and where its holes are.
class QuickPlay {
public:
    /// From here on, rows rise that cannot be cleared.
    static constexpr int lastFrame = 28'800;
    /// From here on, bags have a piece of five cells.
    static constexpr int highestStreak = 39;

    QuickPlay(const Options& options, const Memory& board, garbage::Queue& queue,
              garbage::HoleQuirks& holes);

    int streak() const { return m_streak; }

    /// The pieces that follow the usual seven in a bag.
    std::vector<Tetromino> extraPieces(Random& random) const;

    void receive(const Input& attack, int frame);
    void noteKnockout();

    // The steps of a lock, in their order.
    void noteLock(Piece piece, const Clear& clear, int frame);
    void noteAttack(int cancelled, int sent);
    void noteSpecialClear(Piece piece, const Clear& clear, int frame);

    void notePerfectClear() { m_streak += 3; }

    void noteGarbageTaken(int frame) { m_staleFrom = frame; }

    void noteRowRisen(int frame) { ease(3, frame); }

    /// Each of these two puts attacks in the queue, and gives their rows.
    int releaseParts(int frame);
    int releaseAttacks(int frame);
    void climb(int frame);

private:
    struct Attack {
        int rows;
        int delay;
        int sender = 0;
        int frame = 0; ///< On which a part of a large attack is released.
    };

    int rank() const { return static_cast<int>(m_rank); }

    double ceiling() const;
    void ease(int amount, int frame);
    void award(int rows, bool wereSent);
    int release(const Attack& attack, int frame);
    void followRank(int frame);
    int chooseHole(std::optional<int> last);

    const Options& m_options;
    const Memory& m_board;
    garbage::Queue& m_queue;
    garbage::HoleQuirks& m_holes;
    std::vector<Attack> m_arrived; ///< On this frame.
    std::deque<Attack> m_parts;
    double m_altitude = 0;
    double m_experience = 0;
    double m_bonus = 0; ///< Altitude that has been earned and not climbed yet.
    double m_rank = 1;
    int m_floor = 0;
    int m_grace = 0;
    int m_streak = 0;
    int m_fatigue = 0;
    bool m_wasPromoted = false;
    int m_hitOn = 0;
    int m_staleFrom = 0;
    int m_shieldedUntil = 0;
    int m_windsUpUntil = 0;
    /// The latest columns of spins by S or Z, of spins by L or J, and of tetrises.
    std::array<std::vector<int>, 3> m_columns;
    std::deque<Tetromino> m_skewSpins; ///< The latest six by an S or a Z.
};
} // namespace sf::tetrio
