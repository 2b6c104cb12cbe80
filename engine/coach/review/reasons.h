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
    Last = SpoiledReadiness,
};

/// In the order in which they are looked for.
inline constexpr std::array allReasons{
    Reason::ToppedOut,      Reason::MissedTetris,     Reason::MissedTuck,  Reason::MissedSpin,
    Reason::CutOffLeft,     Reason::CutOffRight,      Reason::CoveredWell, Reason::MadeHole,
    Reason::Burned,         Reason::DidNotClear,      Reason::BlockedWell, Reason::BuriedHole,
    Reason::StackedOnHole,  Reason::SpoiledReadiness, Reason::NotReady,    Reason::NeedsLongPiece,
    Reason::NoPlaceForNext, Reason::TooHigh,          Reason::Rougher,     Reason::FitsFewerPieces,
    Reason::DeepenedGap,    Reason::HighCentre,       Reason::LowLeft};

/// The frames between two shifts of a hand. A place is said to be out of reach only if it is so at
/// the shortest gap, and in reach only if it is so at the longest.
struct TapGaps {
    int shortest = 2;
    int longest = 2;
};

/// Compares what the two placements leave behind on the board of `state`. Gives the first of
/// `reasons` that holds, or else `WeakerShape`.
Reason reasonFor(const GameState& state, TapGaps gaps, Piece played, Piece best,
                 std::span<const Reason> reasons = allReasons);
/// A phrase such as "made a hole".
const char* phraseFor(Reason reason);
/// Whether `played` is where `intended` ends up when one of its taps is missing.
bool isOneTapShort(Piece spawn, Piece played, Piece intended);
} // namespace sf
