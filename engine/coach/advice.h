#pragma once

#include "coach/choices.h"
#include "coach/hand.h"
#include "coach/instructions.h"

#include <functional>
#include <memory>

namespace sf {
class Advisor;
struct Network;

/// What an advisor's values and losses measure.
enum class ValueUnit : std::uint8_t {
    Points, ///< To the end of the game.
    Tidiness,
    Attack, ///< Rows of it, over the next fifty pieces or so.
    Score,  ///< Points, over the same.
    Pieces, ///< Minus those that the race will still take.
    Keys,   ///< Minus the presses that it will still take.
};

/// Whether a tenth of the unit is worth showing.
constexpr bool isSmall(ValueUnit unit)
{
    return unit == ValueUnit::Attack || unit == ValueUnit::Pieces || unit == ValueUnit::Keys;
}

struct CoachSettings {
    static constexpr int slowestHertz = 8;
    static constexpr int fastestHertz = 30;
    static constexpr int slowestReaction = 60;

    int tapHertz = 12;           ///< For Classic. Other rules are played as fast as they allow.
    std::optional<int> endLines; ///< The line count at which the game is held to end.
    Instructions instructions = bestInstructions();
    // The rest of the hand, for Classic.
    Technique technique = Technique::Taps;
    int reaction = 0;        ///< The frames of a piece in which the next one has not been read yet.
    bool plainMoves = false; ///< No tucks, spins or quick taps.
    bool operator==(const CoachSettings&) const = default;
};

struct Suggestion {
    Placement placement;
    /// In the advisor's unit. For Classic, the points expected from here on.
    double value = 0;
    /// Each frame's buttons, from the next frame until the piece comes to rest.
    std::vector<Buttons> buttons;
    Manoeuvre manoeuvre = Manoeuvre::Drop;
    /// Where the coach expects the pieces in view to go after it, each on the board that is left.
    std::vector<Placement> line;
};

/// What to do before the next piece has been read, and then for each that it may be.
struct FirstPlan {
    Piece aim;
    std::array<Piece, tetrominoCount> adjustments;
};

struct Question {
    int count = 1; ///< How many suggestions are wanted.
    bool nextIsKnown = true;
    /// A placement that is to be valued as carefully as the best, even if it is out of reach.
    std::optional<Placement> played;
    /// Is asked throughout the search. Once it says yes, the search stops and gives no advice.
    std::function<bool()> isCancelled = [] { return false; };
    /// The advice is for a piece at its spawn, or about to spawn, and counts on the next being read
    /// when it shows, and on a direction being held beforehand.
    bool coversSpawn = false;
    /// The typed piece that the spawn will bring into view, if the dealer is not to choose it.
    std::optional<Tetromino> revealed;
    int previews = maxPreviews; ///< The most that may be looked at, if the next is known at all.
    RivalSkill skill = RivalSkill::Full; ///< In Modern, how well the coach is to play.
};

struct Advice {
    std::vector<Suggestion> best; ///< Best first. Empty when the piece has nowhere to go.
    double playedValue = 0;
    ValueUnit unit = ValueUnit::Points;
    std::optional<FirstPlan> firstPlan; ///< While the hand has still to react.
    Buttons beforeSpawn;                ///< The direction to hold as the piece spawns.
    /// What the next piece is worth beyond an average one. Given along with `playedValue`.
    double luck = 0;
    std::vector<Placement> playedLine; ///< The best that could follow what was played.
};

/// Finds the best placements from what a player can see: never the generator or a hidden piece.
class Coach {
public:
    /// The network must outlive the coach.
    Coach(const Network& network, const CoachSettings& settings)
        : m_network(&network), m_settings(settings)
    {}

    /// Between two pieces, the advice is for the one that is about to spawn.
    Advice advise(const GameState& from, const Question& asked = {}) const;

    const CoachSettings& settings() const { return m_settings; }

    Coach withSettings(const CoachSettings& settings) const { return {*m_network, settings}; }

    int tapInterval(const Setup& setup) const;
    std::unique_ptr<const Advisor> advisorFor(const Setup& setup) const;
    /// Whether buttons matter before a piece spawns, so that advice is best asked for then.
    bool preparesSpawn(const Setup& setup) const;

private:
    const Network* m_network;
    CoachSettings m_settings;
};

/// Whether the piece can be moved on the next frame.
bool isSteerable(const GameState& state);
} // namespace sf
