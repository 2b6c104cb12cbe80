#include "rules/modern/versus.h"

#include "rules/modern/garbage.h"
#include "rules/rules.h"
#include "rules/modern/srs.h"

namespace sf::versus {
namespace {
constexpr std::string_view cellCodes("\0TJZOSLIX", 9);
constexpr int firstCell = (srs::rows - Rival::rows) * srs::columns;

Rival packed(const GameState& side)
{
    Rival rival{side.random, side.tally.locks, side.tally.attack, side.modern, side.piece,
                side.next,   side.hold,        side.holdUsed,     true};
    const auto codeAt = [&](std::size_t index) {
        return cellCodes.find(static_cast<char>(side.memory.bytes()[firstCell + index]));
    };
    for (std::size_t pair = 0; pair < rival.cells.size(); ++pair)
        rival.cells[pair] = static_cast<std::uint8_t>(codeAt(2 * pair) | codeAt(2 * pair + 1) << 4);
    return rival;
}
} // namespace

void start(GameState& state)
{
    state.rival = packed(state);
}

GameState unpacked(const GameState& state)
{
    const Rival& rival = state.rival;
    GameState side;
    side.setup = {.seed = state.setup.seed,
                  .rules = state.setup.rules,
                  .level = 1,
                  .modern = {.goal = Goal::Sandbox, .softDrop = 0}};
    side.frame = state.frame;
    side.level = 1;
    side.random = rival.random;
    side.tally.locks = rival.locks;
    side.tally.pieces = rival.locks + 1;
    side.tally.attack = rival.attack;
    side.modern = rival.modern;
    // Its moves are single taps, so finesse is neither asked of it nor shown.
    side.modern.keys = side.modern.fumbleAge = 255;
    side.piece = rival.piece;
    side.next = rival.next;
    side.hold = rival.hold;
    side.holdUsed = rival.holdUsed;
    side.memory = Memory(srs::boardSize);
    for (std::size_t index = 0; index < 2 * rival.cells.size(); ++index)
        side.memory.bytes()[firstCell + index] =
            cellCodes[rival.cells[index / 2] >> index % 2 * 4 & 15];
    return side;
}

Events play(GameState& state, RivalMove move)
{
    GameState side = unpacked(state);
    const Events events = step(side, rivalButtons[static_cast<int>(move) - 1]);
    if (events.has(Event::Locked)) {
        garbage::exchange(side, side.tally.attack - state.rival.attack, events.has(Event::Cleared),
                          state.modern.incoming);
        step(side, {});
    }
    // A sandbox wipes its board where other games end.
    if (side.modern.wipes > 0 || side.memory.topRow() < srs::rows - Rival::rows) {
        state.phase = Phase::Won;
        return Event::Ended;
    }
    state.rival = packed(side);
    return {};
}
} // namespace sf::versus
