#pragma once

#include "core/flags.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace sf {
/// The low eight bits are the NES pad's, in its own order. A turns clockwise, B the other way.
enum class Button : std::uint16_t {
    A = 1,
    B = 2,
    Select = 4,
    Start = 8,
    Up = 16,
    Down = 32,
    Left = 64,
    Right = 128,
    HardDrop = 256,
    Hold = 512,
    /// Not a key. It marks a frame whose direction was already held through the countdown before
    /// it.
    Precharged = 1024,
    HalfTurn = 2048,
};
using Buttons = Flags<Button>;

constexpr Buttons operator|(Button a, Button b)
{
    return Buttons(a) | b;
}

inline constexpr Buttons nesButtons = Buttons::fromBits(0xff);
inline constexpr Buttons sideways = Button::Left | Button::Right;

/// What the opponent does on a frame of a match. It is kept in spare bits of that frame's buttons,
/// so a match is recorded, rewound and branched like any other game.
enum class RivalMove : std::uint8_t {
    None,
    Left,
    Right,
    Clockwise,
    Anticlockwise,
    SoftDrop,
    HardDrop,
    Hold
};
inline constexpr Buttons rivalBits = Buttons::fromBits(0x7000);
/// For each move but `None`: the button that makes it, and its sign in a recording.
inline constexpr std::array rivalButtons{Button::Left, Button::Right,    Button::A,   Button::B,
                                         Button::Down, Button::HardDrop, Button::Hold};
inline constexpr std::string_view rivalSigns = "<>)(_!~";

constexpr RivalMove rivalMoveIn(Buttons buttons)
{
    return static_cast<RivalMove>((buttons & rivalBits).bits() >> 12);
}

constexpr Buttons bitsOf(RivalMove move)
{
    return Buttons::fromBits(static_cast<unsigned>(move) << 12);
}

struct ButtonName {
    Button button;
    char letter;
};

/// Stands for `Button::Precharged` in a recording.
inline constexpr char prechargedLetter = 'P';

/// The keys, in the order of a movie's columns, then two that the NES pad lacks.
inline constexpr std::array<ButtonName, 10> buttonNames{{{Button::Right, 'R'},
                                                         {Button::Left, 'L'},
                                                         {Button::Down, 'D'},
                                                         {Button::Up, 'U'},
                                                         {Button::Start, 'T'},
                                                         {Button::Select, 'S'},
                                                         {Button::B, 'B'},
                                                         {Button::A, 'A'},
                                                         {Button::HardDrop, 'H'},
                                                         {Button::Hold, 'C'}}};
/// With the half turn too.
inline constexpr auto allButtonNames = [] {
    std::array<ButtonName, buttonNames.size() + 1> all{};
    *std::ranges::copy(buttonNames, all.begin()).out = {Button::HalfTurn, 'F'};
    return all;
}();

constexpr std::optional<Button> buttonFromLetter(char letter)
{
    for (const ButtonName& name : allButtonNames)
        if (name.letter == letter)
            return name.button;
    return letter == prechargedLetter ? std::optional(Button::Precharged) : std::nullopt;
}
} // namespace sf
