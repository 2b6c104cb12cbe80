#pragma once

#include "coach/choices.h"
#include "coach/hand.h"
#include "coach/instructions.h"
#include "core/position.h"

#include <functional>
#include <memory>

namespace sf {
class Advisor;
class Timeline;
struct Network;

/// What an advisor's values and losses measure.
enum class ValueUnit : std::uint8_t {
    Points, ///< To the end of the game.
    Tidiness,
    Attack, ///< Rows of it, over the next fifty pieces or so.
    Score,  ///< Points, over the same.
    Pieces, ///< Minus those that the race will still take.
    Keys,   ///< Minus the presses that it will still take.
    Chance, ///< Of winning the round, in per cent.
};

/// Whether a tenth of the unit is worth showing.
constexpr bool isSmall(ValueUnit unit)
{
    return unit == ValueUnit::Attack || unit == ValueUnit::Pieces || unit == ValueUnit::Keys ||
           unit == ValueUnit::Chance;
}

/// Rises whenever the coach's verdicts change, so that stored reviews are made afresh.
inline constexpr int coachVersion = 4;

struct CoachSettings {
    Hand hand;                   ///< For Classic. Other rules are played as fast as they allow.
    std::optional<int> endLines; ///< The line count at which the game is held to end.
    Instructions instructions = bestInstructions();
    const Network* network = nullptr; ///< For Classic, in place of the shipped one.
};

struct Suggestion {
    Placement placement;
    /// In the advisor's unit. For Classic, the points expected from here on.
    double value = 0;
    /// Each frame's buttons, from the next frame until the piece comes to rest. The first has
    /// `Button::Precharged` if its direction should have been down as the piece spawned.
    std::vector<Buttons> buttons;
    Manoeuvre manoeuvre = Manoeuvre::Drop;
    /// Where the coach expects the pieces in view to go after it, each on the board that is left.
    std::vector<Placement> line;
    bool needsQuickTap = false;
    bool isTight = false; ///< It fails if the inputs come two frames late.
};

/// What to do before the next piece has been read, and then for each that it may be.
struct FirstPlan {
    Piece aim;
    std::array<Piece, tetrominoCount> adjustments;
};

/// The best placement depends only on the position, the hand and what can be seen. How many are
/// asked for, and what was played, never change it.
struct Question {
    /// For the start of a position, whose previews are known only as far as they were typed.
    static Question about(const Position& position, int count = 1);
    int count = 1; ///< How many suggestions are wanted.
    bool nextIsKnown = true;
    /// A placement that is to be valued as carefully as the best, even if it is out of reach.
    std::optional<Placement> played;
    /// Is asked throughout the search. Once it says yes, the search stops and gives no advice.
    std::function<bool()> isCancelled = [] { return false; };
    /// Asked between two pieces: the preview that the spawn will bring, to be read when it shows.
    std::optional<Tetromino> revealed;
    int previews = maxPreviews; ///< The most that may be looked at, if the next is known at all.
    CoachSkill skill = CoachSkill::Full; ///< In Modern, how well the coach is to play.
    std::optional<GameState> opponent;   ///< In a match, the other board on the same frame.
    /// Advice for a person prefers a move with frames to spare. The coach's own games need none.
    bool leavesRoom = true;
    /// In a match, a played move that a quick look finds nothing against may be given as the best.
    bool acceptsAtAGlance = false;
};

struct Advice {
    std::vector<Suggestion> best; ///< Best first. Empty when the piece has nowhere to go.
    double playedValue = 0;
    /// In a match, what the played move would lose between equal players. Grades go by this.
    std::optional<double> lossBetweenEquals;
    ValueUnit unit = ValueUnit::Points;
    std::optional<FirstPlan> firstPlan; ///< While the hand has still to react.
    int horizon = 0; ///< For points: the line count up to which they are counted.
    /// What the next piece is worth beyond an average one. Given along with `playedValue`.
    double luck = 0;
    std::vector<Placement> playedLine; ///< The best that could follow what was played.

    std::optional<Placement> choice() const
    {
        return best.empty() ? std::nullopt : std::optional(best.front().placement);
    }
};

/// Finds the best placements from what a player can see: never the generator or a hidden piece.
class Coach {
public:
    explicit Coach(const CoachSettings& settings = {}) : m_settings(settings) {}

    /// Between two pieces, the advice is for the one that is about to spawn.
    Advice advise(const GameState& from, const Question& asked = {}) const;

    const CoachSettings& settings() const { return m_settings; }

    Coach withHand(const Hand& hand) const
    {
        Coach other = *this;
        other.m_settings.hand = hand;
        return other;
    }

    std::unique_ptr<const Advisor> advisorFor(const Setup& setup) const;
    /// Whether buttons matter before a piece spawns, so that advice is best asked for then.
    bool preparesSpawn(const Setup& setup) const;

private:
    CoachSettings m_settings;
};

/// In a match, the other board on that frame.
std::optional<GameState> opponentAt(const Timeline& timeline, Frame frame);

/// As much of a hand as matters under these rules.
Hand handIn(const Setup& setup, const Hand& hand);

/// Whether the piece can be moved on the next frame.
bool isSteerable(const GameState& state);
} // namespace sf
