#pragma once

#include "history/timeline.h"

namespace sf {
enum class Technique : std::uint8_t { Taps, Das };

/// A "hand" is how a Classic player moves pieces and how fast they react. The coach advises only
/// moves that this hand can make.
struct Hand {
    static constexpr int slowestHertz = 8;
    static constexpr int fastestHertz = 30;
    static constexpr int slowestReaction = 60;

    int tapHertz = 12;
    Technique technique = Technique::Taps;
    int reaction = 0;        ///< The frames of a piece in which the next one has not been read yet.
    bool plainMoves = false; ///< No tucks, spins or quick taps.
    bool quickTaps = false;  ///< With DAS, a fresh press may closely follow an automatic shift.

    bool usesQuickTaps() const { return technique == Technique::Das && quickTaps && !plainMoves; }

    /// Resets the settings that its technique ignores, so that hands which play alike are equal.
    Hand essentials() const
    {
        return {technique == Technique::Das ? Hand().tapHertz : tapHertz, technique, reaction,
                plainMoves, usesQuickTaps()};
    }

    bool operator==(const Hand&) const = default;
};

/// How a piece gets to its place.
enum class Manoeuvre : std::uint8_t { Drop, Tuck, Spin };
Manoeuvre manoeuvreOf(const Memory& board, Piece placement);

struct HandGuess {
    Technique technique = Technique::Taps;
    int tapHertz = 0;            ///< Only for taps.
    std::optional<int> reaction; ///< Nothing if too few pieces were adjusted to tell.
};

/// The hand with what a guess knows of it.
Hand withGuess(Hand hand, HandGuess guess);

/// The player's hand, and whether it may be guessed from their games.
struct HandChoice {
    Hand usual{.reaction = 18};
    bool guesses = true;

    /// The hand that a console game shows, or a finished game that was played in another way than
    /// the usual one. Nothing if the player has set their own.
    std::optional<Hand> shownIn(const Timeline& timeline) const;

    /// The hand for which a game is judged.
    Hand handFor(const Timeline& timeline) const { return shownIn(timeline).value_or(usual); }

    bool operator==(const HandChoice&) const = default;
};

/// How the pieces of a Classic game were moved. Nothing if too few went far enough to tell.
std::optional<HandGuess> guessHand(const History& history);
/// The technique of most of the games, the middle rate among those that were tapped, and the middle
/// reaction.
std::optional<HandGuess> usualHand(std::vector<HandGuess> games);
} // namespace sf
