#include "pictures/lattice.h"

#include "pictures/sampling.h"

#include <array>
#include <cmath>
#include <limits>

namespace sf::pictures {
namespace {
constexpr double smallestCell = 7;
/// The lines of boards score 0.9 or more, and chance lines in photographs under 0.5.
constexpr float leastScore = 0.65F;

/// How surely there is an edge before each pixel, from 0 to 1. A faint line counts nearly as much
/// as a strong one, but only if it runs on for a few pixels.
class Edges {
public:
    enum class Way : std::uint8_t { Upright, Level };

    Edges(const Pixels& pixels, Way way)
        : m_across(way == Way::Upright ? pixels.width : pixels.height),
          m_along(way == Way::Upright ? pixels.height : pixels.width),
          m_sums(static_cast<std::size_t>(m_across + 1) * (m_along / stride + 1))
    {
        const auto at = [&](int across, int along) {
            return way == Way::Upright ? pixels.at(across, along) : pixels.at(along, across);
        };
        for (int band = 0; band < m_along / stride; ++band)
            for (int place = 0; place <= m_across; ++place) {
                std::array<int, 3> change{};
                for (int along = band * stride; along < (band + 1) * stride; ++along) {
                    const Colour before = at(place - 1, along);
                    const Colour after = at(place, along);
                    change = {change[0] + after.red - before.red,
                              change[1] + after.green - before.green,
                              change[2] + after.blue - before.blue};
                }
                const auto step =
                    static_cast<float>(
                        std::max({std::abs(change[0]), std::abs(change[1]), std::abs(change[2])})) /
                    stride;
                const float sureness =
                    place == 0 || place == m_across ? borderSureness : step / (step + faintLine);
                sum(band + 1, place) = sum(band, place) + sureness;
            }
    }

    /// For each place across, the mean from `from` to `to` along.
    std::vector<float> profile(double from, double to) const
    {
        const int first = std::clamp(static_cast<int>(from) / stride, 0, m_along / stride - 1);
        const int last = std::clamp(static_cast<int>(to) / stride, first + 1, m_along / stride);
        std::vector<float> means(m_across + 1);
        for (int place = 0; place <= m_across; ++place)
            means[place] =
                (sum(last, place) - sum(first, place)) / static_cast<float>(last - first);
        return means;
    }

private:
    static constexpr int stride = 4;      ///< So many pixels are summed, which evens out noise.
    static constexpr float faintLine = 6; ///< The step of a grid's line, which counts as half sure.
    /// A tight crop has the picture's border for the board's.
    static constexpr float borderSureness = 0.6F;

    float& sum(int band, int place)
    {
        return m_sums[static_cast<std::size_t>(band) * (m_across + 1) + place];
    }

    float sum(int band, int place) const
    {
        return m_sums[static_cast<std::size_t>(band) * (m_across + 1) + place];
    }

    int m_across;
    int m_along;
    std::vector<float> m_sums; ///< Running sums along.
};

/// How much a profile stands out at one place, against the middles of the cells on both sides.
float toothAt(const std::vector<float>& profile, double place, double pitch)
{
    const auto at = [&](double where) {
        const auto index = static_cast<std::ptrdiff_t>(std::floor(where));
        const auto sample = [&](std::ptrdiff_t i) {
            return i >= 0 && i < std::ssize(profile) ? profile[i] : 0.0F;
        };
        const auto share = static_cast<float>(where - static_cast<double>(index));
        return sample(index) * (1 - share) + sample(index + 1) * share;
    };
    // Games round their lines to whole pixels, and a thick line has its edges beside its middle.
    constexpr double rounding = 0.6;
    constexpr double halfALine = 1.0 / 24;
    const double slack = std::max(halfALine * pitch, rounding);
    const float line = std::max({at(place - slack), at(place), at(place + slack)});
    const float centred = (at(place - slack) + at(place) + at(place + slack)) / 3;
    return (line + centred) / 2 - std::min(at(place - pitch / 2), at(place + pitch / 2));
}

struct Comb {
    double first = 0;
    double pitch = 0;
    float score = 0;

    bool isLike(const Comb& other) const
    {
        // Within these shares of a cell, two combs cover the same cells.
        constexpr double mostShift = 1.0 / 3;
        constexpr double mostStretch = 0.5 / Grid::columns;
        return std::abs(other.first - first) < mostShift * pitch &&
               std::abs(other.pitch - pitch) < mostStretch * pitch;
    }
};

/// The weakest teeth count most: it takes all eleven to make a board.
float scoreOf(const std::vector<float>& profile, double first, double pitch)
{
    constexpr float missingTooth = 0.005F; // No more than rounding leaves.
    float sum = 0;
    float weakest = 1;
    for (int line = 0; line <= Grid::columns; ++line) {
        const float tooth = toothAt(profile, first + line * pitch, pitch);
        if (tooth < missingTooth)
            return 0;
        sum += std::sqrt(tooth);
        weakest = std::min(weakest, tooth);
    }
    return sum / (Grid::columns + 1) + std::sqrt(weakest) / 2;
}

/// The best few that differ by more than a fraction of a cell.
std::vector<Comb> bestCombs(const std::vector<float>& profile)
{
    constexpr float faintestPeak = 0.03F; // The edge of one block, in a column of twenty.
    constexpr float nearlyLevel = 0.8F;   // A blurred line has two places that are about as high.
    constexpr std::size_t mostCombs = 12; // A few for each of four boards.
    const int width = static_cast<int>(profile.size()) - 1;
    std::vector<int> peaks;
    for (int place = 0; place <= width; ++place)
        if (profile[place] > faintestPeak &&
            (place == 0 || profile[place] >= profile[place - 1] * nearlyLevel) &&
            (place == width || profile[place] >= profile[place + 1] * nearlyLevel))
            peaks.push_back(place);
    std::vector<Comb> all;
    for (const int left : peaks)
        for (const int right : peaks)
            if (const double pitch = 1.0 * (right - left) / Grid::columns; pitch >= smallestCell)
                if (const float score = scoreOf(profile, left, pitch); score > 0)
                    all.push_back({1.0 * left, pitch, score});
    std::ranges::stable_sort(all, std::greater(), &Comb::score);
    std::vector<Comb> best;
    for (const Comb& comb : all)
        if (best.size() < mostCombs && comb.score > leastScore &&
            std::ranges::none_of(best, [&](const Comb& other) { return comb.isLike(other); }))
            best.push_back(comb);
    return best;
}

/// The level lines of a board whose columns are known. They are as far apart, or nearly.
Comb rowsOf(const std::vector<float>& profile, double columnPitch)
{
    // Scaling to whole pixels stretches a picture by under 2%. In a tie, square cells win.
    constexpr int mostSteps = 8;
    constexpr double stretchAStep = 0.002;
    constexpr float costAStep = 0.01F;
    Comb best{0, columnPitch, std::numeric_limits<float>::lowest()};
    for (int stretch = -mostSteps; stretch <= mostSteps; ++stretch)
        for (int half = 0; half < 2 * columnPitch; ++half) {
            Comb comb{half / 2.0, columnPitch * (1 + stretch * stretchAStep),
                      -costAStep * static_cast<float>(std::abs(stretch))};
            for (int line = 0; comb.first + line * comb.pitch < static_cast<double>(profile.size());
                 ++line)
                comb.score += toothAt(profile, comb.first + line * comb.pitch, comb.pitch);
            best = comb.score > best.score ? comb : best;
        }
    return best;
}

struct Finding {
    Grid grid;
    double score = 0;
};

/// Of the rows that the lines make, finds the run that is the board.
Finding boardOn(const Pixels& pixels, const Edges& upright, const Comb& columns, const Comb& rows)
{
    constexpr float faintestLine = 0.08F; // Over the noise of a JPEG.
    constexpr double usualLines = 7.5;    // Of 11. A row with fewer speaks against a board.
    constexpr double fullRowWeight = 0.1; // A bright page looks like full rows.
    constexpr double clearOfLines = 1.0 / 6;
    Finding best;
    double run = 0;
    const double pitch = rows.pitch;
    for (int row = 0; rows.first + (row - mostRowCutOff) * pitch <= pixels.height; ++row) {
        const double bottom = rows.first + row * pitch;
        if (bottom < (1 - mostRowCutOff) * pitch)
            continue;
        const Grid band{columns.first, bottom - pitch,
                        columns.first + Grid::columns * columns.pitch, bottom, 1};
        const std::vector<float> profile =
            upright.profile(band.top + clearOfLines * pitch, band.bottom - clearOfLines * pitch);
        // Between two blocks of one colour there may be no line.
        const auto isBlock = [&](int x) { return isPlainBlock(pixels, band, {x, 0}); };
        int lines = 0;
        int blocks = 0;
        for (int x = 0; x <= Grid::columns; ++x) {
            blocks += x < Grid::columns && isBlock(x) ? 1 : 0;
            lines +=
                toothAt(profile, band.left + x * columns.pitch, columns.pitch) > faintestLine ||
                        (x > 0 && x < Grid::columns && isBlock(x - 1) && isBlock(x))
                    ? 1
                    : 0;
        }
        const bool isFull = blocks == Grid::columns;
        const double evidence =
            isFull && run == 0 ? 0 : (lines - usualLines) * (isFull ? fullRowWeight : 1);
        run = std::max(run + evidence, 0.0);
        if (const double score = run * columns.score; score > best.score)
            best = {gridOnFloor(band.left, band.right, bottom, pitch), score};
    }
    return best;
}
} // namespace

std::vector<Grid> findLattices(const Pixels& pixels)
{
    if (pixels.width < Grid::columns * smallestCell || pixels.height < 2 * smallestCell)
        return {};
    const Edges upright(pixels, Edges::Way::Upright);
    const Edges level(pixels, Edges::Way::Level);
    constexpr double leastEvidence = 4; // More than one perfect row gives.
    std::vector<Finding> findings;
    // A small board's lines are faint in a mean over the whole picture, so its halves are tried
    // too.
    std::vector<Comb> combs = bestCombs(upright.profile(0, pixels.height));
    for (const double from : {0.0, 0.25, 0.5})
        for (const Comb& comb :
             bestCombs(upright.profile(from * pixels.height, (from + 0.5) * pixels.height)))
            if (std::ranges::none_of(combs, [&](const Comb& other) { return comb.isLike(other); }))
                combs.push_back(comb);
    for (const Comb& columns : combs) {
        const Comb rows =
            rowsOf(level.profile(columns.first, columns.first + Grid::columns * columns.pitch),
                   columns.pitch);
        if (const Finding finding = boardOn(pixels, upright, columns, rows);
            finding.score > leastEvidence)
            findings.push_back(finding);
    }
    std::ranges::stable_sort(findings, std::greater(), &Finding::score);
    std::vector<Grid> grids(findings.size());
    std::ranges::transform(findings, grids.begin(), &Finding::grid);
    return grids;
}
} // namespace sf::pictures
