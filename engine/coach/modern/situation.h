#pragma once

#include "coach/choices.h"
#include "coach/modern/srs_search.h"

namespace sf::modern {
/// The pieces that a player can see or work out, from the falling one on.
struct Horizon {
    static constexpr int longest = maxPreviews + 2;

    std::array<Tetromino, longest> pieces{};
    int count = 0;
    unsigned bag = 0; ///< What the bag holds after them, as bits. None if a new one begins.

    Tetromino at(int index) const { return index < count ? pieces[index] : Tetromino::None; }

    /// How many pieces from `from` on come before a `type`. Past the known ones, it is
    /// `longest` more than the number to expect.
    int distanceTo(Tetromino type, int from) const
    {
        for (int index = from; index < count; ++index)
            if (pieces[index] == type)
                return index - from;
        const int left = std::popcount(bag);
        return longest + std::max(count - from, 0) +
               ((bag >> indexOf(type) & 1) != 0 ? (left - 1) / 2 : left + 3);
    }
};

/// A Modern game between two pieces, as far as the coach's search follows it.
struct Situation {
    Stack stack;
    Tetromino hold = Tetromino::None;
    std::uint8_t next = 0; ///< The index in the horizon of the piece that is about to fall.
    std::uint8_t combo = 0;
    bool backToBack = false;
    bool digs = false;        ///< Whether it is a dig race.
    std::uint8_t garbage = 0; ///< In a dig race, the rows of it on the board.
    /// The lines that end the game; in a dig race only garbage counts. 255 if that is far off.
    std::uint8_t linesLeft = 255;

    /// Locks a piece, and says what it did. `feat.rows` counts from the floor.
    Feat play(const Placement& placement, const Horizon& horizon)
    {
        if (placement.usesHold) {
            const bool wasEmpty = hold == Tetromino::None;
            hold = horizon.at(next);
            next += wasEmpty ? 1 : 0;
        }
        ++next;
        Feat feat{.rows = stack.place(placement.piece), .spin = placement.spin};
        if (feat.rows == 0) {
            combo = 0;
            return feat;
        }
        const int rows = std::popcount(feat.rows);
        const bool difficult = rows == 4 || feat.spin != Spin::None;
        feat.backToBack = difficult && backToBack;
        feat.combo = combo;
        feat.perfect = stack.height() == 0;
        combo += combo < 255 ? 1 : 0;
        backToBack = difficult;
        const int dug = std::popcount(feat.rows & ((Stack::Column{1} << garbage) - 1));
        if (linesLeft != 255)
            linesLeft -= std::min<int>(linesLeft, digs ? dug : rows);
        garbage -= dug;
        return feat;
    }

    bool operator==(const Situation&) const = default;
};

/// Lists what can be done next, with and without the hold.
class MoveFinder {
public:
    explicit MoveFinder(Gravity gravity = Gravity::Light,
                        Instructions instructions = bestInstructions(),
                        Headroom headroom = Headroom::Standard)
        : m_gravity(gravity), m_instructions(instructions), m_headroom(headroom)
    {}

    /// Empty after a top-out. Placements that could only do harm are left out. It is good until
    /// the next call.
    const std::vector<Placement>& movesIn(const Situation& situation, const Horizon& horizon);

private:
    void add(const Stack& stack, Tetromino type, bool usesHold);

    Gravity m_gravity;
    Instructions m_instructions;
    Headroom m_headroom;
    std::vector<Landing> m_landings;
    std::vector<Placement> m_moves;
};
} // namespace sf::modern
