#include "formats/video/seat.h"

#include "formats/console/poses.h"
#include "rules/classic/cartridge.h"

#include <tuple>
#include <utility>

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

bool Seat::goesOnAt(const Place& place, const pictures::Pixels& pixels) const
{
    const console::Cells before = filledCellsOf(m_latest);
    const Screen screen = Seat(place).read(pixels, place.screen().cells(pixels), 0);
    const auto gone = (before & ~filledCellsOf(screen)).count();
    // A woven picture shows the falling piece twice, and that is gone from where it was.
    constexpr std::size_t fallingCells = 8;
    const bool keepsStack = gone <= fallingCells && before.count() >= gone + fallingCells;
    const bool keepsCounting = m_latest.score > 0 && screen.score >= m_latest.score &&
                               screen.lines && m_latest.lines && *screen.lines > *m_latest.lines &&
                               *screen.lines <= *m_latest.lines + 4;
    return !m_starts.isOver() && ((keepsStack && screen.lines == m_latest.lines) || keepsCounting);
}

Screen Seat::read(const pictures::Pixels& pixels, const pictures::NesCells& cells,
                  double seconds) const
{
    Screen screen{.milliseconds = static_cast<std::uint32_t>(std::clamp(1000 * seconds, 0.0, 1e9))};
    for (int index = 0; index < console::columns * console::rows; ++index)
        if (cells.isFilled(index))
            screen.fill(index);
    // The boxes take longest to read, and change only once a piece.
    constexpr std::uint32_t boxInterval = 60;
    const bool isDue =
        !m_isInView || screen.milliseconds / boxInterval != m_latest.milliseconds / boxInterval;
    const auto [score, lines, level] =
        isDue ? m_place.screen().counters(pixels)
              : pictures::NesCounters{m_latest.score, m_latest.lines, m_latest.level};
    screen.score = score;
    screen.lines = lines;
    screen.level = level;
    // On a high stack a piece may land before the boxes are due again.
    constexpr int spawnCell = cartridge::spawnPivot.x;
    const bool hasSpawned = screen.colourAt(spawnCell) > m_latest.colourAt(spawnCell);
    screen.next = isDue || hasSpawned ? m_place.screen().nextPiece(pixels) : m_latest.next;
    return screen;
}

std::optional<Seat::Screens> Seat::see(const pictures::Pixels& pixels, double seconds)
{
    const pictures::NesCells cells = m_place.screen().cells(pixels);
    const Screen screen = read(pixels, cells, seconds);
    const bool followsBreak = !std::exchange(m_isInView, true);
    Screens ended;
    const auto endGame = [&] {
        ended = game();
        m_game.clear();
    };
    if (m_starts.isNewGame(screen, followsBreak) || m_game.size() >= mostScreens)
        endGame();
    m_latest = screen;
    if (!m_starts.isOver())
        add(screen);
    // Some broadcasts flash the whole board for a tetris, and that is no curtain.
    m_curtainPictures =
        !cells.showsCurtain() ? 0 : m_curtainPictures + (cells.isAllFilled() ? 0 : 1);
    if (m_curtainPictures >= 3 && !m_starts.isOver()) {
        m_starts.noteEnd();
        endGame();
    }
    return ended.empty() ? std::nullopt : std::optional(std::move(ended));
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
    if (!m_starts.isOver() && !screens.empty() &&
        m_latest.milliseconds > screens.back().milliseconds)
        screens.push_back(m_latest);
    steady(screens, &Screen::lines);
    steady(screens, &Screen::level);
    // Some cartridges hide the score.
    if (!steady(screens, &Screen::score))
        for (Screen& screen : screens)
            screen.score = 0;
    return screens;
}
} // namespace sf::video
