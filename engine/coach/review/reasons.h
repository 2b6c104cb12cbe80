#pragma once

#include "coach/choices.h"

namespace sf {
/// Why one placement is worse than another. Stored reviews hold these by number, so a new one goes
/// last.
enum class Reason : std::uint8_t {
    None,
    ToppedOut,
    MissedTetris,
    CutOffLeft,
    CutOffRight,
    CoveredWell,
    MadeHole,
    Burned,
    DidNotClear,
    BuriedHole,
    NeedsLongPiece,
    NoPlaceForNext,
    TooHigh,
    Rougher,
    WeakerShape,
    BlockedSpawn,
    MissedTuck,
    MissedSpin,
    BlockedWell,
    NotReady,
    FitsFewerPieces,
    DeepenedGap,
    HighCentre,
    LowLeft,
    // Only in Modern.
    MissedPerfectClear,
    MissedTSpin,
    SpoiledTSlot,
    BrokeBackToBack,
    WastedT,
    BrokeCombo,
    MissedGarbage,
    CoveredGarbage,
    CoveredNextGarbage,
    MissedSetUp,
    WastedI,
    DelayedTetris,
    RiskedBackToBack,
    MoreKeys,
    // Under any rules.
    StackedOnHole,
    SpoiledReadiness,
    LaterTetris,
    LaterHole,
    LaterBurn,
    MadeCliff,
    FartherFromTetris,
    FewerPlaces,
    DeeperHole,
    // Only in a match.
    MissedCancel,
    LetGarbageIn,
    SlowerDownstack,
    LessAttack,
    Last = LessAttack,
};

/// In the order in which they are looked for.
inline constexpr std::array allReasons{
    Reason::ToppedOut,     Reason::MissedTetris,      Reason::MissedTuck,
    Reason::MissedSpin,    Reason::CutOffLeft,        Reason::CutOffRight,
    Reason::CoveredWell,   Reason::MadeHole,          Reason::Burned,
    Reason::DidNotClear,   Reason::BlockedWell,       Reason::BuriedHole,
    Reason::StackedOnHole, Reason::DeeperHole,        Reason::SpoiledReadiness,
    Reason::NotReady,      Reason::NeedsLongPiece,    Reason::NoPlaceForNext,
    Reason::TooHigh,       Reason::FitsFewerPieces,   Reason::DeepenedGap,
    Reason::LaterTetris,   Reason::LaterHole,         Reason::MadeCliff,
    Reason::LaterBurn,     Reason::FartherFromTetris, Reason::HighCentre,
    Reason::LowLeft,       Reason::FewerPlaces,       Reason::Rougher};

/// A move, and the best that the coach found to follow it.
struct Continuation {
    Placement move;
    std::span<const Placement> line;
};

/// For a reason that shows only in the lines, the index in them of the piece that brings it.
std::optional<std::size_t> pieceThatShows(Reason reason, const Memory& board, Continuation played,
                                          Continuation best);

/// The frames between two shifts of a hand. A place is said to be out of reach only if it is so at
/// the shortest gap, and in reach only if it is so at the longest.
struct TapGaps {
    int shortest = 2;
    int longest = 2;
};

/// Compares what the two placements leave behind on the board of `state`. Gives the first of
/// `reasons` that holds, or else `WeakerShape`.
Reason reasonFor(const GameState& state, TapGaps gaps, Continuation played, Continuation best,
                 std::span<const Reason> reasons = allReasons);
/// The piece that loses most of its clean places, if one is left with only one or two.
std::optional<Tetromino> pieceWithFewerPlaces(const GameState& state, TapGaps gaps, Piece played,
                                              Piece best);

/// A phrase such as "made a hole".
const char* phraseFor(Reason reason);
/// Whether `played` is where `intended` ends up when one of its taps is missing.
bool isOneTapShort(Piece spawn, Piece played, Piece intended);
} // namespace sf
