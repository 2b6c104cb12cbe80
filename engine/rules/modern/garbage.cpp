#include "rules/modern/garbage.h"

#include "rules/rule_set.h"

#include <numeric>

namespace sf::garbage {
namespace {
constexpr int mostRowsAtOnce = 8;

/// Holes have a generator of their own, so that the pieces do not depend on them.
int drawHole(GameState& state)
{
    constexpr std::uint64_t stride = 0x9e3779b97f4a7c15;
    ModernVariables& modern = state.modern;
    const std::uint64_t draw =
        Random{state.setup.seed + (std::uint64_t{1} << 32) + modern.holesDrawn * stride}.next();
    modern.hole = modern.holesDrawn++ == 0 ? draw % 10 : (modern.hole + 1 + draw % 9) % 10;
    return modern.hole;
}

/// Takes up to `rows` from the oldest attack, and returns how many that was.
int takeOldest(Incoming& incoming, int rows)
{
    const int taken = std::min<int>(incoming.front(), rows);
    incoming.front() -= taken;
    if (incoming.front() == 0)
        std::ranges::rotate(incoming, incoming.begin() + 1);
    return taken;
}
} // namespace

int raceLength(const ModernSetup& setup)
{
    return std::array{10, 18, 100}[static_cast<int>(setup.digLength)];
}

int rowsOn(const Memory& board)
{
    const auto isGarbage = [&](int y) {
        return std::ranges::count(board.bytes().subspan(board.indexOf({0, y}), board.columns()),
                                  garbageCell) > 0;
    };
    int rows = 0;
    while (rows < board.rows() && isGarbage(board.rows() - 1 - rows))
        ++rows;
    return rows;
}

int rowsLeft(const GameState& state)
{
    return raceLength(state.setup.modern) - state.modern.holesDrawn + rowsOn(state.memory);
}

void topUp(GameState& state, bool cleared)
{
    for (int rows = rowsOn(state.memory);
         rows < (cleared ? 3 : 9) && state.modern.holesDrawn < raceLength(state.setup.modern);
         ++rows)
        addGarbageRow(state.memory, drawHole(state));
}

int total(const Incoming& incoming)
{
    return std::accumulate(incoming.begin(), incoming.end(), 0);
}

void exchange(GameState& state, int attack, bool cleared, Incoming& theirs)
{
    Incoming& ours = state.modern.incoming;
    while (attack > 0 && ours.front() > 0)
        attack -= takeOldest(ours, attack);
    // With no place free, an attack joins the newest.
    std::uint8_t& place = *std::find(theirs.begin(), theirs.end() - 1, 0);
    place = std::min(place + attack, 255);
    for (int room = cleared ? 0 : mostRowsAtOnce; room > 0 && ours.front() > 0;) {
        const int hole = drawHole(state);
        for (int rows = takeOldest(ours, room); rows > 0; --rows, --room)
            addGarbageRow(state.memory, hole);
    }
}
} // namespace sf::garbage
