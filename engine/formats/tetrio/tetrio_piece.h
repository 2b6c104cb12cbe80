#pragma once

#include "formats/tetrio/tetrio_run.h"

namespace sf::tetrio {
/// The piece in play, whose height is a real number, with the counters that decide when it locks.
class FallingPiece {
public:
    FallingPiece(Tetromino type, const Memory& board, const Options& options)
        : m_board(&board), m_options(&options), m_type(type), m_x(type == Tetromino::O ? 4 : 3)
    {}

    Piece pose() const { return poseAt(m_turn, m_x, m_y); }

    bool fits() const { return fitsAt(m_turn, m_x, m_y); }

    /// Lifts a piece that does not fit until it does. False if it never does.
    bool liftClear();
    /// Goes up a row if garbage has risen into it. False if it still does not fit.
    bool makeWay();
    bool shift(int direction);
    /// By clockwise quarter turns. Gives the spin that it makes, or nothing if it cannot turn.
    std::optional<Spin> rotate(int quarters);
    /// Falls by at most one row. False if the stack is in the way.
    bool sink(double rows);

    /// Moves on the ground no longer put off its lock.
    bool isSpent() const { return m_resets >= m_options->lockResets; }

    bool isGrounded() const { return !fitsAt(m_turn, m_x, m_y - 1); }

    /// Gravity that punishes turning on the spot for too long.
    double stallingGravity() const
    {
        return 0.5 * std::max(m_spins - m_options->lockResets - 15, 0.0);
    }

    /// Adds time on the ground. True once it has had enough.
    bool restFor(double frames) { return (m_rest += frames) > m_options->lockTime || isSpent(); }

    /// Call this after each shift or turn.
    void renewRest() { m_rest = isSpent() ? m_rest : 0; }

private:
    Piece poseAt(int turn, int x, double y) const;

    bool fitsAt(int turn, int x, double y) const
    {
        return y > -4 && y < 44 && m_board->fits(poseAt(turn, x, y));
    }

    const Memory* m_board;
    const Options* m_options;
    Tetromino m_type;
    int m_turn = 0;
    int m_x;            ///< Of its box's left column.
    double m_y = 22.04; ///< Of its box's top row, counting upwards.
    double m_lowest = 22;
    double m_rest = 0;
    int m_resets = 0;
    int m_spins = 0; ///< Turns since it was last at a new lowest row.
    int m_turns = 0;
};
} // namespace sf::tetrio
