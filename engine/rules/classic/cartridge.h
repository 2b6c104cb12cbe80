#pragma once

#include "core/game_state.h"

/// The NES cartridge's tables and arithmetic.
namespace sf::cartridge {
inline constexpr int columns = 10;
inline constexpr int rows = 20;
inline constexpr Point spawnPivot{5, 0};
inline constexpr int scoreCap = 999'999;
inline constexpr int bTypeLines = 25;
/// Holding exactly these makes the cartridge leave the game.
inline constexpr Buttons resetButtons = Button::A | Button::B | Button::Select | Button::Start;
/// By rows cleared, to be multiplied by the level plus one.
inline constexpr std::array<int, 5> linePoints{0, 40, 100, 300, 1200};

struct Timing {
    double frameRate;
    int dasFull;
    int dasBack;
    int firstWait;
    std::array<std::uint8_t, 30> framesPerRow;
};

inline constexpr Timing ntsc{60.0988, 16, 10, 96, {48, 43, 38, 33, 28, 23, 18, 13, 8, 6,
                                                   5,  5,  5,  4,  4,  4,  3,  3,  3, 2,
                                                   2,  2,  2,  2,  2,  2,  2,  2,  2, 1}};
inline constexpr Timing pal{50.0070, 12, 8, 76, {36, 32, 29, 25, 22, 18, 15, 11, 7, 5,
                                                 4,  4,  4,  3,  3,  3,  2,  2,  2, 1,
                                                 1,  1,  1,  1,  1,  1,  1,  1,  1, 1}};

constexpr const Timing& timingOf(Region region)
{
    return region == Region::Ntsc ? ntsc : pal;
}

constexpr int framesPerRow(Region region, int level)
{
    return timingOf(region).framesPerRow[std::min(level, 29)];
}

inline constexpr std::array<std::uint8_t, tetrominoCount> spawnIds{2, 7, 8, 10, 11, 14, 18};

/// The cartridge's number, 0 to 18, for the piece's orientation.
constexpr int orientationId(Piece piece)
{
    constexpr std::array<int, tetrominoCount> firstIds{0, 4, 8, 10, 11, 13, 17};
    const int type = indexOf(piece.type);
    return firstIds[type] +
           (spawnIds[type] - firstIds[type] + piece.turn) % cartridgeBoxes[type].turns;
}

constexpr void stepRng(std::uint16_t& rng, int steps = 1)
{
    for (int i = 0; i < steps; ++i)
        rng = static_cast<std::uint16_t>(rng >> 1 | ((rng >> 1 ^ rng >> 9) & 1) << 15);
}

/// Steps at least once, until the generator shows a number under 10.
constexpr int drawDigit(std::uint16_t& rng)
{
    do
        stepRng(rng);
    while ((rng >> 8) % 16 >= 10);
    return (rng >> 8) % 16;
}

/// With no bit set above the lowest, the generator falls to 0 and stays there.
constexpr bool jams(std::uint64_t rng)
{
    return rng < 2;
}

/// The level once an A-type game's count has risen by one, to `lines`.
constexpr int levelAt(int lines, int level)
{
    if (lines % 10 != 0)
        return level;
    // The cartridge compares the level with decimal digits as if they were hexadecimal.
    const int target = 16 * (lines / 100) + lines / 10 % 10;
    return ((level - target) & 0xff) >= 128 ? (level + 1) & 0xff : level;
}

/// The cartridge adds push-down points in binary to a binary-coded decimal.
constexpr std::int64_t withPushDown(std::int64_t score, int pushed)
{
    if (pushed < 2)
        return score;
    const auto digits = static_cast<int>(score % 100);
    const int sum = (digits / 10 * 16 + digits % 10 + pushed - 1) & 0xff;
    const int value = 10 * (sum >> 4) + (sum & 15);
    return score - digits + (value >= 100 ? value / 10 * 10 : value);
}

/// Draws a piece with the game's dealer.
Tetromino pick(GameState& state);
void fillBTypeRows(GameState& state);
} // namespace sf::cartridge
