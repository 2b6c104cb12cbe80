#include "coach/route.h"

#include "core/error.h"
#include "history/input_edits.h"

namespace sf {
std::optional<std::vector<Buttons>> routeTo(const GameState& state, Piece target, const Hand& hand,
                                            Precharge precharge)
{
    if (traitsOf(state.setup).dependsOnHand)
        return classicRouteTo(state, target, hand, precharge);
    const Choices choices(state);
    for (std::size_t index = 0; index < choices.placements().size(); ++index)
        if (const Placement& placement = choices.placements()[index];
            placement.piece.type == target.type && placement.piece.cells() == target.cells())
            return choices.buttonsFor(index);
    return std::nullopt;
}

namespace {
[[noreturn]] void explain(const GameState& state, Piece target, const Hand& hand)
{
    if (traitsOf(state.setup).dependsOnHand)
        for (int hertz = Hand::slowestHertz; hertz <= Hand::fastestHertz; ++hertz)
            if (routeTo(state, target, {hertz}))
                throw Error(
                    (hand.technique == Technique::Das
                         ? "DAS, with a charge of " + std::to_string(state.das) + ", is too slow"
                         : "Taps at " + std::to_string(hand.tapHertz) + " Hz are too slow") +
                    " to get the piece there; it takes " + std::to_string(hertz) + " Hz");
    throw Error(manoeuvreOf(state.memory, target) == Manoeuvre::Drop
                    ? "The stack is in the way, however fast the piece is moved"
                    : "No tuck or spin leads to that place");
}
} // namespace

int highestTower(int level, int tapHertz)
{
    const Setup setup{.level = static_cast<std::uint8_t>(level)};
    Position position{
        .board = Memory(traitsOf(setup).board), .current = Tetromino::I, .level = level};
    for (int height = 0;; ++height) {
        const int y = position.board.rows() - 1 - height;
        std::fill_n(&position.board[{1, y}], position.board.columns() - 1, garbageCell);
        const GameState state = startGame(setup, position);
        const Piece inWell = state.memory.dropped(state.piece.rotated().moved(-state.piece.x, 0));
        if (!state.memory.fits(state.piece) || !routeTo(state, inWell, {tapHertz}))
            return height;
    }
}

Frame putPiece(Game& game, Frame frame, Piece target, const Hand& hand)
{
    const Timeline& timeline = game.timeline();
    const Frame spawn = timeline.previousFrameWith(Event::Spawned | Event::Edited, frame + 1)
                            .value_or(timeline.first());
    GameState state = timeline.at(spawn);
    if (!state.memory.fits(target))
        throw Error("The piece does not fit there");
    target = state.memory.dropped(target);
    std::vector<Buttons> buttons;
    while (!isSteerable(state) && !state.ended())
        step(state, buttons.emplace_back(forcedButtons(state).value_or(Buttons())));
    const auto route = routeTo(state, target, hand);
    if (!route)
        explain(state, target, hand);
    for (const Buttons held : *route)
        step(state, buttons.emplace_back(held));
    const Frame rest = state.frame;
    // The next piece's buttons stay with it, from the frame on which it spawns.
    for (GameState after = state; !after.ended() && !step(after, {}).has(Event::Spawned);)
        buttons.emplace_back();
    const Frame end = timeline.nextFrameWith(Event::Spawned, spawn).value_or(timeline.last() + 1);
    replaceFrames(game, spawn + 1, end - spawn - 1, buttons);
    return rest;
}
} // namespace sf
