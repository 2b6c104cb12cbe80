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

struct ButtonName {
    Button button;
    char letter;
};

/// Stands for `Button::Precharged` in a recording.
inline constexpr char prechargedLetter = 'P';

/// The keys, in the order of a movie's columns, and then three that the NES pad lacks.
inline constexpr std::array<ButtonName, 11> allButtonNames{{{Button::Right, 'R'},
                                                            {Button::Left, 'L'},
                                                            {Button::Down, 'D'},
                                                            {Button::Up, 'U'},
                                                            {Button::Start, 'T'},
                                                            {Button::Select, 'S'},
                                                            {Button::B, 'B'},
                                                            {Button::A, 'A'},
                                                            {Button::HardDrop, 'H'},
                                                            {Button::Hold, 'C'},
                                                            {Button::HalfTurn, 'F'}}};

constexpr std::optional<Button> buttonFromLetter(char letter)
{
    for (const ButtonName& name : allButtonNames)
        if (name.letter == letter)
            return name.button;
    return letter == prechargedLetter ? std::optional(Button::Precharged) : std::nullopt;
}
} // namespace sf
