#include "pixels/nes_screen.h"

#include "core/piece.h"
#include "pixels/digits.h"

#include <numeric>

namespace sf::pictures {
int NesScreen::brightnessAt(const Pixels& pixels, double x, double y, double side) const
{
    constexpr int samples = 3;
    int sum = 0;
    for (int row = 0; row < samples; ++row)
        for (int column = 0; column < samples; ++column)
            sum += pixels
                       .at(static_cast<int>(xOf(x + side * (column + 0.5) / samples)),
                           static_cast<int>(yOf(y + side * (row + 0.5) / samples)))
                       .value();
    return sum / (samples * samples);
}

int NesScreen::brightnessOf(const Pixels& pixels, int x, int y) const
{
    return brightnessAt(pixels, 98 + 8 * x, 50 + 8 * y, 3);
}

int NesScreen::blackLevel(const Pixels& pixels) const
{
    return std::min(brightnessAt(pixels, 200, 139, 2), brightnessAt(pixels, 213, 114, 2));
}

NesCells::Brightness NesScreen::brightnessOfCells(const Pixels& pixels) const
{
    NesCells::Brightness brightness{};
    for (int index = 0; index < std::ssize(brightness); ++index)
        brightness[index] =
            brightnessOf(pixels, index % NesCells::columns, index / NesCells::columns);
    return brightness;
}

NesCells NesScreen::cells(const Pixels& pixels) const
{
    return {brightnessOfCells(pixels), blackLevel(pixels)};
}

NesCells NesScreen::cellsOfBareBoard(const Pixels& pixels) const
{
    // A washed-out capture lifts black this far. If no cell is darker, none is empty.
    constexpr int brightestBlack = 40;
    const NesCells::Brightness brightness = brightnessOfCells(pixels);
    const int darkest = std::ranges::min(brightness);
    return {brightness, darkest <= brightestBlack ? darkest : 0};
}

Tetromino NesScreen::nextPiece(const Pixels& pixels) const
{
    // The piece is centred in a box of eight by four half cells.
    constexpr int across = 8;
    constexpr int down = 4;
    constexpr int fullyLit = 70;
    const int black = blackLevel(pixels);
    std::array<double, std::size_t{across} * down> light{};
    for (int index = 0; index < across * down; ++index) {
        const Point half{index % across, index / across};
        light[index] =
            std::clamp(brightnessAt(pixels, 192.7 + 4 * half.x, 120.7 + 4 * half.y, 2) - black, 0,
                       fullyLit) /
            double{fullyLit};
    }
    const auto misfitOf = [&](Tetromino type) {
        const Shape& shape = shapeOf(ShapeSet::Cartridge, type, 0);
        const auto [left, right] = std::ranges::minmax(shape, {}, &Point::x);
        const Point corner{across / 2 - (right.x + left.x + 1), down / 2 - (shape.back().y + 1)};
        auto wrong = light;
        for (const Point cell : shape)
            for (const Point part : {Point{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
                const Point half = corner + cell + cell + part;
                wrong[half.y * across + half.x] -= 1;
            }
        return std::transform_reduce(wrong.begin(), wrong.end(), wrong.begin(), 0.0);
    };
    const Tetromino likeliest = std::ranges::min(tetrominoes, {}, misfitOf);
    return misfitOf(likeliest) <= 5 ? likeliest : Tetromino::None;
}

NesScreen::Number NesScreen::read(const Pixels& pixels, Counter counter) const
{
    constexpr double leastLikeness = 0.35;
    Number number{0};
    for (int place = 0; place < counter.digits; ++place) {
        Glyph glyph;
        for (int row = 0; row < Glyph::side; ++row)
            for (int column = 0; column < Glyph::side; ++column)
                glyph.light[row * Glyph::side + column] = static_cast<float>(pixels.luminanceNear(
                    xOf(counter.x + 8 * place + column - 0.5), yOf(counter.y + row - 0.5)));
        const DigitMatch match = matchDigit(glyph, place == 0 && counter.digits == 6 ? 16 : 10);
        number.likeness += match.likeness;
        number.value = number.value && match.likeness > leastLikeness
                           ? std::optional(10 * *number.value + match.digit)
                           : std::nullopt;
    }
    return number;
}

void NesScreen::alignCounters(const Pixels& pixels)
{
    for (Counter* counter : {&m_score, &m_lines, &m_level}) {
        const Counter usual = *counter;
        double best = 0.5 * usual.digits; // Less is no number.
        for (int down = -3; down <= 3; ++down)
            for (int across = -4; across <= 4; ++across) {
                const Counter moved{usual.x + 0.4 * across, usual.y + 0.4 * down, usual.digits};
                if (const double likeness = read(pixels, moved).likeness; likeness > best) {
                    best = likeness;
                    *counter = moved;
                }
            }
    }
    // Some cartridges widen the score's box for a seventh digit, where the others have its frame.
    const bool hasRoom =
        std::max(brightnessAt(pixels, m_score.x + 50, m_score.y + 10, 3),
                 brightnessAt(pixels, m_score.x + 53, m_score.y + 10, 2)) < blackLevel(pixels) + 25;
    if (hasRoom && read(pixels, {m_score.x + 48, m_score.y, 1}).likeness > 0.6)
        m_score.digits = 7;
}

NesCounters NesScreen::counters(const Pixels& pixels) const
{
    return {read(pixels, m_score).value, read(pixels, m_lines).value, read(pixels, m_level).value};
}
} // namespace sf::pictures
