#include "formats/console/game_starts.h"

#include "formats/console/poses.h"
#include "rules/classic/cartridge.h"

namespace sf::console {
namespace {
/// A piece that has only just spawned lies above this row.
constexpr int belowSpawn = 6;
} // namespace

bool isFresh(const Screen& screen)
{
    return screen.score.value_or(0) == 0 && screen.lines == 0 &&
           (filledCellsOf(screen) & rowsFrom(belowSpawn, rows)).none();
}

bool GameStarts::isNewGame(const Screen& screen, bool followsBreak)
{
    m_freshScreens = isFresh(screen) ? m_freshScreens + 1 : 0;
    const bool isNew = differsFromGameSoFar(screen, followsBreak);
    if (isNew)
        m_hasStack = m_hasScored = m_isOver = false;
    // With cells both on the floor and high up, not all of them are the falling piece.
    const Cells cells = filledCellsOf(screen);
    m_hasStack = m_hasStack || ((cells & rowsFrom(rows - 1, rows)).any() &&
                                (cells & rowsFrom(0, rows / 2)).any());
    // A single picture may blend two numbers.
    m_hasScored = !isNew && (m_hasScored || (screen.score > 0 && screen.score == m_latest.score));
    m_latest = screen;
    return isNew;
}

bool GameStarts::differsFromGameSoFar(const Screen& screen, bool followsBreak) const
{
    if (m_freshScreens > 0)
        return (m_hasStack || m_isOver) && (m_freshScreens > 1 || followsBreak);
    // After a menu or a cut, a B-type game may begin, or one that is under way.
    if (m_isOver)
        return followsBreak && !fullRowsOf(filledCellsOf(screen)).test(0);
    const bool isBTypeStart = screen.lines == cartridge::bTypeLines && screen.score == 0;
    const bool wentBack = followsBreak && screen.score && screen.lines &&
                          screen.score < m_latest.score && screen.lines < m_latest.lines;
    return wentBack || (isBTypeStart && m_hasScored);
}
} // namespace sf::console
