#pragma once

#include "core/buttons.h"
#include "core/modern_rules.h"

namespace sf {
/// A frame's number. A game that the cartridge could have played counts from power-on.
using Frame = std::int32_t;

/// The longest game: a little over 24 hours.
inline constexpr Frame maxFrames = 5'200'000;

enum class Rules : std::uint8_t { Classic, Casual, Modern };
enum class Region : std::uint8_t { Ntsc, Pal };
enum class GameType : std::uint8_t { A, B };
enum class Dealer : std::uint8_t {
    Cartridge, ///< Depends on the player's timing.
    Sequence,  ///< A tournament's six-digit seed.
    Benchmark, ///< The coach's benchmark.
};
enum class Goal : std::uint8_t { Marathon, Sprint, Ultra, Endless, Dig, Sandbox, Versus };
enum class DigLength : std::uint8_t { Ten, Eighteen, Hundred };
enum class Tower : std::uint8_t { None, Left, Right };
/// A Classic drill that counts successes. All but `Charge` build a new board for each piece.
enum class Routine : std::uint8_t { None, Tucks, Spins, TSpins, Charge };
enum class CoachSkill : std::uint8_t { Beginner, Steady, Strong, Full };
enum class MatchRules : std::uint8_t { Guideline, League };
/// On each frame of a match, the first seat moves before the second.
enum class Seat : std::uint8_t { First, Second };

/// What a Classic game inherits from the cartridge's menus.
struct Entry {
    Frame frame = 1;
    std::uint16_t rng = 0x8988;
    std::uint8_t clock = 0;
    Buttons held;
    bool operator==(const Entry&) const = default;
};

struct ClassicSetup {
    Region region = Region::Ntsc;
    GameType type = GameType::A;
    std::uint8_t height = 0; ///< Of B-type's rows, 0 to 5.
    bool capped = true;
    Dealer dealer = Dealer::Cartridge;
    Entry entry;
    // The tournament endings of A-type. Each is 0 for none.
    std::uint8_t doubleFrom = 0; ///< The level from which pieces fall two rows a frame.
    std::uint16_t lineCap = 0;

    // Practice fields for A-type.
    std::uint8_t floor = 0; ///< Rows at the bottom that are solid.
    std::uint8_t walls = 0; ///< Columns at the sides that are solid.
    Tower tower = Tower::None;
    std::uint8_t towerHeight = 8;
    Routine routine = Routine::None;

    std::uint16_t paceTarget = 0; ///< The score to aim for, in thousands; 0 for none.
    bool operator==(const ClassicSetup&) const = default;
};

struct CasualSetup {
    std::uint8_t columns = 10;
    std::uint8_t rows = 20;
    bool operator==(const CasualSetup&) const = default;
};

/// What a round inherits from the earlier rounds of its match.
struct EarlierRounds {
    std::uint32_t match = 0; ///< Names a match that is played here. 0 in its first round.
    Frame frames = 0;
    std::uint16_t attack = 0;
    std::uint16_t opponentsAttack = 0;

    /// With one more round.
    constexpr EarlierRounds with(Frame length, int own, int opponents) const
    {
        const auto sum = [](int a, int b) {
            return static_cast<std::uint16_t>(std::min(a + b, 65'535));
        };
        return {match, std::min(frames + length, maxFrames), sum(attack, own),
                sum(opponentsAttack, opponents)};
    }

    bool operator==(const EarlierRounds&) const = default;
};

struct ModernSetup {
    Goal goal = Goal::Marathon;
    std::uint16_t dasTenths = 100; ///< Tenths of a frame before a held direction repeats.
    std::uint8_t arrTenths = 20;   ///< Tenths of a frame between repeats; 0 is instant.
    std::uint8_t softDrop = 20;    ///< Times gravity; 0 is instant.
    std::uint8_t dasCut = 0;       ///< Frames without repeats after a turn, and for a new piece.
    DigLength digLength = DigLength::Ten;
    CoachSkill coachSkill = CoachSkill::Beginner;
    std::uint8_t coachSpeed = 30; ///< Pieces a minute, in Versus.
    MatchRules matchRules =
        MatchRules::Guideline;  ///< With `League`, a new match gets `leagueRules`.
    std::uint8_t firstTo = 1;   ///< How many rounds win the match. Each round is a game of its own.
    std::uint8_t roundsWon = 0; ///< Before this round.
    std::uint8_t roundsLost = 0;
    Seat seat = Seat::First;
    /// For the opponent in a recording of version 3: each frame's button is a move of its own.
    bool singleMoves = false;
    ModernRules rules;
    EarlierRounds earlier;

    /// The frame of a held direction on which it first repeats.
    constexpr int dasFrames() const { return (dasTenths + 9) / 10; }

    bool operator==(const ModernSetup&) const = default;
};

/// Changes to the rules for practice.
enum class Drill : std::uint16_t {
    Transition = 1,
    FixedLevel = 2,
    Drought = 4,
    Dig = 8,
    Invisible = 16,
    HiddenNext = 32
};
using Drills = Flags<Drill>;

/// A correction of the rules makes a new revision, and a game keeps the one that it began under.
enum class Revision : std::uint8_t {
    First = 1,
    /// Classic ends on A+B+Select+Start. An instant slide in Modern falls into gaps on its way.
    Second,
    /// Sprint stays on its first level.
    Third,
    /// Under the league's rules, gravity grows after two minutes.
    Fourth,
    Newest = Fourth,
};

/// Everything chosen before the first frame.
struct Setup {
    std::uint64_t seed = 0;
    Rules rules = Rules::Classic;
    std::uint8_t level = 0;
    Drills drills;
    ClassicSetup classic;
    CasualSetup casual;
    ModernSetup modern;
    Revision revision = Revision::Newest;
    bool operator==(const Setup&) const = default;
};
} // namespace sf
