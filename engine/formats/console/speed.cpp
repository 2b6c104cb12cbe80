#include "formats/console/speed.h"

#include "formats/console/counts.h"
#include "rules/classic/cartridge.h"

#include <cmath>
#include <numeric>

namespace sf::console {
namespace {
/// From here on a piece falls one row each frame, in both regions.
constexpr int killscreen = 29;
constexpr int tournamentDoubleLevel = 39;

/// Counts how many measurements fit each region alone.
class Votes {
public:
    template <typename Fits>
    void add(Fits fits)
    {
        const bool ntsc = fits(Region::Ntsc);
        const bool pal = fits(Region::Pal);
        m_ntsc += ntsc && !pal ? 1 : 0;
        m_pal += pal && !ntsc ? 1 : 0;
        m_neither += !ntsc && !pal ? 1 : 0;
    }

    /// The winner needs `least` votes, four times the other's, and `share` of those that say
    /// anything.
    std::optional<Region> winner(int least, double share) const
    {
        const auto [fewer, more] = std::minmax(m_ntsc, m_pal);
        if (more < least || more < 4 * fewer || more < share * (m_ntsc + m_pal + m_neither))
            return std::nullopt;
        return m_pal > m_ntsc ? Region::Pal : Region::Ntsc;
    }

private:
    int m_ntsc = 0;
    int m_pal = 0;
    int m_neither = 0;
};

double secondsOf(int frames, Region region)
{
    return frames / cartridge::timingOf(region).frameRate;
}

/// When a piece was first seen in a row or a column.
struct Arrival {
    double seconds;
    int place;
};

/// One piece's way down, for as long as it stayed in sight.
struct Descent {
    int level = 0;
    std::vector<Arrival> rows;
    std::vector<Arrival> columns;
};

std::vector<Descent> descentsIn(const Observation& game)
{
    std::vector<Descent> descents{{}};
    int level = 0;
    Piece last;
    for (const Sighting& sighting : game.sightings()) {
        if (const auto* move = std::get_if<seen::Move>(&sighting.what)) {
            const double seconds = secondsOf(sighting.frame, game.setup().classic.region);
            if (move->piece.y != last.y)
                descents.back().rows.push_back({seconds, move->piece.y});
            if (move->piece.x != last.x)
                descents.back().columns.push_back({seconds, move->piece.x});
            last = move->piece;
            continue;
        }
        if (const auto* spawn = std::get_if<seen::Spawn>(&sighting.what))
            last = spawn->piece;
        if (const seen::Counts* counts = countsIn(sighting))
            level = counts->level;
        if (descents.back().rows.empty())
            descents.pop_back();
        descents.push_back({level});
    }
    return descents;
}

/// Over each stretch of rows on which the regions differ by so many seconds.
void voteOnFall(Votes& votes, const Descent& descent, double leastDifference)
{
    const double slack = 0.4 * leastDifference;
    const std::vector<Arrival>& rows = descent.rows;
    for (std::size_t from = 0, to = 1; to < rows.size(); ++to) {
        const auto expected = [&](Region region) {
            return secondsOf((rows[to].place - rows[from].place) *
                                 cartridge::framesPerRow(region, descent.level),
                             region);
        };
        if (std::abs(expected(Region::Ntsc) - expected(Region::Pal)) < leastDifference)
            continue;
        const double seconds = rows[to].seconds - rows[from].seconds;
        votes.add([&](Region region) { return std::abs(seconds - expected(region)) < slack; });
        from = to;
    }
}

/// Below level 19 pieces are often pushed down, a row every second frame. Many a stretch of rows is
/// pushed only in part, so the region shows in the quicker ones.
std::optional<Region> regionByPushing(std::span<const Descent> descents)
{
    constexpr int stretchRows = 8;
    constexpr int leastPieces = 3;
    constexpr double slack = 0.065;
    const double ntsc = secondsOf(2, Region::Ntsc);
    const double pal = secondsOf(2, Region::Pal);
    std::vector<double> rowTimes;
    int pieces = 0;
    bool isSlow = true;
    for (const Descent& descent : descents) {
        const int palGravity = cartridge::framesPerRow(Region::Pal, descent.level);
        const std::size_t before = rowTimes.size();
        for (const Arrival& from : descent.rows) {
            const auto to = std::ranges::lower_bound(descent.rows, from.place + stretchRows, {},
                                                     &Arrival::place);
            if (to == descent.rows.end() || palGravity == 1)
                break;
            if (const double time = (to->seconds - from.seconds) / (to->place - from.place);
                time < pal * 1.1)
                rowTimes.push_back(time);
        }
        pieces += rowTimes.size() > before ? 1 : 0;
        isSlow = isSlow && (palGravity >= 5 || rowTimes.size() == before);
    }
    if (pieces < leastPieces)
        return std::nullopt;
    std::ranges::sort(rowTimes);
    const double usual = rowTimes[rowTimes.size() * 2 / 5];
    if (std::abs(usual / ntsc - 1) < slack)
        return Region::Ntsc;
    // On a fast level, NTSC's piece takes as long as PAL's if it is pushed half the way.
    const bool isNeverQuicker = rowTimes[rowTimes.size() / 10] > ntsc * (1 + slack);
    return isSlow && isNeverQuicker && std::abs(usual / pal - 1) < slack
               ? std::optional(Region::Pal)
               : std::nullopt;
}

void voteOnDas(Votes& votes, std::span<const Arrival> columns)
{
    constexpr double slack = 0.018;
    if (columns.size() < 4 || std::abs(columns[3].place - columns[1].place) != 2)
        return;
    const double seconds = columns[3].seconds - columns[1].seconds;
    votes.add([&](Region region) {
        const cartridge::Timing& timing = cartridge::timingOf(region);
        return std::abs(seconds - secondsOf(2 * (timing.dasFull - timing.dasBack), region)) < slack;
    });
}

/// The mean time of a row. The last one is left out, because a piece may have rested there for a
/// while before a picture showed it.
std::optional<double> secondsPerRow(const Descent& descent)
{
    constexpr int leastRows = 4;
    if (descent.rows.size() < 3)
        return std::nullopt;
    const Arrival& first = descent.rows.front();
    const Arrival& last = descent.rows.end()[-2];
    if (last.place - first.place < leastRows)
        return std::nullopt;
    return (last.seconds - first.seconds) / (last.place - first.place);
}

std::optional<int> doubleFromOf(std::span<const Descent> descents)
{
    // Between a row in half a PAL frame and one in a whole NTSC frame.
    constexpr double slowestDouble = 0.0128;
    constexpr int leastLead = 3;
    // By level: how many more pieces fell at double speed than did not.
    std::array<int, 256> leads{};
    int judged = 0;
    int highest = 0;
    for (const Descent& descent : descents) {
        const std::optional<double> seconds = secondsPerRow(descent);
        if (seconds && descent.level >= killscreen)
            leads.at(descent.level) += *seconds < slowestDouble ? 1 : -1;
        judged += seconds && descent.level >= tournamentDoubleLevel ? 1 : 0;
        highest = std::max(highest, descent.level);
    }
    const auto leadFrom = [&](int level) {
        return std::reduce(leads.begin() + level, leads.end());
    };
    int likeliest = tournamentDoubleLevel;
    for (int level = killscreen; level <= highest; ++level)
        if (leadFrom(level) >= leadFrom(tournamentDoubleLevel) + leastLead &&
            leadFrom(level) > leadFrom(likeliest))
            likeliest = level;
    // Tournaments make it likely, so two pieces that agree are enough there.
    const int lead = leadFrom(likeliest);
    if (lead >= 2 && 2 * lead >= (likeliest == tournamentDoubleLevel ? judged : 0))
        return likeliest;
    return highest < tournamentDoubleLevel || lead <= -2 ? std::optional(0) : std::nullopt;
}

/// At a row each frame the regions differ by less than a picture's time over one fall, so only the
/// mean of many tells them apart.
std::optional<Region> regionOnKillscreen(std::span<const Descent> descents, int doubleFrom)
{
    constexpr std::size_t leastPieces = 5;
    constexpr double leastStandardErrors = 2.5;
    constexpr double slack = 0.08; // Further from both, the video does not run at its true speed.
    const double ntsc = secondsOf(1, Region::Ntsc);
    const double pal = secondsOf(1, Region::Pal);
    std::vector<double> frames;
    for (const Descent& descent : descents)
        if (const auto seconds = secondsPerRow(descent); seconds && descent.level >= killscreen)
            frames.push_back(*seconds * (doubleFrom > 0 && descent.level >= doubleFrom ? 2 : 1));
    std::erase_if(frames, [&](double frame) { return frame < ntsc / 2 || frame > pal * 3 / 2; });
    if (frames.size() < leastPieces)
        return std::nullopt;
    const auto count = static_cast<double>(frames.size());
    const double mean = std::reduce(frames.begin(), frames.end()) / count;
    double squares = 0;
    for (const double frame : frames)
        squares += (frame - mean) * (frame - mean);
    const double beyondMiddle = mean - (ntsc + pal) / 2;
    if (std::abs(beyondMiddle) < leastStandardErrors * std::sqrt(squares / (count - 1) / count) ||
        mean < ntsc * (1 - slack) || mean > pal * (1 + slack))
        return std::nullopt;
    return beyondMiddle > 0 ? Region::Pal : Region::Ntsc;
}
} // namespace

Speed speedOf(const Observation& game)
{
    const std::vector<Descent> descents = descentsIn(game);
    Votes longFalls;
    Votes shortFalls;
    Votes shifts;
    for (const Descent& descent : descents) {
        // A capture's clock is good to a frame or two, but a high stack leaves only short falls.
        if (descent.level < killscreen) {
            voteOnFall(longFalls, descent, 0.095);
            voteOnFall(shortFalls, descent, 0.06);
        }
        voteOnDas(shifts, descent.columns);
    }
    // Pushing makes gravity look faster, so it is asked first.
    Speed speed{regionByPushing(descents), doubleFromOf(descents)};
    for (const Votes& falls : {longFalls, shortFalls})
        speed.region = speed.region ? speed.region : falls.winner(3, 0);
    if (!speed.region)
        speed.region = regionOnKillscreen(descents, speed.doubleFrom.value_or(0));
    if (!speed.region)
        speed.region = shifts.winner(8, 0.8);
    return speed;
}
} // namespace sf::console
