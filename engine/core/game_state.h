#pragma once

#include "core/events.h"
#include "core/key_log.h"
#include "core/memory.h"
#include "core/random.h"
#include "core/setup.h"

#include <type_traits>

namespace sf {
enum class Phase : std::uint8_t { Fall, Lock, Check, Clear, Score, Spawn, Over, Won };
inline constexpr std::array<std::string_view, 8> phaseNames{"fall",  "lock",  "check", "clear",
                                                            "score", "spawn", "over",  "won"};

constexpr std::string_view nameOf(Phase phase)
{
    return phaseNames[static_cast<int>(phase)];
}

enum class Spin : std::uint8_t { None, Mini, Full };

/// How a frame is known.
enum class Sight : std::uint8_t {
    Played,   ///< The rules made it from buttons.
    Observed, ///< It was played elsewhere, so its buttons and hidden counters are not known.
    Lost,     ///< It lies in a gap of an observed game, and repeats what was last seen.
};

/// The latest line clear or spin. The picture and the call-outs such as "Combo 3" show it.
struct Feat {
    std::uint64_t rows = 0; ///< The removed rows' numbers, as bits.
    Frame frame = 0;
    std::uint16_t combo = 0;
    Spin spin = Spin::None;
    bool backToBack = false;
    bool perfect = false;
    std::uint8_t attack = 0;
    Tetromino piece = Tetromino::T;
    bool operator==(const Feat&) const = default;
};

/// Running statistics. They live in the state, so they are right on every frame of the history.
struct Tally {
    std::int32_t pieces = 0;
    std::array<std::int32_t, tetrominoCount> dealt{};
    std::int32_t locks = 0;
    std::int32_t presses = 0;
    std::int32_t drought = 0; ///< Pieces since the last I.
    std::int32_t burn = 0;    ///< Rows cleared since the last four-line clear.
    std::int32_t rows = 0;    ///< Rows cleared in all.
    std::int32_t tetrises = 0;
    Frame firstTap = 0; ///< Of the current run of taps to one side.
    Frame lastTap = 0;
    std::int16_t taps = 0;
    Buttons tapSide;
    std::int16_t tapSpeed = 0; ///< Of the latest run of two taps or more, in tenths of a hertz.
    StackShape stack;
    std::int16_t holesAtSpawn = 0;
    std::int32_t attack = 0;        ///< Rows of garbage made for an opponent.
    std::int32_t finesseFaults = 0; ///< Pieces that took more presses than they needed.
    std::int32_t perfectClears = 0;
    std::array<Frame, 3>
        splits{}; ///< In a race, the frames on which its first quarters ended; else 0.
    bool operator==(const Tally&) const = default;
};

/// The cartridge's own variables, under the names that docs/rules.md gives them.
struct ClassicVariables {
    std::uint16_t rng = 0;
    std::uint16_t sequenceRng = 0;
    std::uint8_t count = 0;
    std::uint8_t last = 0;
    std::uint8_t clock = 0;
    std::int8_t drop = 0;
    std::uint8_t pushed = 0;
    std::uint8_t redraw = 0;
    std::uint8_t flash = 0;
    std::uint8_t wait = 0;
    std::uint8_t rowsChecked = 0;
    bool paused = false;
    bool stalled = false;
    bool doubled = false; ///< Whether double speed has begun.
    bool operator==(const ClassicVariables&) const = default;
};

struct Streaks {
    std::uint16_t combo = 0; ///< Locks in a row that cleared something.
    std::uint16_t chain = 0; ///< Clears in a row that count for back-to-back.

    bool operator==(const Streaks&) const = default;
};

/// The attacks that one lock sends, in rows. Those unused are 0.
using Volley = std::array<std::uint8_t, 5>;
inline constexpr Volley noAttack{};

struct ModernVariables {
    Streaks streaks;
    finesse::KeyLog keyLog;
    std::uint8_t bag = 0;    ///< The pieces still in the bag, as bits.
    std::uint8_t repeat = 0; ///< Tenths of a frame since auto-repeat last moved the piece.
    std::uint8_t lockTimer = 0;
    std::uint8_t resets = 0;
    std::int8_t lowestRow = 0;
    std::uint8_t kick = 0; ///< The test, from 1, of the last movement if that was a turn; else 0.
    bool grounded = false;
    bool landed = false;    ///< Grounded at some time since its last new lowest row.
    std::uint8_t cut = 0;   ///< Frames until auto-repeat may move the piece again.
    std::uint8_t keys = 0;  ///< Presses that have moved or turned this piece.
    bool keysSeen = false;  ///< Whether an imported game's file has its key presses.
    std::uint8_t wipes = 0; ///< How often a sandbox has been emptied by a top-out, modulo 256.
    Piece fumbled;          ///< The latest piece with a finesse fault, where it locked.
    std::uint8_t fumbleAge = 255; ///< Frames since then, up to 255.
    Volley sent{};                ///< By the latest lock, after it had cancelled what it could.
    bool operator==(const ModernVariables&) const = default;
};

struct WaitingAttack {
    Frame due = 0;         ///< From this frame on, a lock lets it rise.
    std::int16_t rows = 0; ///< 0 marks an unused place.
    std::int8_t hole = -1; ///< The column, if the sender chose it.
    std::uint8_t id = 0;

    bool operator==(const WaitingAttack&) const = default;
};

/// All that is known of a board's garbage, apart from the attacks that are waiting.
struct GarbageCounters {
    std::uint32_t dice = 0; ///< The state of TETR.IO's generator, or 0 before its first draw.
    Frame nextRowAt = 0;
    std::int32_t rowsSent = 0;
    std::uint16_t holesDrawn = 0;
    std::uint8_t hole = 0; ///< The latest one's column.
    bool holeIsNew = false;
    std::uint8_t risingRows = 0;
    std::array<std::uint8_t, 40> risingHoles{};

    bool operator==(const GarbageCounters&) const = default;
};

struct Garbage : GarbageCounters {
    std::array<WaitingAttack, 8> waiting{}; ///< Oldest first.

    bool operator==(const Garbage&) const = default;
};

/// The variables that change during play.
struct PlayVariables {
    Random random;
    Feat feat;
    std::int64_t score = 0;
    Frame frame = 0;
    std::int32_t lines = 0;
    std::int32_t level = 0;
    std::int32_t gravity = 0;
    std::int32_t scriptUsed = 0; ///< How many pieces of a typed queue have been dealt.
    Tally tally;
    Buttons held; ///< On this frame.
    Phase phase = Phase::Fall;
    Piece piece;
    std::array<Tetromino, maxPreviews> next{};
    Tetromino hold = Tetromino::None;
    bool holdUsed = false;
    std::uint8_t cleared = 0; ///< Rows scored on this frame.
    std::uint8_t das = 0;
    std::uint8_t dasLost = 0;  ///< The charge that a press threw away on this frame.
    std::int8_t direction = 0; ///< Which of Left and Right was pressed last: -1, 0 or 1.
    std::uint8_t downRepeat = 0;
    ClassicVariables classic;
    ModernVariables modern;
    Sight sight = Sight::Played;

    bool ended() const { return phase == Phase::Over || phase == Phase::Won; }

    bool operator==(const PlayVariables&) const = default;
};

/// All of a game's state but its board and its garbage.
struct Variables : PlayVariables {
    Setup setup;
    bool operator==(const Variables&) const = default;
};

/// A game is a small value, and a frame is a pure function of it and the buttons held.
struct GameState : Variables {
    Memory memory;
    Garbage garbage;
    bool operator==(const GameState&) const = default;
};

static_assert(std::is_trivially_copyable_v<GameState> && sizeof(GameState) < 1024);

/// Pieces that are dealt before the rule set's own randomiser goes on.
using Script = std::span<const Tetromino>;
} // namespace sf
