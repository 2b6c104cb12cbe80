#pragma once

#include "coach/advice.h"
#include "coach/parallel.h"
#include "core/progress.h"
#include "history/game.h"
#include "history/queries.h"
#include "review/findings/finding.h"
#include "review/hang.h"
#include "review/sequel.h"

#include <functional>

namespace sf {
enum class Grade : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };
inline constexpr std::array gradeWords{"best", "good", "inaccuracy", "mistake", "blunder"};

/// Only placements where the player had a real choice count towards the accuracy.
enum class Stakes : std::uint8_t { Open, Forced, Lost };

/// The parts of a game whose figures are kept apart. In Classic they go by the speed: before the
/// transition, after it, and the killscreen. Otherwise they are the opening, a low stack and a high
/// one.
enum class GamePart : std::uint8_t { First, Second, Third };

/// What went wrong with a placement.
enum class Fault : std::uint8_t {
    Choice,     ///< The plan was wrong.
    Adjustment, ///< A good first plan was not changed for the next piece.
    Execution,  ///< The piece did not go where it was meant to.
};
inline constexpr std::array faultWords{"choice", "adjustment", "execution"};

/// What a placement leads to when the coach plays on.
struct Aftermath {
    std::vector<Placement> line; ///< Known from an inaccuracy up.
    double risk = 0;             ///< Of topping out, from 0 to 1. In a match, of losing the round.
};

/// The coach's opinion of one placement.
struct Verdict {
    Frame frame = 0; ///< On which the piece spawned.
    Frame lock = 0;
    int number = 0; ///< Of the piece, from 1.
    Placement played;
    Placement best;  ///< The coach's own choice, also where what was played is as good.
    double loss = 0; ///< In the units of `Suggestion::value`.
    Grade grade = Grade::Best;
    const Finding* finding = nullptr; ///< Why it is not the best. Null if it is.
    bool misdrop = false;             ///< A good placement was one tap away.

    bool missedAdjustment = false;
    bool isTight = false; ///< The best placement has no frames to spare.
    /// It made a hole that simply dropping the piece elsewhere would not have: a beginner's lesson.
    bool isPlainHole = false;
    std::optional<Slip> slip; ///< It did not get over.

    /// If the coach had played on from this piece: the final score in Classic, and the chance of
    /// winning in a match.
    double expected = 0;
    // Only where values are points.
    double luck = 0;            ///< The part of that which the next piece brought.
    int horizon = 0;            ///< The line count at which that game is held to end.
    bool needsQuickTap = false; ///< The best placement does.

    double severity = 0; ///< The loss, as a multiple of the least that is a mistake.
    Stakes stakes = Stakes::Open;
    GamePart part = GamePart::First;
    int level = 0;
    int cleared = 0;
    Aftermath afterPlayed;
    Aftermath afterBest;

    /// Whether the hand failed, and not the choice.
    bool isExecution() const { return misdrop || slip; }

    Fault fault() const
    {
        return isExecution()      ? Fault::Execution
               : missedAdjustment ? Fault::Adjustment
                                  : Fault::Choice;
    }

    Head head() const
    {
        return isExecution()                                       ? Head::Execution
               : finding == nullptr                                ? Head::Detail
               : missedAdjustment && finding->head != Head::Detail ? Head::Adjustments
                                                                   : finding->head;
    }

    bool isMistake() const { return grade >= Grade::Mistake; }

    Continuation playedWay() const { return {played, afterPlayed.line}; }

    Continuation bestWay() const { return {best, afterBest.line}; }
};

struct Review {
    std::vector<Verdict> verdicts;
    double accuracy = 100; ///< Per cent.
    Hand hand;             ///< As `handIn` gives it.
    int version = coachVersion;

    /// Whether the game is so far from good play that only one plain lesson is of use.
    bool isBeginners() const;

    /// Whether the coach would give the same review again.
    bool isCurrentFor(const Setup& setup, const Hand& asked) const
    {
        return version == coachVersion && hand == handIn(setup, asked);
    }
};

/// In a match, a quick look passes most placements without the wide search.
enum class Look : std::uint8_t { Quick, Thorough };

/// Judges one placement, in a review, a retry or a puzzle. Nothing if the coach has no opinion.
std::optional<Verdict> judgeMove(const Timeline& timeline, const Coach& coach, Move move,
                                 Look look = Look::Quick);

/// As `judgeMove`, as if the piece that spawned on that frame had gone to another place.
std::optional<Verdict> judgePlace(const Timeline& timeline, const Coach& coach, Move move,
                                  const Placement& place);

/// Judges every placement. `progress` and `found` are called from any thread. Nothing if it was
/// cancelled.
std::optional<Review> reviewGame(const Timeline& timeline, const Coach& coach,
                                 const Progress& progress = unwatched, int threads = coreCount(),
                                 const std::function<void(const Verdict&)>& found = {});

/// In per cent, over the placements that count, and only those of `part` if it is given. Nothing if
/// there are none.
std::optional<double> accuracyOf(std::span<const Verdict> verdicts,
                                 std::optional<GamePart> part = {});

/// The pieces at the end of a lost game that the player simply let fall, having steered those
/// before. They are not held against the player.
std::span<const Verdict> abandonedIn(const Timeline& timeline, std::span<const Verdict> verdicts);

/// What a player had before them, and what they did.
struct Decision {
    GameState state;
    Placement played;
};

Decision decisionOf(const Timeline& timeline, Move move);
/// The state in which the player chose what to do with the piece that spawned on this frame.
GameState stateOfChoice(const Timeline& timeline, Frame spawn);

/// The frame from which that piece is retried: its spawn, or the one before if that is too late.
Frame retryFrameOf(const Timeline& timeline, Frame spawn);

/// What mistakes are grouped by: a fault of execution, or else the finding. It is stored.
QString keyOf(const Verdict& verdict);
} // namespace sf
