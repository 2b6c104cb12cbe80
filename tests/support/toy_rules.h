#pragma once

#include "rules/rule_set.h"

namespace sf::test {
/// Every piece is an O that falls a row a frame on a narrow board, and scores a point.
class ToyRules final : public RuleSet {
public:
    Description description() const override { return {"toy", "Toy", "Nothing but squares."}; }

    Traits traits(const Setup& setup) const override
    {
        return {.board = {6, setup.casual.rows}, .buttons = sideways};
    }

    std::span<const SetupOption> options() const override
    {
        static constexpr std::array depth{
            SetupOption{.key = "depth",
                        .label = "Depth",
                        .value = setupMember<&Setup::casual, &CasualSetup::rows>,
                        .low = 8,
                        .high = 30}};
        return depth;
    }

    void validate(const Setup& setup) const override
    {
        requireRange("the depth", setup.casual.rows, 8, 30);
    }

    void start(GameState& state) const override
    {
        state.piece = spawned(deal(state, {}), state.setup);
        state.next[0] = deal(state, {});
    }

    Events step(GameState& state, Buttons pressed, Script script) const override
    {
        if (state.phase == Phase::Spawn) {
            state.piece = spawned(takeNext(state, script), state.setup);
            state.phase = state.memory.fits(state.piece) ? Phase::Fall : Phase::Over;
            return state.ended() ? Event::Spawned | Event::Ended : Event::Spawned;
        }
        if (steer(state, pressed))
            tryMove(state, state.piece.moved(state.direction, 0));
        if (tryMove(state, state.piece.moved(0, 1)))
            return {};
        state.memory.write(state.piece);
        ++state.score;
        state.phase = Phase::Spawn;
        return Event::Locked | Event::StackChanged;
    }

    Piece spawned(Tetromino type, const Setup& /*setup*/) const override
    {
        return Piece::at(type, ShapeSet::Cartridge, 0, {3, 0});
    }

    Tetromino draw(GameState& /*state*/) const override { return Tetromino::O; }

    void resume(GameState& /*state*/) const override {}

    std::span<const Field> fields() const override { return {}; }
};
} // namespace sf::test
