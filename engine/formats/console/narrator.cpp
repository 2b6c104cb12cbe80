#include "formats/console/narrator.h"

#include "formats/console/counts.h"
#include "formats/console/facts.h"
#include "formats/console/speed.h"
#include "formats/console/tracker.h"
#include "formats/text.h"
#include "rules/classic/cartridge.h"

#include <cmath>

namespace sf::console {
namespace {
/// A screen is sent at least twice a second, so a longer silence is a pause or a dropout.
constexpr Frame longestSilence = 90;

std::vector<Frame> framesOf(std::span<const Screen> screens, Region region)
{
    std::vector<Frame> frames{1};
    double seconds = 0;
    for (std::size_t index = 1, trusted = 0; index < screens.size(); ++index) {
        // A lone screen whose time is out of order with both neighbours is misread.
        const bool isStray = index + 1 < screens.size() &&
                             secondsBetween(screens[trusted], screens[index]) >
                                 secondsBetween(screens[trusted], screens[index + 1]) + 1;
        if (!isStray)
            seconds += secondsBetween(screens[std::exchange(trusted, index)], screens[index]);
        frames.push_back(
            1 + static_cast<Frame>(std::lround(
                    std::min(seconds * cartridge::timingOf(region).frameRate, 1.0 * maxFrames))));
    }
    return frames;
}

/// Whether the next box showed a piece, for each turn. It may be misread for a turn or two, so a
/// change counts only if it lasts.
std::vector<bool> nextBoxesOf(std::span<const Turn> turns, std::span<const Screen> screens)
{
    constexpr std::ptrdiff_t leastRun = 3;
    std::vector<bool> shown;
    for (const Turn& turn : turns) {
        const auto read = std::ranges::count_if(turn.glimpses, [&](const Glimpse& glimpse) {
            return screens[glimpse.screen].next != Tetromino::None;
        });
        shown.push_back(5 * read > std::ssize(turn.glimpses));
    }
    for (auto run = shown.begin(), end = run; run != shown.end(); run = end) {
        end = std::find(run, shown.end(), !*run);
        if (end - run < std::min(leastRun, std::ssize(shown)) && !*run)
            std::fill(run, end, true);
    }
    return shown;
}

/// Turns the tracked pieces of one game into a list of spawns, moves and locks.
class Narrator {
public:
    Narrator(std::span<const Screen> screens, std::span<const Turn> turns, const Speed& speed)
        : m_screens(screens), m_turns(turns), m_speed(speed),
          m_region(speed.region.value_or(Region::Ntsc)), m_frames(framesOf(screens, m_region))
    {}

    std::shared_ptr<const Observation> tell(Venue venue)
    {
        const Screen& opening = steadyScreenOf(0);
        Setup setup{
            .classic = {.region = m_region,
                        .capped = false,
                        .doubleFrom = static_cast<std::uint8_t>(m_speed.doubleFrom.value_or(0))}};
        m_startsBType = opening.lines == cartridge::bTypeLines && opening.score == 0;
        if (m_startsBType || (opening.lines <= cartridge::bTypeLines &&
                              steadyScreenOf(m_turns.size() - 1).lines < opening.lines))
            setup.classic.type = GameType::B;
        Scorekeeper keeper(setup.classic.type == GameType::B);
        const std::vector<bool> showsNext = nextBoxesOf(m_turns, m_screens);
        for (std::size_t index = 0; index < m_turns.size(); ++index) {
            if ((index == 0 || m_turns[index].foundOn) && !jump(index, keeper))
                venue.openFacts |= OpenFact::Level;
            if (index == 0)
                setup.level = std::min(keeper.counts().level, traitsOf(setup).maxStartLevel);
            const bool switches = showsNext[index] != (index == 0 || showsNext[index - 1]);
            tellTurn(index, keeper,
                     switches ? std::optional(seen::NextBox{showsNext[index]}) : std::nullopt);
        }
        keeper.addPushPoints(m_screens.back());
        using enum seen::End::Kind;
        const bool isWon = setup.classic.type == GameType::B && keeper.counts().lines == 0;
        m_sightings.push_back(
            {m_frames.back(),
             seen::End{isWon                                                       ? Won
                       : endsInCurtain(m_turns.back(), m_screens) || endsBlocked() ? Over
                                                                                   : Unfinished,
                       keeper.counts().score}});
        if (!m_speed.region)
            venue.openFacts |= OpenFact::Region;
        if (!m_speed.doubleFrom)
            venue.openFacts |= OpenFact::DoubleSpeed;
        return std::make_shared<const Observation>(setup, venue, std::move(m_sightings));
    }

private:
    /// Counters run a few frames before or behind the board, so the middle of a turn is safest.
    const Screen& steadyScreenOf(std::size_t turn) const
    {
        if (turn >= m_turns.size())
            return m_screens.back();
        const std::vector<Glimpse>& glimpses = m_turns[turn].glimpses;
        return m_screens[glimpses[glimpses.size() / 2].screen];
    }

    Tetromino typeOf(std::size_t index) const
    {
        const Turn& turn = m_turns[index];
        if (turn.locked)
            return turn.locked->type;
        const auto whole = std::ranges::find(
            turn.glimpses, 4, [](const Glimpse& glimpse) { return glimpse.cells.count(); });
        return piecesShowing((whole != turn.glimpses.end() ? *whole : turn.glimpses.front()).cells)
            .front()
            .type;
    }

    Tetromino typeAfter(std::size_t index) const
    {
        if (index + 1 < m_turns.size() && m_turns[index + 1].locked && !m_turns[index + 1].foundOn)
            return typeOf(index + 1);
        const Tetromino shown = nextPieceIn(m_turns[index], m_screens);
        return shown != Tetromino::None ? shown : typeOf(std::min(index + 1, m_turns.size() - 1));
    }

    /// Whether the stack has grown into the place where pieces spawn.
    bool endsBlocked() const
    {
        return std::ranges::any_of(m_turns.end() - std::min<std::ptrdiff_t>(2, std::ssize(m_turns)),
                                   m_turns.end(), [](const Turn& turn) {
                                       return turn.locked && turn.locked->cells().front().y <= 3 &&
                                              turn.cleared == 0;
                                   });
    }

    /// The first clears from a turn on, up to the next gap.
    std::vector<LevelEvidence::Clear> clearsFrom(std::size_t first) const
    {
        constexpr std::size_t enough = 6;
        std::vector<LevelEvidence::Clear> clears;
        for (std::size_t index = first; index < m_turns.size() && clears.size() < enough &&
                                        (index == first || !m_turns[index].foundOn);
             ++index) {
            const Screen& before = steadyScreenOf(index);
            const Screen& after = steadyScreenOf(index + 1);
            const int rows = m_turns[index].cleared;
            if (const auto points = pointsBetween(before, after);
                points && rows > 0 && *after.lines == *before.lines + rows)
                clears.push_back({*after.lines, rows, *points});
        }
        return clears;
    }

    /// How long a piece takes to fall so many rows.
    int framesFor(int fallen, int level) const
    {
        const bool isDouble = m_speed.doubleFrom > 0 && level >= m_speed.doubleFrom;
        return isDouble ? fallen / 2 : fallen * cartridge::framesPerRow(m_region, level);
    }

    /// False if the level is not sure.
    bool jump(std::size_t index, Scorekeeper& keeper)
    {
        const Turn& turn = m_turns[index];
        const Screen& screen = steadyScreenOf(index);
        const bool isSure = keeper.jumpTo(screen, clearsFrom(index));
        seen::Jump jump{{}, keeper.counts()};
        for (int cell = 0; turn.foundOn && cell < columns * rows; ++cell)
            jump.cells.push_back(
                (*turn.foundOn)[cell]
                    ? std::array<Cell, 4>{garbageCell, 'T', 'J', 'L'}[screen.colourAt(cell)]
                    : emptyCell);
        if (index > 0)
            m_sightings.push_back({m_sightings.back().frame + 1, seen::Loss()});
        m_sightings.push_back(
            {index > 0 ? m_frames[turn.glimpses.front().screen] : 1, std::move(jump)});
        return isSure;
    }

    void tellTurn(std::size_t index, Scorekeeper& keeper, std::optional<seen::NextBox> nextBox)
    {
        const Turn& turn = m_turns[index];
        Piece pose = Piece::at(typeOf(index), ShapeSet::Cartridge, 0, cartridge::spawnPivot);
        Frame seenAt = m_frames[turn.glimpses.front().screen];
        // A piece may first be seen some rows down, and so came that much earlier.
        const int fallen = piecesShowing(turn.glimpses.front().cells).front().y;
        noteSilence(seenAt);
        const Frame spawn = index == 0 ? 1 : seenAt - framesFor(fallen, keeper.counts().level);
        if (nextBox)
            m_sightings.push_back({spawn, *nextBox});
        m_sightings.push_back({spawn, seen::Spawn{pose, {typeAfter(index)}, {}}});
        if (index == 0 && turn.foundOn && !m_startsBType)
            m_sightings.push_back({1, seen::Loss()});
        std::uint8_t das = 0;
        Frame arrivedAt = seenAt;
        for (const Glimpse& glimpse : turn.glimpses) {
            const std::vector<Piece> poses = piecesShowing(glimpse.cells);
            const auto found = std::ranges::find(poses, pose.type, &Piece::type);
            if (found == poses.end())
                continue;
            seenAt = m_frames[glimpse.screen];
            const bool silent =
                noteSilence(seenAt) || std::holds_alternative<seen::Loss>(m_sightings.back().what);
            const bool moved = std::exchange(pose, *found) != *found;
            const auto shownDas =
                static_cast<std::uint8_t>(m_screens[glimpse.screen].das.value_or(0));
            if (std::exchange(das, shownDas) != shownDas || moved || silent)
                m_sightings.push_back({seenAt, seen::Move{pose, das}});
            arrivedAt = moved ? seenAt : arrivedAt;
        }
        if (!turn.locked)
            return;
        const Frame lock = std::min(
            arrivedAt + cartridge::framesPerRow(m_region, keeper.counts().level), seenAt + 1);
        keeper.addPiece(turn.cleared, steadyScreenOf(index + 1));
        m_sightings.push_back({lock, seen::Lock{*turn.locked, Spin::None, keeper.counts()}});
    }

    /// Marks a long time with no screen, if there was one since this was last asked.
    bool noteSilence(Frame until)
    {
        bool found = false;
        for (; m_checked + 1 < m_frames.size() && m_frames[m_checked + 1] <= until; ++m_checked) {
            const bool isJump = std::holds_alternative<seen::Jump>(m_sightings.back().what);
            if (isOutOfSightAfter(m_checked) && !isJump && !std::exchange(found, true))
                m_sightings.push_back({m_frames[m_checked] + 1, seen::Loss()});
        }
        return found;
    }

    bool isOutOfSightAfter(std::size_t screen) const
    {
        // Nothing on the screen changes while the first piece hangs.
        const std::vector<Glimpse>& first = m_turns.front().glimpses;
        const bool mayWait = screen < first.back().screen;
        return m_screens[screen + 1].followsDamage ||
               m_frames[screen + 1] - m_frames[screen] >
                   longestSilence + (mayWait ? cartridge::timingOf(m_region).firstWait : 0);
    }

    std::span<const Screen> m_screens;
    std::span<const Turn> m_turns;
    Speed m_speed;
    bool m_startsBType = false;
    Region m_region;
    std::vector<Frame> m_frames; ///< Of each screen.
    std::vector<Sighting> m_sightings;
    std::size_t m_checked = 0; ///< The last screen that `noteSilence` has looked past.
};
} // namespace

LoadedGame gameSeenOn(std::span<const Screen> screens, const Venue& venue)
{
    const std::vector<Turn> turns = trackPieces(screens);
    // A few placements that come nowhere near the line count were found by chance.
    constexpr std::ptrdiff_t few = 10;
    const std::ptrdiff_t placed =
        std::ranges::count_if(turns, [](const Turn& turn) { return turn.locked.has_value(); });
    if (placed == 0 ||
        placed < std::min<std::ptrdiff_t>(
                     few, std::abs(*screens.back().lines - *screens.front().lines) / 2))
        fail(QObject::tr("no placement can be recovered from this capture; the "
                         "stack may be invisible, or the capture badly aligned"));
    // The speed is measured on a first telling, in which only the length of a frame may be wrong.
    const Speed speed = speedOf(*Narrator(screens, turns, {}).tell(venue));
    std::shared_ptr<const Observation> game = Narrator(screens, turns, speed).tell(venue);
    QStringList warnings = assumptionsAbout(*game);
    if (game->gaps() > 0)
        warnings << QObject::tr("the capture has gaps (%1), which are marked; what was played in "
                                "them is not known")
                        .arg(game->gaps());
    if (screens.back().lines != game->lastState().lines)
        warnings << QObject::tr(
                        "the game could be followed to %1 lines, and its last picture shows %2")
                        .arg(game->lastState().lines)
                        .arg(*screens.back().lines);
    return {Game::observed(std::move(game)), warnings};
}

double secondsOf(std::span<const Screen> screens)
{
    return framesOf(screens, Region::Ntsc).back() / cartridge::ntsc.frameRate;
}

void requireRoomAfter(std::size_t games)
{
    constexpr std::size_t mostGames = 1000;
    if (games >= mostGames)
        fail(QObject::tr("the file has more than the limit of %1 games").arg(mostGames));
}

} // namespace sf::console
