#include "pictures/side_pieces.h"

#include "core/game_state.h"

#include <utility>

namespace sf::pictures {
namespace {
constexpr int samplesACell = 8;
/// The strip is six and a half cells wide, which holds a box with an I in it.
constexpr int across = 13 * samplesACell / 2;
constexpr int down = 20 * samplesACell;
/// A piece is brighter and more colourful than this, and its box and the text on that are not.
constexpr int dimmestPiece = 90;
constexpr int greyestPiece = 45;
/// Games draw these pieces at between half the size of the board's and a little over it.
constexpr double smallestBlock = 0.45 * samplesACell;
constexpr double largestBlock = 1.3 * samplesACell;
/// As shares of a block, of the samples, and of the piece's area. Outlines and gaps take the rest.
constexpr double mostHeightOff = 0.3;
constexpr double leastInsideShape = 0.9;
constexpr double leastOfShapeLit = 0.7;

/// The coloured samples of a strip beside the board.
class Strip {
public:
    Strip(const Pixels& pixels, const Grid& board, Side side)
    {
        const double step = board.cellWidth() / samplesACell;
        const double left =
            side == Side::Left ? board.left - (across + 1) * step : board.right + step;
        constexpr int rowsToTop = 21; // The boxes may begin a row above the board.
        const double top = board.bottom - rowsToTop * board.cellHeight();
        for (int y = 0; y < down; ++y)
            for (int x = 0; x < across; ++x) {
                const Point at{static_cast<int>(left + x * step), static_cast<int>(top + y * step)};
                const Colour colour = pixels.at(at.x, at.y);
                m_isLit[y][x] = at.x >= 0 && at.x < pixels.width && at.y >= 0 &&
                                colour.value() > dimmestPiece && colour.chroma() > greyestPiece;
            }
    }

    std::vector<Tetromino> pieces()
    {
        std::vector<Tetromino> found;
        for (int y = 0; y < down; ++y)
            for (int x = 0; x < across; ++x)
                if (const Tetromino type =
                        m_isLit[y][x] ? typeOf(takeGroupAt({x, y})) : Tetromino::None;
                    type != Tetromino::None)
                    found.push_back(type);
        return found;
    }

private:
    /// It reaches across a gap of one sample, as between two blocks.
    std::vector<Point> takeGroupAt(Point start)
    {
        std::vector<Point> group{start};
        m_isLit[start.y][start.x] = false;
        for (std::size_t index = 0; index < group.size(); ++index)
            for (const Point step :
                 {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {2, 0}, {-2, 0}, {0, 2}, {0, -2}})
                if (const Point near = group[index] + step;
                    near.x >= 0 && near.x < across && near.y >= 0 && near.y < down &&
                    std::exchange(m_isLit[near.y][near.x], false))
                    group.push_back(near);
        return group;
    }

    static Tetromino typeOf(const std::vector<Point>& group)
    {
        const auto [left, right] = std::ranges::minmax(group, {}, &Point::x);
        const auto [top, bottom] = std::ranges::minmax(group, {}, &Point::y);
        const Point size{right.x - left.x + 1, bottom.y - top.y + 1};
        for (const Tetromino type : tetrominoes) {
            const Shape& shape = shapeOf(ShapeSet::Srs, type, 0);
            const Point corner{std::ranges::min(shape, {}, &Point::x).x, shape.front().y};
            const Point blocks{std::ranges::max(shape, {}, &Point::x).x - corner.x + 1,
                               shape.back().y - corner.y + 1};
            const double block = 1.0 * size.x / blocks.x;
            const auto inside = std::ranges::count_if(group, [&, &left = left,
                                                              &top = top](Point sample) {
                return std::ranges::count(
                           shape,
                           corner + Point{(2 * (sample.x - left.x) + 1) * blocks.x / (2 * size.x),
                                          (2 * (sample.y - top.y) + 1) * blocks.y / (2 * size.y)}) >
                       0;
            });
            if (block > smallestBlock && block < largestBlock &&
                std::abs(size.y - block * blocks.y) < mostHeightOff * block + 0.5 &&
                static_cast<double>(inside) >
                    leastInsideShape * static_cast<double>(group.size()) &&
                static_cast<double>(inside) > leastOfShapeLit * 4 * block * block)
                return type;
        }
        return Tetromino::None;
    }

    std::array<std::array<bool, across>, down> m_isLit{};
};
} // namespace

std::vector<Tetromino> piecesBeside(const Pixels& pixels, const Grid& board, Side side)
{
    return Strip(pixels, board, side).pieces();
}
} // namespace sf::pictures
