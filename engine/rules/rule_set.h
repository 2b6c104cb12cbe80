#pragma once

#include "core/game_state.h"
#include "core/position.h"

namespace sf {
/// A value of the state that the inspector shows and conditions can name.
struct Field {
    enum class Kind : std::uint8_t { Number, Hex, Piece, Phase };
    std::string_view name;
    std::string_view meaning;
    std::int64_t (*read)(const GameState&);
    Kind kind = Kind::Number;
};

/// Groups of buttons, in the order in which the rules act on them within one frame.
using PressOrder = std::span<const Buttons>;

/// The order of the rules that have a hard drop.
inline constexpr std::array<Buttons, 5> hardDropOrder{Button::Hold, sideways, Button::A | Button::B,
                                                      Button::Down, Button::HardDrop};

/// What the rest of the program needs to know about a game without knowing its rules.
struct Traits {
    BoardSize board;
    int hiddenRows = 0; ///< At the top of the memory.
    int previews = 1;
    Buttons buttons;
    double frameRate = 60;
    int minLevel = 0;
    int maxStartLevel = 29;
    int maxLevel = 999'999;
    int dasFull = 0;
    bool timed = false;      ///< The goal is the shortest time, not the highest score.
    PressOrder pressOrder;   ///< Empty where the pad is simply read once a frame, as on the NES.
    bool precharges = false; ///< Whether a direction held through a countdown charges DAS.
    bool keepsCharge =
        false; ///< Whether DAS outlasts a released key, so that a position has a charge.
};

/// A rule set has no state of its own. The functions of rules.h are its only callers.
class RuleSet {
public:
    virtual Traits traits(const Setup& setup) const = 0;
    /// Throws `Error` if the rule set's own part of the set-up is out of range.
    virtual void validate(const Setup& setup) const = 0;
    /// Makes the first frame from a state that holds the set-up and an empty memory.
    virtual void start(GameState& state) const = 0;
    /// Runs one frame. `state.held` has its buttons; `pressed` are those that went down on it.
    virtual Events step(GameState& state, Buttons pressed, Script script) const = 0;
    virtual Piece spawned(Tetromino type, const Setup& setup) const = 0;
    /// Draws a piece from the randomiser.
    virtual Tetromino draw(GameState& state) const = 0;
    /// Puts `state.piece` freshly into play, after an edit.
    virtual void resume(GameState& state) const = 0;

    /// Follows `resume`, for the parts of a position that only some rules have.
    virtual void takeCounters(GameState& /*state*/, const Position& /*position*/) const {}

    /// Fields beyond the common ones, or in place of those of the same name.
    virtual std::span<const Field> fields() const = 0;

protected:
    ~RuleSet() = default;
};

extern const RuleSet& classicRules;
extern const RuleSet& casualRules;
extern const RuleSet& modernRules;

inline const RuleSet& ruleSetOf(Rules rules)
{
    switch (rules) {
    case Rules::Casual:
        return casualRules;
    case Rules::Modern:
        return modernRules;
    case Rules::Classic:
        break;
    }
    return classicRules;
}

// Parts that rule sets share.

/// The next piece of the script, or else of the randomiser.
Tetromino deal(GameState& state, Script script);
/// Takes the first preview and deals a new last one.
Tetromino takeNext(GameState& state, Script script, int previews = 1);

/// Replaces the piece if the candidate fits.
[[gnu::always_inline]] inline bool tryMove(GameState& state, Piece candidate)
{
    if (!state.memory.fits(candidate))
        return false;
    state.piece = candidate;
    return true;
}

/// Updates `state.direction` so that the later of Left and Right wins. True on a fresh press.
bool steer(GameState& state, Buttons pressed);

/// Clockwise wins when both turns are pressed.
constexpr std::optional<Turn> turnOf(Buttons pressed)
{
    if (pressed.has(Button::A))
        return Turn::Clockwise;
    if (pressed.has(Button::B))
        return Turn::Anticlockwise;
    return std::nullopt;
}

/// Goes up to `level`, unless a drill holds the level still.
Events raiseLevel(GameState& state, int level);
/// Lifts the stack by a garbage row when the dig drill says so. Called before each spawn.
Events raiseGarbage(GameState& state);
void requireRange(std::string_view name, std::int64_t value, std::int64_t low, std::int64_t high);
} // namespace sf
