#pragma once

#include "core/game_state.h"

#include <variant>
#include <vector>

/// An imported game is stored as "sightings": the spawns, moves and locks that its file shows.
namespace sf::seen {
using Previews = std::array<Tetromino, maxPreviews>;

/// As the other game counts them.
struct Counts {
    std::int64_t score = 0;
    int lines = 0;
    int level = 0;
    int attack = 0;
    int presses = 0;
};

struct Spawn {
    Piece piece;
    Previews next{};
    std::vector<std::uint8_t> garbage; ///< The hole of each row that rose just before.
};

struct Hold {
    Piece piece; ///< The one that comes into play.
    Previews next{};
};

struct Move {
    Piece piece;
    std::uint8_t das = 0;
};

struct Lock {
    Piece piece;
    Spin spin = Spin::None;
    Counts counts;
    std::optional<std::uint8_t>
        keys; ///< The presses that moved or rotated the piece, if they are known.
    finesse::KeyLog keyLog;
};

/// The game goes out of sight, until the next sighting.
struct Loss {};

/// The game is in sight again, and how it got here is not known. A `Spawn` follows.
struct Jump {
    std::vector<Cell> cells; ///< The board, from its top left.
    Counts counts;
};

struct End {
    enum class Kind : std::uint8_t { Unfinished, Over, Won };
    Kind kind = Kind::Unfinished;
    std::int64_t score = 0;
};

/// The garbage that is on its way has changed.
struct Incoming {
    struct Attack {
        int rows = 0;
        int framesLeft = 0; ///< Until a lock lets it rise.
    };

    int arrived = 0; ///< The rows of an attack that has just come in.
    std::vector<Attack> waiting;
};

/// A row of garbage rises while a piece is in play.
struct Rise {
    Piece piece; ///< Where that leaves it.
    std::uint8_t hole = 0;
};

/// The next box is switched off, or on again. The pieces to come are still listed.
struct NextBox {
    bool isShown = true;
};
} // namespace sf::seen

namespace sf {
struct Sighting {
    Frame frame = 0;
    std::variant<seen::Spawn, seen::Hold, seen::Move, seen::Lock, seen::Loss, seen::Jump, seen::End,
                 seen::Incoming, seen::Rise, seen::NextBox>
        what;
};

/// Throws `Error` if the sighting makes no sense in that state.
void requirePossible(const GameState& state, const Sighting& sighting);
/// Makes a state show what was seen.
Events applySighting(GameState& state, const Sighting& sighting);
} // namespace sf
