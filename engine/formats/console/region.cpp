#include "formats/console/region.h"

#include "rules/classic/cartridge.h"

#include <cmath>

namespace sf::console {
namespace {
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

/// The screen on which a piece was first seen in a row or a column.
struct Arrival {
    const Screen* screen;
    int place;
};

std::vector<Arrival> arrivalsOf(const Turn& turn, std::span<const Screen> screens,
                                std::int8_t Piece::*axis)
{
    std::vector<Arrival> arrivals;
    std::optional<int> last;
    for (const Glimpse& glimpse : turn.glimpses)
        for (const Piece piece : piecesShowing(glimpse.cells))
            if (turn.locked && piece.type == turn.locked->type) {
                if (last && *last != piece.*axis)
                    arrivals.push_back({&screens[glimpse.screen], piece.*axis});
                last = piece.*axis;
                break;
            }
    return arrivals;
}

void voteOnFall(Votes& votes, std::span<const Arrival> rows)
{
    // A capture's clock is good to about a frame, so the regions must differ by several.
    constexpr double slack = 0.02;
    constexpr double leastDifference = 0.06;
    for (std::size_t from = 0, to = 1; to < rows.size(); ++to) {
        const auto expected = [&](Region region) {
            return secondsOf((rows[to].place - rows[from].place) *
                                 cartridge::framesPerRow(region, *rows[to].screen->level),
                             region);
        };
        if (std::abs(expected(Region::Ntsc) - expected(Region::Pal)) < leastDifference)
            continue;
        const double seconds = secondsBetween(*rows[from].screen, *rows[to].screen);
        votes.add([&](Region region) { return std::abs(seconds - expected(region)) < slack; });
        from = to;
    }
}

/// On slow levels pieces are mostly pushed down, a row every second frame.
void voteOnSoftDrop(Votes& votes, std::span<const Arrival> rows)
{
    constexpr int leastRows = 9;
    constexpr double slowestRow = 0.075;
    constexpr double slack = 0.02;
    for (std::size_t from = 0, to = 1; to < rows.size(); ++to) {
        if (secondsBetween(*rows[to - 1].screen, *rows[to].screen) >
            slowestRow * (rows[to].place - rows[to - 1].place))
            from = to;
        const int fallen = rows[to].place - rows[from].place;
        if (fallen < leastRows || cartridge::framesPerRow(Region::Pal, *rows[to].screen->level) < 5)
            continue;
        const double seconds = secondsBetween(*rows[from].screen, *rows[to].screen);
        votes.add([&](Region region) {
            return std::abs(seconds - secondsOf(2 * fallen, region)) < slack;
        });
        from = to;
    }
}

void voteOnDas(Votes& votes, std::span<const Arrival> columns)
{
    constexpr double slack = 0.018;
    if (columns.size() < 4 || std::abs(columns[3].place - columns[1].place) != 2)
        return;
    const double seconds = secondsBetween(*columns[1].screen, *columns[3].screen);
    votes.add([&](Region region) {
        const cartridge::Timing& timing = cartridge::timingOf(region);
        return std::abs(seconds - secondsOf(2 * (timing.dasFull - timing.dasBack), region)) < slack;
    });
}

void voteOnFrameTime(Votes& votes, double seconds)
{
    constexpr double slack = 0.002;
    constexpr double longest = 0.09;
    if (seconds > slack && seconds < longest)
        votes.add([&](Region region) {
            return std::abs(std::remainder(seconds, secondsOf(1, region))) < slack;
        });
}
} // namespace

std::optional<Region> regionOf(std::span<const Screen> screens, std::span<const Turn> turns)
{
    constexpr std::size_t enoughTurns = 300;
    Votes falls;
    Votes shifts;
    for (const Turn& turn : turns.first(std::min(turns.size(), enoughTurns))) {
        const std::vector<Arrival> rows = arrivalsOf(turn, screens, &Piece::y);
        voteOnFall(falls, rows);
        voteOnSoftDrop(falls, rows);
        voteOnDas(shifts, arrivalsOf(turn, screens, &Piece::x));
    }
    if (const std::optional<Region> region = falls.winner(3, 0))
        return region;
    Votes times;
    for (std::size_t index = 1; index < screens.size(); ++index)
        voteOnFrameTime(times, secondsBetween(screens[index - 1], screens[index]));
    const std::optional<Region> region = times.winner(20, 0.4);
    return region ? region : shifts.winner(8, 0.8);
}
} // namespace sf::console
