#include "pictures/nes_stacks.h"

#include "pictures/sampling.h"
#include "pictures/squares.h"
#include "pictures/stack.h"

#include <optional>
#include <set>

namespace sf::pictures {
namespace {
/// A block takes the first seven of its cell's eight pixels.
constexpr double blockMiddle = 3.5 / 8;
/// How far a block may be from its place, as a share of its size.
constexpr double blockSlack = 0.25;
/// From block to block, as a share of a square's size. A white block's middle is five pixels of
/// eight, and blur shrinks it. With an empty cell between, the step would be over 2.2.
constexpr double longestStep = 1.95;

struct PlacedSquare {
    Square square;
    Point cell;
};

using Cluster = std::vector<PlacedSquare>;

/// The way from one square to another, if they could be blocks side by side.
std::optional<Point> stepBetween(const Square& from, const Square& to)
{
    constexpr double mostUnlike = 1.6; // A whole block beside the middle of a white one.
    const auto isLike = [](int one, int other) {
        return std::max(one, other) <= mostUnlike * std::min(one, other);
    };
    if (!isLike(from.width, to.width) || !isLike(from.height, to.height))
        return std::nullopt;
    const double across = 2 * (to.x - from.x) / (from.width + to.width);
    const double down = 2 * (to.y - from.y) / (from.height + to.height);
    const auto isStep = [](double along, double aside) {
        return std::abs(along) > 1 && std::abs(along) < longestStep && std::abs(aside) < blockSlack;
    };
    if (isStep(across, down))
        return Point{across > 0 ? 1 : -1, 0};
    return isStep(down, across) ? std::optional(Point{0, down > 0 ? 1 : -1}) : std::nullopt;
}

/// The squares whose middles are within `reach` of a height.
std::span<const Square> squaresNear(std::span<const Square> squares, double y, double reach)
{
    return {std::ranges::lower_bound(squares, y - reach, {}, &Square::y),
            std::ranges::upper_bound(squares, y + reach, {}, &Square::y)};
}

std::size_t cellsIn(const Cluster& cluster)
{
    std::set<std::pair<int, int>> cells;
    for (const PlacedSquare& placed : cluster)
        cells.emplace(placed.cell.x, placed.cell.y);
    return cells.size();
}

/// The largest groups of squares that stand side by side, the largest first.
std::vector<Cluster> clustersOf(std::span<const Square> squares)
{
    constexpr std::size_t mostClusters = 64; // Eight players, each with statistics and a next box.
    std::vector<Cluster> clusters;
    std::vector<bool> isTaken(squares.size());
    for (std::size_t first = 0; first < squares.size(); ++first) {
        if (isTaken[first])
            continue;
        isTaken[first] = true;
        Cluster cluster{{squares[first], {0, 0}}};
        for (std::size_t index = 0; index < cluster.size(); ++index) {
            const auto [from, cell] = cluster[index];
            for (const Square& to : squaresNear(squares, from.y, longestStep * from.height))
                if (const auto step =
                        isTaken[&to - squares.data()] ? std::nullopt : stepBetween(from, to)) {
                    isTaken[&to - squares.data()] = true;
                    cluster.push_back({to, cell + *step});
                }
        }
        if (cellsIn(cluster) >= blocksInPiece)
            clusters.push_back(std::move(cluster));
    }
    std::ranges::stable_sort(clusters, std::greater(), &Cluster::size);
    clusters.resize(std::min(clusters.size(), mostClusters));
    return clusters;
}

/// The least-squares line from the numbers of cells to their places, across or down.
struct AxisFit {
    double meanCell = 0;
    double meanPlace = 0;
    double meanSize = 0;
    double pitch = 0; ///< 0 if all the squares are in one line.

    AxisFit(const Cluster& cluster, int Point::*cell, double Square::*place, int Square::*size)
    {
        const auto count = static_cast<double>(cluster.size());
        for (const PlacedSquare& placed : cluster) {
            meanCell += placed.cell.*cell;
            meanPlace += placed.square.*place;
            meanSize += placed.square.*size;
        }
        meanCell /= count;
        meanPlace /= count;
        meanSize /= count;
        double spread = 0;
        for (const PlacedSquare& placed : cluster) {
            const double off = placed.cell.*cell - meanCell;
            spread += off * off;
            pitch += off * (placed.square.*place - meanPlace);
        }
        pitch = spread > 0 ? pitch / spread : 0;
    }

    double edgeOf(int cell) const { return meanPlace + (cell - meanCell - blockMiddle) * pitch; }
};

/// The grid that fits a cluster, with its cell (0, 0) at the top left.
Grid gridThrough(const Cluster& cluster)
{
    AxisFit across(cluster, &Point::x, &Square::x, &Square::width);
    AxisFit down(cluster, &Point::y, &Square::y, &Square::height);
    if (across.pitch == 0)
        across.pitch = down.pitch * across.meanSize / down.meanSize;
    if (down.pitch == 0)
        down.pitch = across.pitch * down.meanSize / across.meanSize;
    return {across.edgeOf(0),        down.edgeOf(0), across.edgeOf(Grid::columns),
            down.edgeOf(playedRows), playedRows,     Style::Nes};
}

/// Finds how far the black well reaches around a cluster of blocks.
class WellSurvey {
public:
    WellSurvey(const Pixels& pixels, std::span<const Square> squares, const Cluster& cluster)
        : m_pixels(pixels), m_squares(squares), m_grid(gridThrough(cluster))
    {
        const auto [left, right] = std::ranges::minmax(
            cluster, {}, [](const PlacedSquare& placed) { return placed.cell.x; });
        m_left = left.cell.x;
        m_right = right.cell.x;
        m_floor = std::ranges::max(cluster, {}, [](const PlacedSquare& placed) {
                      return placed.cell.y;
                  }).cell.y;
    }

    std::optional<NesStack> stack()
    {
        constexpr double smallestCell = 5;
        if (std::min(m_grid.cellWidth(), m_grid.cellHeight()) < smallestCell ||
            width() > Grid::columns)
            return std::nullopt;
        measureBlack();
        descendToFloor();
        // Blocks from wall to wall need no other sign of where the board ends.
        const bool spansBoard = width() == Grid::columns;
        const int firstBlock = m_left;
        while (!spansBoard && width() <= Grid::columns && isOpen(m_left - 1, -1))
            --m_left;
        while (!spansBoard && width() <= Grid::columns && isOpen(m_right + 1, 1))
            ++m_right;
        const bool isPlaced = width() == Grid::columns && (spansBoard || hasFloor());
        return NesStack{boardFrom(isPlaced ? m_left : firstBlock), isPlaced};
    }

private:
    int width() const { return m_right - m_left + 1; }

    /// Whether enough of a cell is in the picture for it to be read.
    bool isShown(Point cell) const
    {
        return isInPicture(m_pixels, m_grid, cell.x + blockMiddle - blockSlack,
                           cell.y + blockMiddle - blockSlack) &&
               isInPicture(m_pixels, m_grid, cell.x + blockMiddle + blockSlack,
                           cell.y + blockMiddle + blockSlack);
    }

    void measureBlack()
    {
        constexpr int brightestBlack = 40;
        m_black = brightestBlack;
        for (int y = m_floor; y > m_floor - playedRows; --y)
            for (int x = m_left; x <= m_right; ++x)
                m_black = std::min(m_black, colourOf(m_pixels, m_grid, {x, y}).value());
    }

    const Square* squareOn(Point cell) const
    {
        const double across = m_grid.cellWidth();
        const double down = m_grid.cellHeight();
        for (const Square& square :
             squaresNear(m_squares, m_grid.top + (cell.y + blockMiddle) * down, blockSlack * down))
            if (std::abs(square.x - m_grid.left - (cell.x + blockMiddle) * across) <
                    blockSlack * across &&
                square.width <= across && square.width * longestStep > across)
                return &square;
        return nullptr;
    }

    /// Along a line through the middle of a cell, which was entered by `step`. A thin wall may
    /// lie on the very edge by which it was entered, unless a block's glow hides it there.
    bool isDark(Point cell, Point step) const
    {
        constexpr int dimmestWall = 26; // Over black, which compression lifts by up to 20.
        constexpr double toEdge = 0.56;
        constexpr double clearOfGlow = 0.3;
        const auto isLitAt = [&](double off) {
            return colourAt(m_pixels, m_grid, cell.x + blockMiddle + off * step.x,
                            cell.y + blockMiddle + off * step.y)
                       .value() > m_black + dimmestWall;
        };
        const double pitch = step.x != 0 ? m_grid.cellWidth() : m_grid.cellHeight();
        const double start = isLitAt(-1) ? -clearOfGlow : -toEdge;
        for (int pixel = 0; start + pixel / pitch < blockSlack; ++pixel)
            if (isLitAt(start + pixel / pitch))
                return false;
        return true;
    }

    /// Whether a column beside the blocks is still a part of the well.
    bool isOpen(int x, int step) const
    {
        int votes = 0;
        for (int y = m_floor; y > m_floor - playedRows && isShown({x, y}); --y)
            votes += isDark({x, y}, {step, 0}) || squareOn({x, y}) != nullptr ? 1 : -1;
        return votes > 0;
    }

    int blocksInRow(int y) const
    {
        int blocks = 0;
        for (int x = m_left; x <= m_right; ++x)
            blocks += squareOn({x, y}) != nullptr ? 1 : 0;
        return blocks;
    }

    bool isOpenRow(int y) const
    {
        int votes = 0;
        for (int x = m_left; x <= m_right; ++x)
            votes += isShown({x, y}) && isDark({x, y}, {0, 1}) ? 1 : -1;
        return votes > 0;
    }

    /// The stack may go on below: past the empty rows of a tetris that is being cleared, or past a
    /// row that is too blurred to have squares.
    void descendToFloor()
    {
        constexpr int mostByChance = 2; // In the text or the pattern under a frame.
        bool isInWell = true;
        for (int y = m_floor + 1; y <= m_floor + 1 + blocksInPiece; ++y)
            if (blocksInRow(y) > (isInWell ? 0 : mostByChance)) {
                m_floor = y;
                isInWell = true;
            } else {
                isInWell = isInWell && isOpenRow(y);
            }
    }

    /// The picture's edge will do. A broadcast may leave room between the blocks and its frame.
    bool hasFloor() const { return !isOpenRow(m_floor + 1) || !isOpenRow(m_floor + 2); }

    /// Fitted again, to all the blocks that it holds, and ending where the picture does.
    Grid boardFrom(int left) const
    {
        Cluster all;
        const Point corner{left, m_floor + 1 - playedRows};
        for (int y = 0; y < playedRows; ++y)
            for (int x = 0; x < Grid::columns; ++x)
                if (const Square* square = squareOn(corner + Point{x, y}))
                    all.push_back({*square, {x, y}});
        Grid board = cellsIn(all) >= blocksInPiece ? gridThrough(all) : m_grid;
        while (board.rows > 1 && board.top < -blockSlack * board.cellHeight())
            board = board.withRows(board.rows - 1);
        return board;
    }

    const Pixels& m_pixels;
    std::span<const Square> m_squares;
    Grid m_grid;
    int m_left;
    int m_right;
    int m_floor; ///< The lowest row.
    int m_black = 0;
};
} // namespace

std::vector<NesStack> findNesStacks(const Pixels& pixels)
{
    // Eight full boards make 15,000. More is a pattern, and would take long to search.
    constexpr std::size_t mostSquares = 30'000;
    const std::vector<Square> squares = findSquares(pixels);
    std::vector<NesStack> stacks;
    if (squares.size() <= mostSquares)
        for (const Cluster& cluster : clustersOf(squares))
            if (const std::optional<NesStack> stack = WellSurvey(pixels, squares, cluster).stack())
                stacks.push_back(*stack);
    return stacks;
}
} // namespace sf::pictures
