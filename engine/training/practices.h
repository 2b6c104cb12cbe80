#pragma once

#include "insights/habits.h"
#include "review/report.h"
#include "training/exercise.h"

namespace sf {
/// A kind of drill. Either it is a game of its own, or it is made from a moment of the player's.
/// The rules know nothing of its test. The texts are English, for translation.
struct Practice {
    const char* key;
    const char* name;
    const char* about;

    // A game of its own.
    std::optional<Setup> setup;
    /// Whether a piece did what was asked, from the frame on which it locked.
    bool (*pieceSucceeds)(const GameState& lock) = nullptr;

    // Endless: each success leads to another exercise.
    Exercise (*first)(Random) = nullptr;
    Exercise (*following)(const Timeline&, Random) = nullptr;

    // Made from the piece that spawned on a frame. Nothing if that moment does not lend itself.
    std::optional<Exercise> (*exerciseFrom)(const Timeline&, Frame spawn, const Coach&) = nullptr;
    AttemptReport (*judge)(const Timeline&, Frame start, const Exercise&, const Puzzle&) = nullptr;
    int tries = 1; ///< It is passed by enough successes among this many of the latest tries.
    int enough = 1;
    int seconds = 0; ///< That one exercise usually takes.
    bool isTimed = false;
    bool bringsBackMisses =
        false;          ///< A miss shows the answer, and comes again later with other pieces.
    bool flows = false; ///< After a verdict it goes on by itself.

    /// The latest try is the last.
    int successesIn(const std::vector<bool>& results) const;
};

std::span<const Practice> practices();
const Practice& practiceFor(Remedy remedy);
const Practice& practiceNamed(std::string_view key);
const Practice& practiceOf(const Exercise& exercise);
/// Null unless the pieces of such a game are tries.
const Practice* practiceJudging(const Setup& setup);
std::optional<Exercise> makeExercise(Remedy remedy, const Timeline& timeline, Frame spawn,
                                     const Coach& coach);
/// What a whole report calls for, where that is more than its cards.
std::optional<Remedy> remedyOf(const Timeline& timeline, const Report& report);
/// The piece that spawned on that frame, to be played again in its game.
Exercise retryOf(const Timeline& timeline, Frame spawn);
} // namespace sf
