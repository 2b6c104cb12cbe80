#pragma once

#include "history/sighting.h"

/// TETR.IO's replays hold key presses, so its own rules have to be run to see the game.
namespace sf::tetrio {
struct Handling {
    double das = 10;
    double arr = 2;
    double dasCut = 0;
    double softDrop = 6; ///< Times gravity; `instantSoftDrop` is instant.
    bool safeLock = true;
    bool cancelsDas = false;
    bool prefersSoftDrop = true;
    bool rotatesOnSpawn = false; ///< A rotation key that is down turns the next piece.
    bool holdsOnSpawn = false;
};

inline constexpr double instantSoftDrop = 41;

/// Times are in frames, and gravity is in rows a frame.
struct Options {
    std::int64_t seed = 0;
    Handling handling;
    double gravity = 0.02;
    double gravityIncrease = 0;
    double gravityMargin = 0;
    bool gravityMayBeInstant = true;
    double lockTime = 30;
    double lockResets = 15;
    bool clutch = true;
    bool survivesLockOut = false;
    bool liftsAfterClear = true; ///< A piece that does not fit after a clear appears higher up.

    ModernRules rules = tetrioRules;

    bool hasLevels = false;
    double levelSpeed = 1;
    double levelGravityBase = 0.8;

    bool hasGarbage = false;
    double garbageMultiplier = 1;
    double garbageIncrease = 0;
    double garbageMargin = 0;
    bool roundsAtRandom = false; ///< An attack's fraction is its chance of one more row.
    double changeBetween = 1;    ///< The chance of a new hole between two attacks.
    double changeWithin = 0;
    bool hasOldHoles = false; ///< As `garbage::HoleQuirks::isOld`.
    /// In Quick Play only: for each floor, the seconds in which the grace from being hit falls
    /// by 1.
    std::vector<double> graceSeconds;

    bool isQuickPlay() const { return !graceSeconds.empty(); }
};

struct Input {
    enum class Kind : std::uint8_t { KeyDown, KeyUp, GarbageSent, GarbageConfirmed, Knockout };
    enum class Key : std::uint8_t {
        Left,
        Right,
        SoftDrop,
        HardDrop,
        Clockwise,
        Anticlockwise,
        Half,
        Hold
    };

    int frame = 0;
    Kind kind = Kind::KeyDown;
    Key key = Key::Left;
    bool hoisted = false; ///< The key was down before the start.
    double subframe = 0;
    int amount = 0;
    int id = 0;
    std::optional<int> acknowledged; ///< The last of our attacks that the sender had seen.
    int hole = -1;                   ///< Old files name the column.
    int sender = 0;
    double altitude = 0; ///< The sender's, in Quick Play.
};

/// One player's game.
struct Run {
    Options options;
    int frames = 0;
    std::vector<Input> inputs;
    bool stopsAtLastInput = false; ///< A winner's last frame is not run to its end.
};

struct Outcome {
    std::vector<Sighting> sightings; ///< Without an end.
    seen::Counts counts;
    int pieces = 0;
    bool toppedOut = false;
    /// What the game went on to use that cannot be replayed. Null if it was replayed to its end.
    const char* stoppedBy = nullptr;
};

/// Throws `Error` past the limits on pieces and on waiting garbage.
Outcome simulate(const Run& run);

} // namespace sf::tetrio
