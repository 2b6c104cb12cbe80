#pragma once

#include "history/fight.h"

namespace sf {
/// The medians of one rank of Tetra League. docs/review.md names their source.
struct Rank {
    const char* name;
    double apm;
    double pps;
    double vs;
    double app;
    double dugPerPiece;
};

const Rank& rankNearest(double Rank::*figure, double value);
/// Nearest in APM, PPS and VS together.
const Rank& rankPlayingLike(const FightFigures& figures);
/// The rank whose players' mean time for 40 lines is nearest.
const char* rankOfSprint(double seconds);

/// The coach's skill and pace with which it attacks about as these figures show.
void matchCoachTo(const FightFigures& figures, ModernSetup& setup);
} // namespace sf
