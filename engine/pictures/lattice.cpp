#include "pictures/lattice.h"

#include "pictures/cells.h"

#include <array>
#include <cmath>
#include <numeric>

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
                // A tight crop has the picture's border for the board's.
                const float sureness = place == 0 || place == m_across ? 0.6F : step / (step + 6);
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
    static constexpr int stride = 4;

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
    const double slack = std::max(pitch / 24, 0.6);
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
        return std::abs(other.first - first) < pitch / 3 &&
               std::abs(other.pitch - pitch) < pitch / 20;
    }
};

/// The weakest teeth count most: it takes all eleven to make a board.
float scoreOf(const std::vector<float>& profile, double first, double pitch)
{
    float sum = 0;
    float weakest = 1;
    for (int line = 0; line <= Grid::columns; ++line) {
        const float tooth = toothAt(profile, first + line * pitch, pitch);
        if (tooth < 0.005F)
            return 0;
        sum += std::sqrt(tooth);
        weakest = std::min(weakest, tooth);
    }
    return sum / (Grid::columns + 1) + std::sqrt(weakest) / 2;
}

/// The best few that differ by more than a fraction of a cell.
std::vector<Comb> bestCombs(const std::vector<float>& profile)
{
    const int width = static_cast<int>(profile.size()) - 1;
    std::vector<int> peaks;
    for (int place = 0; place <= width; ++place)
        if (profile[place] > 0.03F && (place == 0 || profile[place] >= profile[place - 1] * 0.8F) &&
            (place == width || profile[place] >= profile[place + 1] * 0.8F))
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
        if (best.size() < 8 && comb.score > leastScore &&
            std::ranges::none_of(best, [&](const Comb& other) { return comb.isLike(other); }))
            best.push_back(comb);
    return best;
}

/// The level lines of a board whose columns are known. They are as far apart, or nearly.
Comb rowsOf(const std::vector<float>& profile, double columnPitch)
{
    Comb best{0, columnPitch, -1e9F};
    for (int stretch = -8; stretch <= 8; ++stretch)
        for (int half = 0; half < 2 * columnPitch; ++half) {
            Comb comb{half / 2.0, columnPitch * (1 + stretch * 0.002),
                      -0.01F * static_cast<float>(std::abs(stretch))};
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
    Finding best;
    double run = 0;
    const double pitch = rows.pitch;
    for (int row = 0; rows.first + (row - 0.3) * pitch <= pixels.height; ++row) {
        const double bottom = rows.first + row * pitch;
        if (bottom < 0.7 * pitch)
            continue;
        const Grid band{columns.first, bottom - pitch,
                        columns.first + Grid::columns * columns.pitch, bottom, 1};
        const std::vector<float> profile =
            upright.profile(band.top + pitch / 6, band.bottom - pitch / 6);
        // Between two blocks of one colour there may be no line.
        const auto isBlock = [&](int x) { return isPlainBlock(pixels, band, x, 0); };
        int lines = 0;
        int blocks = 0;
        for (int x = 0; x <= Grid::columns; ++x) {
            blocks += x < Grid::columns && isBlock(x) ? 1 : 0;
            lines += toothAt(profile, band.left + x * columns.pitch, columns.pitch) > 0.08F ||
                             (x > 0 && x < Grid::columns && isBlock(x - 1) && isBlock(x))
                         ? 1
                         : 0;
        }
        const bool isFull = blocks == Grid::columns;
        const double evidence = isFull && run == 0 ? 0 : (lines - 7.5) * (isFull ? 0.1 : 1);
        run = std::max(run + evidence, 0.0);
        if (const double score = run * columns.score; score > best.score) {
            const int count = std::min(static_cast<int>(bottom / pitch + 0.3), 22);
            best = {{band.left, bottom - count * pitch, band.right, bottom, count}, score};
        }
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
    constexpr double leastEvidence = 4;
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
