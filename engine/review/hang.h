#pragma once

#include "coach/hand.h"
#include "history/queries.h"

#include <string>

namespace sf {
/// A piece that was on its way to a better place, and was stopped by the stack.
struct Slip {
    enum class Cause : std::uint8_t { LateShift, LostCharge, LateStart };

    Frame frame = 0;           ///< The last on which there was room for the shift.
    int shift = 0;             ///< Which of the piece's shifts it was, from 1.
    int framesLate = 0;        ///< 0 in an imported game, which has no buttons to tell.
    std::optional<int> charge; ///< At the spawn, if the shift was left to DAS.
    Cause cause = Cause::LateShift;
    Frame causeFrame = 0; ///< When the charge was thrown away, or the piece first moved.
    int column = 0;       ///< Where it hung, from 1.
};

/// `good` are placements that would have been no mistake.
std::optional<Slip> findSlip(const History& history, Move move, std::span<const Piece> good,
                             Technique technique);

/// Whether `played` is where `intended` ends up when one of its taps is missing.
bool isOneTapShort(Piece spawn, Piece played, Piece intended);
/// Whether one shift or one rotation, either way, parts the two.
bool isOneTapAway(Piece played, Piece intended);

/// Such as "spawned with DAS 10; the third shift came two frames late".
std::string sentenceFor(const Slip& slip);
/// Whether DAS is charged enough for a held direction to repeat in good time.
bool isCharged(const GameState& state);
} // namespace sf
