#include "rules/rule_set.h"

#include "core/error.h"
#include "rules/classic/cartridge.h"

namespace sf {
const RuleSet& ruleSetOf(Rules rules)
{
    switch (rules) {
    case Rules::Classic:
        return classicRules;
    case Rules::Casual:
        return casualRules;
    case Rules::Modern:
        break;
    }
    return modernRules;
}

int RuleSet::framesPerRow(const Setup& /*setup*/, int level) const
{
    return cartridge::framesPerRow(Region::Ntsc, level);
}

int RuleSet::framesBeforeFall(const GameState& state) const
{
    return std::max(framesPerRow(state.setup, state.level) - state.gravity - 1, 0);
}

Tetromino deal(GameState& state, Script script)
{
    if (state.scriptUsed < std::ssize(script))
        return script[state.scriptUsed++];
    const RuleSet& rules = ruleSetOf(state.setup.rules);
    Tetromino type = rules.draw(state);
    // The drought drill throws back every other I. An old opponent shared only the first pieces.
    while (type == Tetromino::I && state.setup.drills.has(Drill::Drought) &&
           (!state.setup.modern.singleMoves || state.tally.pieces == 0) &&
           state.random.below(2) == 0)
        type = rules.draw(state);
    return type;
}

Tetromino takeNext(GameState& state, Script script, int previews)
{
    const Tetromino type = state.next[0];
    std::shift_left(state.next.begin(), state.next.begin() + previews, 1);
    state.next[previews - 1] = deal(state, script);
    return type;
}

bool steer(GameState& state, Buttons pressed)
{
    if (pressed.has(sideways)) {
        state.direction = pressed.has(Button::Right) ? 1 : -1;
        state.das = 0;
        return true;
    }
    const Buttons held = state.held & sideways;
    if (held == sideways)
        return false;
    const int direction =
        static_cast<int>(held.has(Button::Right)) - static_cast<int>(held.has(Button::Left));
    if (direction != state.direction) {
        state.direction = static_cast<std::int8_t>(direction);
        state.das = 0;
    }
    return false;
}

Events raiseLevel(GameState& state, int level)
{
    if (level == state.level || state.setup.drills.has(Drill::FixedLevel))
        return {};
    state.level = level;
    return Event::LevelUp;
}

void addGarbageRow(Memory& memory, int hole)
{
    const int bottom = memory.rows() - 1;
    memory.insertRow(bottom);
    for (int x = 0; x < memory.columns(); ++x)
        memory[{x, bottom}] = x == hole ? emptyCell : garbageCell;
}

Events raiseGarbage(GameState& state)
{
    constexpr int piecesPerRow = 8;
    if (!state.setup.drills.has(Drill::Dig) || state.tally.pieces % piecesPerRow != 0)
        return {};
    addGarbageRow(state.memory, state.random.below(state.memory.columns()));
    return Event::StackChanged;
}

void requireRange(std::string_view name, std::int64_t value, std::int64_t low, std::int64_t high)
{
    if (value < low || value > high)
        throw Error(std::string(name) + " must be from " + std::to_string(low) + " to " +
                    std::to_string(high) + ", not " + std::to_string(value));
}
} // namespace sf
