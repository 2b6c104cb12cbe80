#include "formats/video/seat.h"

#include "formats/console/poses.h"
#include "pixels/nes_well.h"
#include "rules/classic/cartridge.h"

namespace sf::video {
namespace {
using console::Screen;

/// Nothing is kept of a picture that repeats the one before, unless this long has passed.
constexpr std::uint32_t longestRepeat = 400;
/// Some hours of play, and some tens of MiB.
constexpr std::size_t mostScreens = 300'000;

/// A number is believed once it has lasted, since a picture between two frames blends two.
/// False if it never did.
bool steady(Seat::Screens& screens, std::optional<int> Screen::*counter)
{
    constexpr std::uint32_t longEnough = 90;
    std::optional<int> believed;
    for (auto run = screens.begin(), end = run; run != screens.end(); run = end) {
        end = std::find_if(run, screens.end(),
                           [&](const Screen& screen) { return screen.*counter != *run.*counter; });
        const bool lasts =
            (end != screens.end() ? *end : screens.back()).milliseconds - run->milliseconds >=
            longEnough;
        const bool isFirst = !believed;
        if (lasts && *run.*counter)
            believed = *run.*counter;
        for (auto screen = isFirst && believed ? screens.begin() : run; screen != end; ++screen)
            *screen.*counter = believed;
    }
    return believed.has_value();
}
} // namespace

Seat::Seat(const pictures::Pixels& pixels, const pictures::Grid& board) : m_screen(board)
{
    m_screen.alignCounters(pixels);
}

bool Seat::refine(const pictures::Pixels& pixels)
{
    constexpr int enoughFits = 5;
    if (!showsNesScreen(pixels, board()))
        return false;
    if (m_fits < enoughFits && pictures::NesScreen(board()).counters(pixels).level) {
        pictures::Grid mean = board();
        const pictures::Grid fitted = refitted(pixels, mean);
        ++m_fits;
        for (const auto side : {&pictures::Grid::left, &pictures::Grid::top, &pictures::Grid::right,
                                &pictures::Grid::bottom})
            mean.*side += (fitted.*side - mean.*side) / m_fits;
        m_screen = pictures::NesScreen(mean);
        m_screen.alignCounters(pixels);
    }
    return true;
}

Screen Seat::read(const pictures::Pixels& pixels, double seconds, bool wasInView) const
{
    constexpr int dimmestBlock = 38;
    Screen screen{.milliseconds = static_cast<std::uint32_t>(std::clamp(1000 * seconds, 0.0, 1e9))};
    const int black = m_screen.blackLevel(pixels);
    for (int index = 0; index < console::columns * console::rows; ++index)
        if (m_screen.brightnessOf(pixels, index % console::columns, index / console::columns) >
            black + dimmestBlock)
            screen.fill(index);
    // The boxes take longest to read, and change only once a piece.
    constexpr std::uint32_t boxInterval = 60;
    const bool isDue =
        !wasInView || screen.milliseconds / boxInterval != m_latest.milliseconds / boxInterval;
    const auto [score, lines, level] =
        isDue ? m_screen.counters(pixels)
              : pictures::NesCounters{m_latest.score, m_latest.lines, m_latest.level};
    screen.score = score;
    screen.lines = lines;
    screen.level = level;
    // On a high stack a piece may land before the boxes are due again.
    constexpr int spawnCell = cartridge::spawnPivot.x;
    const bool hasSpawned = screen.colourAt(spawnCell) > m_latest.colourAt(spawnCell);
    screen.next = isDue || hasSpawned ? m_screen.nextPiece(pixels) : m_latest.next;
    return screen;
}

std::optional<Seat::Screens> Seat::see(const pictures::Pixels& pixels, double seconds)
{
    const bool wasInView = std::exchange(m_isInView, showsNesScreen(pixels, board()));
    if (!m_isInView)
        return std::nullopt;
    const Screen screen = read(pixels, seconds, wasInView);
    const console::Cells cells = filledCellsOf(screen);
    std::optional<Screens> ended;
    const auto endGame = [&] {
        ended = game();
        m_game.clear();
        m_hasStack = false;
    };
    if (startsNewGame(screen, wasInView) || m_game.size() >= mostScreens) {
        endGame();
        m_isOver = false;
    }
    m_latest = screen;
    if (!m_isOver)
        add(screen);
    m_hasStack = m_hasStack || (cells & console::rowsFrom(console::rows - 1, console::rows)).any();
    // Some broadcasts flash the whole board for a tetris, and that is no curtain.
    const bool isCurtain = (console::rowsFrom(0, 2) & ~cells).none();
    m_curtainPictures = !isCurtain ? 0 : m_curtainPictures + (cells.all() ? 0 : 1);
    if (m_curtainPictures >= 3 && !std::exchange(m_isOver, true))
        endGame();
    return ended && !ended->empty() ? ended : std::nullopt;
}

bool Seat::startsNewGame(const Screen& screen, bool wasInView)
{
    const console::Cells cells = filledCellsOf(screen);
    const bool isFresh = screen.score.value_or(0) == 0 && screen.lines == 0 &&
                         (cells & console::rowsFrom(6, console::rows)).none();
    m_freshPictures = isFresh ? m_freshPictures + 1 : 0;
    if (isFresh)
        return (m_hasStack || m_isOver) && (m_freshPictures > 1 || !wasInView);
    // After a menu or a cut, a B-type game may begin, or one that is under way.
    if (m_isOver)
        return !wasInView && (cells & console::rowsFrom(0, 1)).count() < console::columns;
    const bool isBTypeStart = screen.lines == cartridge::bTypeLines && screen.score == 0;
    const bool wentBack = !wasInView && screen.score && screen.lines &&
                          screen.score < m_latest.score && screen.lines < m_latest.lines;
    return wentBack ||
           (isBTypeStart &&
            std::ranges::any_of(std::span(m_game).last(std::min<std::size_t>(m_game.size(), 20)),
                                [](const Screen& earlier) { return earlier.score > 0; }));
}

void Seat::add(const Screen& screen)
{
    // Through a pause the game stands still, so that its frames keep their times in the video.
    constexpr std::uint32_t longestPause = 3'600'000;
    while (!m_game.empty() &&
           screen.milliseconds - m_game.back().milliseconds > 2 * longestRepeat &&
           screen.milliseconds - m_game.back().milliseconds < longestPause) {
        m_game.push_back(m_game.back());
        m_game.back().milliseconds += longestRepeat;
    }
    const auto contentOf = [](const Screen& of) {
        return std::tie(of.cells, of.score, of.lines, of.level, of.next);
    };
    // The second of a run is kept, so that it is clear that the first was no slip.
    if (m_game.size() < 2 || contentOf(screen) != contentOf(m_game.back()) ||
        contentOf(screen) != contentOf(m_game.end()[-2]) ||
        screen.milliseconds - m_game.back().milliseconds >= longestRepeat)
        m_game.push_back(screen);
}

Seat::Screens Seat::game() const
{
    Screens screens = m_game;
    if (!m_isOver && !screens.empty() && m_latest.milliseconds > screens.back().milliseconds)
        screens.push_back(m_latest);
    if (!steady(screens, &Screen::lines) || !steady(screens, &Screen::level))
        return {};
    // Some cartridges hide the score.
    if (!steady(screens, &Screen::score))
        for (Screen& screen : screens)
            screen.score = 0;
    return screens;
}

void findSeats(std::vector<Seat>& seats, const pictures::Pixels& pixels)
{
    constexpr std::size_t mostSeats = 12;
    for (const pictures::Grid& board : findNesScreens(pixels))
        if (seats.size() < mostSeats && std::ranges::none_of(seats, [&](const Seat& seat) {
                return seat.board().overlaps(board) && showsNesScreen(pixels, seat.board());
            }))
            seats.emplace_back(pixels, board);
}
} // namespace sf::video
