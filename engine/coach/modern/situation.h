#pragma once

#include "coach/choices.h"
#include "coach/modern/srs_search.h"
#include "rules/modern/scoring.h"

#include <utility>

namespace sf::modern {
/// What a player knows besides the board: the rules, and the pieces from the falling one on.
struct Horizon {
    static constexpr int longest = maxPreviews + 2;

    std::array<Tetromino, longest> pieces{};
    int count = 0;
    unsigned bag = 0; ///< What the bag holds after them, as bits. None if a new one begins.

    const ModernRules* rules = &quarterTurnRules;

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
    Streaks streaks;
    bool digs = false;           ///< Whether it is a dig race.
    bool fights = false;         ///< Whether it is a match.
    std::uint8_t garbage = 0;    ///< In a dig race or a match, the rows of it on the board.
    std::uint8_t waiting = 0;    ///< Rows of attack that have not risen yet.
    std::uint8_t travelling = 0; ///< Those of them that are too new to rise with the next lock.
    /// Rows that have risen during the search. Nobody knows their holes, so they are kept out of
    /// the stack, and count only as height.
    std::uint8_t risen = 0;
    /// The lines that end the game; in a dig race only garbage counts. 255 if that is far off.
    std::uint8_t linesLeft = 255;

    /// Locks a piece, and says what it did. `feat.rows` counts from the floor.
    LockScore play(const Placement& placement, const Horizon& horizon)
    {
        if (placement.usesHold) {
            const bool wasEmpty = hold == Tetromino::None;
            hold = horizon.at(next);
            next += wasEmpty ? 1 : 0;
        }
        ++next;
        const std::uint64_t rows = stack.place(placement.piece);
        const int due = waiting - std::exchange(travelling, 0);
        if (rows == 0) {
            streaks.combo = 0;
            const int rising = std::min<int>(due, horizon.rules->garbage.mostAtOnce);
            waiting -= rising;
            risen += rising;
            return {{.spin = placement.spin}};
        }
        const int dug = std::popcount(rows & ((Stack::Column{1} << garbage) - 1));
        const LockScore score = scoreLock(
            streaks, {rows, placement.spin, stack.height() + risen == 0, dug > 0}, *horizon.rules);
        forgetChainLength(*horizon.rules);
        if (linesLeft != 255)
            linesLeft -= std::min<int>(linesLeft, digs ? dug : std::popcount(rows));
        garbage -= dug;
        if (waiting > 0)
            waiting -= std::min<int>(waiting, score.attack());
        return score;
    }

    /// Where a piece starts, measured against the stack without the risen rows.
    Piece startOf(Tetromino type, const ModernRules& rules) const
    {
        constexpr int outOfTheWay = 17;
        const Piece spawned = srs::spawned(type, rules.headroom);
        return risen == 0 || stack.height() + risen <= outOfTheWay
                   ? spawned
                   : spawned.moved(0, std::min<int>(risen, outOfTheWay));
    }

    bool blocks(Tetromino type, const ModernRules& rules) const
    {
        return !stack.fits(startOf(type, rules));
    }

    /// Where the length of a back-to-back chain earns nothing, the search can merge more lines
    /// without it.
    void forgetChainLength(const ModernRules& rules)
    {
        if (!rules.attack.surges && !rules.attack.bonusGrows)
            streaks.chain = std::min<int>(streaks.chain, 1);
    }

    bool operator==(const Situation&) const = default;
};

/// Lists what can be done next, with and without the hold.
class MoveFinder {
public:
    explicit MoveFinder(Gravity gravity = Gravity::Light,
                        Instructions instructions = bestInstructions())
        : m_gravity(gravity), m_instructions(instructions)
    {}

    /// Empty after a top-out. Placements that could only do harm are left out. It is good until
    /// the next call.
    const std::vector<Placement>& movesIn(const Situation& situation, const Horizon& horizon);

private:
    void add(const Situation& situation, Tetromino type, bool usesHold, const ModernRules& rules);

    Gravity m_gravity;
    Instructions m_instructions;
    std::vector<Landing> m_landings;
    std::vector<Placement> m_moves;
};
} // namespace sf::modern
