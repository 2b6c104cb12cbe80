#pragma once

#include "review/ending.h"
#include "review/figures.h"

#include <bitset>

/// What is kept of each game, so that many can be compared without opening one.
namespace sf {
/// Games of one discipline have the same figures and the same habits.
enum class Discipline : std::uint8_t { Classic, Match, Race, Score };
Discipline disciplineOf(const Setup& setup);

/// Something that was true of one placement. These are stored by their numbers, so a change needs a
/// new `coachVersion`.
enum class Fact : std::uint8_t {
    // What it is.
    Placed,
    Round,
    KeysKnown,
    // The situation. Sides and clears are those of the best placement, or in a race of the
    // player's.
    LeftWall,
    RightWall,
    HighStack,
    VeryHighStack,
    Fast, ///< From level 19.
    Killscreen,
    Tuck,
    Digging,
    Drought,
    ReadyForTetris,
    Cramped, ///< The falling piece has one clean place at most.
    AdjustmentDue,
    CouldBurnBeforeI,
    Opener,
    CouldCancel,
    CouldDig,
    CouldKeepShaftOpen,
    TWorthKeeping,
    IWorthKeeping,
    TSpinAtHand,
    Held,
    Lost,
    // What went wrong.
    WrongPlace,
    Slipped, ///< Of the hand.
    Burned,
    Hole,
    SpentPiece,
    ClearedLess,
    CoveredShaft,
    NeedlessKeys,
    Pause,
    Spike,
    Cheese,
    BeganTheEnd,
};

/// One placement, or the end of a round.
struct Occasion {
    int number = 0; ///< Of the piece.
    Frame frame = 0;
    Piece piece;
    /// In Classic, points as on level 0. In a match, per cent of a round. In a race, seconds.
    float cost = 0;
    std::bitset<64> facts;

    bool has(Fact fact) const { return facts.test(static_cast<int>(fact)); }

    void set(Fact fact, bool holds = true) { facts.set(static_cast<int>(fact), holds); }
};

/// What a Classic game did at one speed, as `GamePart` divides them.
struct Stint {
    int lines = 0;
    int linePoints = 0;
};

struct Study {
    enum class Standing : std::uint8_t {
        Whole,   ///< It was played from its start to its end.
        Part,    ///< It is long enough to show habits, but has no result.
        LeftOut, ///< A reset, a short clip or a thrown game.
    };

    Discipline discipline = Discipline::Classic;
    Standing standing = Standing::LeftOut;
    std::optional<Ending::Kind> ending; ///< That of a top-out in Classic takes the coach.
    bool isComplete = false;            ///< It has all that it can have.
    bool isSprint = false;              ///< Of 40 lines, for which ranks have times.
    int pieces = 0;
    int presses = 0;
    int finesseFaults = 0;
    int perfectClears = 0;
    ClassicFigures classic;
    std::array<Stint, 3> stints;
    std::array<std::int64_t, 2> scoresInto{}; ///< Levels 19 and 29; 0 if it did not get there.
    MatchFigures match;
    std::vector<Occasion> occasions;
};

inline constexpr std::array milestoneLevels{19, 29};

/// The number of the stint that a level belongs to.
constexpr int stintOf(int level)
{
    return level < milestoneLevels[0] ? 0 : level < milestoneLevels[1] ? 1 : 2;
}

/// All that needs no coach.
Study studyOf(const Timeline& timeline);
/// `coach` has the hand for which the game was reviewed.
Study studyOf(const Timeline& timeline, const Review& review, const Coach& coach);
/// Whether a solo game topped out so early that it was plainly given up.
bool isThrown(const Timeline& timeline);
} // namespace sf
