#pragma once

#include "review/report.h"

/// Perfect clears and spins: those that came off in a Modern game, and those that did not.
namespace sf {
struct Feats {
    int perfectClears = 0;
    int longestRun = 0; ///< Of perfect clears, each built straight after the one before.
    int spins = 0;      ///< That cleared a row.
};

Feats featsOf(const Timeline& timeline);

bool leadsToPerfectClear(const Timeline& timeline, Move move);
/// Whether the piece is a wall or the roof of a slot that a spin soon cleared rows in.
bool leadsToSpin(const Timeline& timeline, Move move);

/// The piece with which a try at a perfect clear went wrong.
struct FailedClear {
    int number = 0;
    Move move;
    int run = 0;                ///< The perfect clears that led up to the try.
    std::vector<Placement> way; ///< From that piece on, with the pieces that the game dealt.
};

/// After the longest run first.
std::vector<FailedClear> failedClearsOf(const Timeline& timeline);
std::optional<FailedClear> failedClearAt(const Timeline& timeline, const Verdict& verdict);

void showFailedClear(Lesson& lesson, const Timeline& timeline, const FailedClear& failed);
/// Puts the first two before the report's other cards, in place of those about the same tries.
void addCardsFor(std::span<const FailedClear> failed, Report& report, const Timeline& timeline,
                 const Review& review);
} // namespace sf
