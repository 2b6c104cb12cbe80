#pragma once

#include "core/game_state.h"
#include "core/position.h"
#include "rules/setup_option.h"

#include <string>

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
inline constexpr std::array<Buttons, 5> hardDropOrder{Button::Hold, sideways,
                                                      Button::A | Button::B | Button::HalfTurn,
                                                      Button::Down, Button::HardDrop};

/// A row of the statistics panel.
enum class Statistic : std::uint16_t {
    Time = 1 << 0,
    PiecesPerSecond = 1 << 1,
    KeysPerPiece = 1 << 2,
    FinesseFaults = 1 << 3,
    Attack = 1 << 4,
    AttackPerPiece = 1 << 5,
    AttackPerMinute = 1 << 6,
    TetrisRate = 1 << 7,
    Drought = 1 << 8,
    Burn = 1 << 9,
    TapSpeed = 1 << 10,
    Seed = 1 << 11,
    DasMeter = 1 << 12,
};
using Statistics = Flags<Statistic>;
inline constexpr Statistics stackingStatistics =
    Statistics(Statistic::TetrisRate) | Statistic::Drought | Statistic::Burn | Statistic::TapSpeed;

/// A panel with one large figure.
enum class Counter : std::uint16_t {
    Score = 1 << 0,
    Level = 1 << 1,
    Lines = 1 << 2,
    Clock = 1 << 3,
    LinesLeft = 1 << 4,
    Attack = 1 << 5,
    Pace = 1 << 6,
    Tower = 1 << 7,
    SetUps = 1 << 8,
    Charge = 1 << 9,
};
using Counters = Flags<Counter>;
inline constexpr Counters scoringCounters =
    Counters(Counter::Score) | Counter::Level | Counter::Lines;

/// What the rest of the program needs to know about a game without knowing its rules.
struct Traits {
    BoardSize board;
    int hiddenRows = 0;    ///< At the top of the memory.
    int previews = 1;      ///< The next pieces that a state holds.
    int shownPreviews = 1; ///< Those of them that the player sees.
    Buttons buttons;
    double frameRate = 60;
    int minLevel = 0;
    int maxStartLevel = 29;
    int maxLevel = 999'999;
    int dasFull = 0;
    bool timed = false;      ///< The goal is the shortest time, not the highest score.
    PressOrder pressOrder;   ///< Empty where the pad is simply read once a frame, as on the NES.
    bool precharges = false; ///< Whether a direction held through a countdown charges DAS.
    /// DAS outlasts a released key, so a position has a charge.
    bool keepsCharge = false;
    /// Which places a piece can reach depends on the player's technique and speed.
    bool dependsOnHand = false;
    bool hasRegion = false;     ///< It is NTSC or PAL.
    bool hasKicks = false;      ///< Pieces rotate by the Super Rotation System.
    bool hasStreaks = false;    ///< Clears make combos and back-to-back chains.
    bool dealsBags = false;     ///< Each seven pieces are one of each.
    bool isMatch = false;       ///< Attacks come in, and the goal is to outlast whoever sends them.
    bool levelColours = false;  ///< The pieces' colours may follow the level.
    bool hasTransition = false; ///< Its players watch their score at the first level-up.
    /// Part of the board is solid, which the coach does not know.
    bool hasPracticeField = false;
    bool waits = false;    ///< A piece stays where it is until the player moves it.
    bool seedDeals = true; ///< The seed alone decides the pieces.
    Statistics statistics = stackingStatistics;
    Counters counters = scoringCounters;
};

/// How a rule set presents itself. All but `word` are English, for translation.
struct Description {
    const char* word = "custom"; ///< In files and on the command line.
    const char* name = "Custom";
    const char* about = "";
    const char* seedHint = "Hex digits, or none";
};

/// A rule set has no state of its own. It answers every question whose answer depends on the rules,
/// so that no other code needs to know which are in play.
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

    /// Makes the hidden counters fit a state that these rules did not make, so that they can go on.
    virtual void adopt(GameState& /*state*/) const {}

    /// Follows `resume`, for the parts of a position that only some rules have.
    virtual void takeCounters(GameState& /*state*/, const Position& /*position*/) const {}

    /// Fields beyond the common ones, or in place of those of the same name.
    virtual std::span<const Field> fields() const = 0;

    virtual Description description() const { return {}; }

    /// Games of one mode compete for the same high scores. It is stored, so it is not translated.
    virtual std::string modeName(const Setup& /*setup*/) const { return description().name; }

    /// Its own choices, beyond the level, the seed and the common practice options.
    virtual std::span<const SetupOption> options() const { return {}; }

    /// Takes away any goal that would end a game from a position before the player is done.
    virtual void removeGoal(Setup& /*setup*/) const {}

    /// Makes a set-up deal by `setup.seed` alone, which has `digits` digits. Throws `Error`.
    virtual void useTypedSeed(Setup& /*setup*/, int /*digits*/) const {}

    /// Settles what the seed decides before the first frame. Gives any buttons that lead up to it.
    virtual std::vector<Buttons> prepare(Setup& /*setup*/) const { return {}; }

    virtual Frame firstFrame(const Setup& /*setup*/) const { return 1; }

    /// Whether the piece can be moved on the next frame.
    virtual bool isSteerable(const GameState& state) const { return state.phase == Phase::Fall; }

    /// Buttons that must be pressed on the next frame, whatever the player holds.
    virtual std::optional<Buttons> forcedButtons(const GameState& /*state*/) const
    {
        return std::nullopt;
    }

    /// In a game that ends after so many lines, how many are left.
    virtual std::optional<int> linesLeft(const GameState& /*state*/) const { return std::nullopt; }

    /// In a match, the set-up of the opponent's game.
    virtual std::optional<Setup> opponentOf(const Setup& /*setup*/) const { return std::nullopt; }

    /// Whether locking a piece there ends the game.
    virtual bool locksOut(Piece /*placement*/, const Setup& /*setup*/) const { return false; }

    /// The level once so many more rows have been cleared, where the speed depends on that.
    virtual int levelAfter(const GameState& state, int /*rows*/) const { return state.level; }

    /// How long a piece takes to fall a row, where that is a whole number of frames.
    virtual int framesPerRow(const Setup& setup, int level) const;
    /// How many more frames the falling piece stays in its row.
    virtual int framesBeforeFall(const GameState& state) const;

protected:
    ~RuleSet() = default;
};

extern const RuleSet& classicRules;
extern const RuleSet& casualRules;
extern const RuleSet& modernRules;

const RuleSet& ruleSetOf(Rules rules);
inline constexpr std::array allRules{Rules::Classic, Rules::Casual, Rules::Modern};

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

/// Sets `state.direction` to whichever of Left and Right was pressed last and is still held. True
/// if one was pressed on this frame.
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
/// Lifts the stack by a grey row with one hole.
void addGarbageRow(Memory& memory, int hole);
/// Lifts the stack by a garbage row when the dig drill says so. Called before each spawn.
Events raiseGarbage(GameState& state);
void requireRange(std::string_view name, std::int64_t value, std::int64_t low, std::int64_t high);
} // namespace sf
