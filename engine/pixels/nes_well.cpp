#include "pixels/nes_well.h"

#include "pixels/bars.h"

#include <array>
#include <cmath>

namespace sf::pictures {
namespace {
/// The middle lines of a frame's four sides.
struct Box {
    double left;
    double top;
    double right;
    double bottom;
};

// In the console's pixels.
constexpr Box boardFrame{93.5, 45.5, 177.5, 210.5};
constexpr Box nextFrame{189.5, 101.5, 225.5, 146.5};
constexpr Box boardCells{96, 48, 176, 208};

/// The console's screen, as it lies in a picture.
class Placing {
public:
    /// `inPicture` is where the console's box `onScreen` is.
    Placing(const Pixels& pixels, const Box& inPicture, const Box& onScreen = boardFrame)
        : m_pixels(pixels),
          m_across((inPicture.right - inPicture.left) / (onScreen.right - onScreen.left)),
          m_down((inPicture.bottom - inPicture.top) / (onScreen.bottom - onScreen.top)),
          m_left(inPicture.left - onScreen.left * m_across),
          m_top(inPicture.top - onScreen.top * m_down)
    {}

    Placing(const Pixels& pixels, const Grid& board)
        : Placing(pixels, {board.left, board.top, board.right, board.bottom}, boardCells)
    {}

    Box frame() const
    {
        return {m_left + boardFrame.left * m_across, m_top + boardFrame.top * m_down,
                m_left + boardFrame.right * m_across, m_top + boardFrame.bottom * m_down};
    }

    Grid grid() const
    {
        return {m_left + boardCells.left * m_across,
                m_top + boardCells.top * m_down,
                m_left + boardCells.right * m_across,
                m_top + boardCells.bottom * m_down,
                20,
                Style::Nes};
    }

    /// How far each side of a frame, three pixels thick, stands out from the black lines beside it.
    std::array<double, 4> sidesOf(const Box& frame) const
    {
        const auto upright = [&](double x) {
            return contrast([&](double share, double off) {
                return luminanceAt(x + off, std::lerp(frame.top + 3, frame.bottom - 3, share));
            });
        };
        const auto level = [&](double y) {
            return contrast([&](double share, double off) {
                return luminanceAt(std::lerp(frame.left + 3, frame.right - 3, share), y + off);
            });
        };
        return {upright(frame.left), level(frame.top), upright(frame.right), level(frame.bottom)};
    }

    double weakestSideOf(const Box& frame) const { return std::ranges::min(sidesOf(frame)); }

    bool isPaleBlue() const
    {
        const Colour colour = m_pixels.at(static_cast<int>(m_left + boardFrame.left * m_across),
                                          static_cast<int>(m_top + 128 * m_down));
        return colour.blue > colour.red + 15 && colour.green > colour.red;
    }

private:
    template <typename Sample>
    static double contrast(Sample sample)
    {
        constexpr int samples = 23; // Twenty would hit the same part of every row.
        const auto along = [&](double off) {
            double sum = 0;
            for (int index = 0; index < samples; ++index)
                sum += sample((index + 0.5) / samples, off);
            return sum / samples;
        };
        const double outer = along(-2.1);
        const double inner = along(2.1);
        return std::min(along(-0.75), along(0.75)) -
               (outer + inner + 2 * std::max(outer, inner)) / 4;
    }

    double luminanceAt(double x, double y) const
    {
        return m_pixels.luminanceNear(m_left + x * m_across, m_top + y * m_down);
    }

    const Pixels& m_pixels;
    double m_across; ///< The size of a console pixel.
    double m_down;
    double m_left;
    double m_top;
};

constexpr double leastBoardContrast = 30;
constexpr double leastNextContrast = 20;
constexpr double leastContrastAlone = 70;

/// Moves each side of a guess to where it stands out most.
Box fitted(const Pixels& pixels, Box box)
{
    constexpr std::array sides{&Box::left, &Box::top, &Box::right, &Box::bottom};

    struct Pass {
        double step; ///< In console pixels.
        int reach;   ///< In steps, either way.
    };

    for (const Pass pass : {Pass{0.7, 10}, Pass{0.3, 4}, Pass{0.1, 4}})
        for (std::size_t side = 0; side < sides.size(); ++side) {
            const double pixel =
                side % 2 == 0 ? (box.right - box.left) / 84 : (box.bottom - box.top) / 165;
            Box best = box;
            double strongest = -1000;
            for (int steps = -pass.reach; steps <= pass.reach; ++steps) {
                Box moved = box;
                moved.*sides[side] += steps * pass.step * pixel;
                if (const double strength = Placing(pixels, moved).sidesOf(boardFrame)[side];
                    strength > strongest) {
                    strongest = strength;
                    best = moved;
                }
            }
            box = best;
        }
    return box;
}

/// Where the frame may be, given its two sides. In a blurred picture these run on into the box of
/// the line count, so the top may also lie that much lower.
std::vector<Box> guessesBetween(const Bar& left, const Bar& right)
{
    const int top = std::max(left.top, right.top);
    const int bottom = std::min(left.bottom, right.bottom);
    const double width = right.middle() - left.middle();
    if (bottom - top < 0.75 * std::max(left.height(), right.height()) ||
        width < 0.35 * (bottom - top) || width > 1.7 * (bottom - top))
        return {};
    const double height = bottom - top;
    return {
        {left.middle(), top + height * 1.5 / 168, right.middle(), bottom - height * 1.5 / 168},
        {left.middle(), top + height * 25.5 / 192, right.middle(), bottom - height * 1.5 / 192}};
}

/// 0 unless the box is surely the board's frame.
double scoreOf(const Placing& placing)
{
    const double board = placing.weakestSideOf(boardFrame);
    const double next = placing.weakestSideOf(nextFrame);
    if (board > leastBoardContrast && next > leastNextContrast)
        return 255 + board + next;
    return board > leastContrastAlone && placing.isPaleBlue() ? board : 0;
}

struct Find {
    Grid grid;
    double score;
};

/// The best first.
std::vector<Find> findFrames(const Pixels& pixels)
{
    std::vector<Find> finds;
    // Captures differ much in brightness.
    for (const int least : {150, 110, 190, 70}) {
        const std::vector<Bar> bars = findBars(pixels, &Colour::luminance, least);
        for (auto left = bars.begin(); left != bars.end(); ++left)
            for (auto right = left + 1; right != bars.end(); ++right)
                for (const Box& guess : guessesBetween(*left, *right)) {
                    const std::array<double, 4> sides = Placing(pixels, guess).sidesOf(boardFrame);
                    if (std::min(sides[0], sides[2]) < 0)
                        continue;
                    const Placing placing(pixels, fitted(pixels, guess));
                    if (const double score = scoreOf(placing); score > 0)
                        finds.push_back({placing.grid(), score});
                }
        std::ranges::stable_sort(finds, std::greater(), &Find::score);
        if (!finds.empty() && finds.front().score > 255)
            break;
    }
    return finds;
}
} // namespace

std::vector<Grid> findNesWells(const Pixels& pixels)
{
    std::vector<Grid> wells;
    for (const Find& find : findFrames(pixels))
        if (std::ranges::none_of(wells,
                                 [&](const Grid& other) { return other.overlaps(find.grid); }))
            wells.push_back(find.grid);
    return wells;
}

std::vector<Grid> findNesScreens(const Pixels& pixels)
{
    std::vector<Grid> boards;
    for (const Find& find : findFrames(pixels))
        if (find.score > 255 && std::ranges::none_of(boards, [&](const Grid& other) {
                return other.overlaps(find.grid);
            }))
            boards.push_back(find.grid);
    std::ranges::sort(boards, {}, &Grid::left);
    return boards;
}

Grid refitted(const Pixels& pixels, const Grid& board)
{
    return Placing(pixels, fitted(pixels, Placing(pixels, board).frame())).grid();
}

bool showsNesScreen(const Pixels& pixels, const Grid& board)
{
    constexpr double leastContrast = 15;
    const Placing placing(pixels, board);
    return placing.weakestSideOf(nextFrame) > leastContrast &&
           placing.weakestSideOf(boardFrame) > leastContrast;
}

bool hasNextBox(const Pixels& pixels, const Grid& board)
{
    // A grid that was placed by hand is not exact, so the box is allowed to be a little off.
    for (const double off : {0.0, -0.1, 0.1}) {
        const double shift = off * board.cellWidth();
        if (Placing(pixels, {board.left + shift, board.top, board.right + shift, board.bottom},
                    boardCells)
                .weakestSideOf(nextFrame) > leastNextContrast)
            return true;
    }
    return false;
}
} // namespace sf::pictures
