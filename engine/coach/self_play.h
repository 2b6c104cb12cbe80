#pragma once

#include "coach/advice.h"
#include "history/game.h"

namespace sf {
/// The line count at which a game of the classic benchmark ends.
inline constexpr int benchmarkLines = 230;

/// DAS needs its direction down a frame before the piece is there. If `state` is that frame, this
/// is the question to ask on it.
std::optional<Question> questionBeforeSpawn(const Timeline& timeline, const GameState& state);

/// Plays the coach's buttons for one piece through the real rules, until the next one can be moved.
void playPiece(Timeline& timeline, const Coach& coach);

enum class Benchmark : std::uint8_t { Classic, Tournament, Attack, Dig, Sprint };

struct BenchmarkGame {
    Game game;
    int decisions = 0;
};

/// Plays one game of the benchmark that docs/coach.md describes.
/// A coach without `endLines` does not know where the game stops.
BenchmarkGame playBenchmark(const Coach& coach, std::uint64_t seed,
                            Benchmark benchmark = Benchmark::Classic);
} // namespace sf
