#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sf {
/// In the cartridge's order.
enum class Tetromino : std::uint8_t { T, J, Z, O, S, L, I, None };

inline constexpr int tetrominoCount = 7;
inline constexpr std::array<Tetromino, tetrominoCount> tetrominoes{
    Tetromino::T, Tetromino::J, Tetromino::Z, Tetromino::O,
    Tetromino::S, Tetromino::L, Tetromino::I};

constexpr int indexOf(Tetromino type)
{
    return static_cast<int>(type);
}

constexpr char letterOf(Tetromino type)
{
    return std::string_view("TJZOSLI-")[indexOf(type)];
}

/// The piece that it becomes when left and right are flipped.
constexpr Tetromino mirrored(Tetromino type)
{
    using enum Tetromino;
    return std::array{T, L, S, O, Z, J, I, None}[indexOf(type)];
}

/// Takes either letter case.
constexpr std::optional<Tetromino> tetrominoFromLetter(char32_t letter)
{
    for (const Tetromino type : tetrominoes) {
        const auto upper = static_cast<char32_t>(letterOf(type));
        if (letter == upper || letter == upper - 'A' + 'a')
            return type;
    }
    return std::nullopt;
}
} // namespace sf
