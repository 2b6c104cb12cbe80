#include "rules/rules.h"

#include "core/error.h"

#include <cmath>

namespace sf {
namespace {
void countSpawn(GameState& state, Tetromino type)
{
    Tally& tally = state.tally;
    ++tally.pieces;
    ++tally.dealt[indexOf(type)];
    tally.drought = type == Tetromino::I ? 0 : tally.drought + 1;
    tally.taps = 0;
    tally.holesAtSpawn = tally.stack.holes;
}

[[gnu::noinline]] void countPresses(GameState& state, Buttons pressed)
{
    constexpr Frame longestGap = 16;
    Tally& tally = state.tally;
    tally.presses += std::popcount(pressed.without(Button::Precharged).bits());
    const Buttons side = pressed & sideways;
    if (side.empty())
        return;
    if (tally.taps == 0 || side != tally.tapSide || state.frame - tally.lastTap > longestGap) {
        tally.taps = 0;
        tally.tapSide = side;
        tally.firstTap = state.frame;
    } else {
        const double hertz =
            tally.taps * traitsOf(state.setup).frameRate / (state.frame - tally.firstTap);
        tally.tapSpeed = static_cast<std::int16_t>(std::lround(10 * hertz));
    }
    ++tally.taps;
    tally.lastTap = state.frame;
}
} // namespace

[[gnu::noinline]] void countEvents(GameState& state, Events events)
{
    Tally& tally = state.tally;
    if (events.has(Event::Locked))
        ++tally.locks;
    if (events.has(Event::Cleared)) {
        tally.rows += state.cleared;
        tally.tetrises += state.cleared == 4 ? 1 : 0;
        tally.burn = state.cleared == 4 ? 0 : tally.burn + state.cleared;
    }
    if (events.has(Event::StackChanged))
        tally.stack = state.memory.measure();
    if (events.has(Event::Spawned))
        countSpawn(state, events.has(Event::Held) ? state.hold : state.piece.type);
}

void validate(const Setup& setup)
{
    ruleSetOf(setup.rules).validate(setup);
    const Traits traits = traitsOf(setup);
    requireRange("the start level", setup.level, traits.minLevel, traits.maxStartLevel);
}

GameState startGame(const Setup& setup)
{
    GameState state;
    state.setup = setup;
    state.random = {setup.seed};
    state.frame = firstFrameOf(setup);
    state.level = setup.level;
    state.memory = Memory(traitsOf(setup).board);
    ruleSetOf(setup.rules).start(state);
    countEvents(state, Event::Spawned | Event::StackChanged);
    return state;
}

namespace {
[[gnu::noinline]] Events stepWithPresses(GameState& state, Buttons pressed, Script script)
{
    countPresses(state, pressed);
    const std::uint8_t charge = state.das;
    const Events events = ruleSetOf(state.setup.rules).step(state, pressed, script);
    state.dasLost = pressed.has(sideways) && state.das == 0 ? charge : 0;
    return events;
}
} // namespace

Events step(GameState& state, Buttons held, Script script)
{
    if (state.ended())
        return {};
    const Buttons pressed = held.without(state.held);
    state.held = held;
    state.cleared = state.dasLost = 0;
    ++state.frame;
    const Events events = pressed.empty() ? ruleSetOf(state.setup.rules).step(state, {}, script)
                                          : stepWithPresses(state, pressed, script);
    if (!events.empty())
        countEvents(state, events);
    return events;
}

std::optional<Buttons> forcedButtons(const GameState& state)
{
    return ruleSetOf(state.setup.rules).forcedButtons(state);
}

Statistics statisticsOf(const GameState& state)
{
    using enum Statistic;
    const Statistics all = traitsOf(state.setup).statistics;
    if (state.sight == Sight::Played)
        return all;
    const Statistics ofKeys = Statistics(KeysPerPiece) | FinesseFaults;
    return all.without(Statistics(TapSpeed) | Seed | DasMeter)
        .without(state.modern.keysSeen ? Statistics() : ofKeys);
}

Frame firstFrameOf(const Setup& setup)
{
    return ruleSetOf(setup.rules).firstFrame(setup);
}

double secondsPlayed(const Setup& setup, Frame frame)
{
    return (frame - firstFrameOf(setup)) / traitsOf(setup).frameRate;
}

Events applyPosition(GameState& state, const Position& position)
{
    const RuleSet& rules = ruleSetOf(state.setup.rules);
    // The new piece takes the place of one that is still in play.
    if (state.tally.pieces > state.tally.locks) {
        --state.tally.pieces;
        std::int32_t& dealt = state.tally.dealt[indexOf(state.piece.type)];
        dealt = std::max(dealt - 1, 0);
        state.tally.drought = std::max(state.tally.drought - 1, 0);
    }
    state.memory = position.board;
    state.memory.removeFullRows();
    state.level = position.level;
    state.lines = position.lines;
    state.score = position.score;
    state.hold = position.hold;
    state.holdUsed = false;
    state.feat = {};
    state.modern.bag = 0;
    state.scriptUsed = 0;
    const Tetromino current =
        position.current == Tetromino::None ? deal(state, position.queue) : position.current;
    state.piece = rules.spawned(current, state.setup);
    for (int i = 0; i < rules.traits(state.setup).previews; ++i)
        state.next[i] = deal(state, position.queue);
    state.phase = Phase::Fall;
    state.gravity = 0;
    rules.resume(state);
    rules.takeCounters(state, position);
    const Events events = Event::Spawned | Event::StackChanged;
    countEvents(state, events);
    return events;
}

GameState startGame(const Setup& setup, const Position& position)
{
    GameState state = startGame(setup);
    applyPosition(state, position);
    return state;
}

Position positionOf(const GameState& from)
{
    GameState state = from;
    while (state.phase != Phase::Fall && !state.ended())
        step(state, forcedButtons(state).value_or(Buttons()));
    Position position{Memory(state.memory.size()),
                      state.piece.type,
                      state.hold,
                      {state.next.begin(), state.next.begin() + traitsOf(state.setup).previews},
                      state.level,
                      state.lines,
                      state.score};
    // Play can carry the counts past what a stored position may hold.
    position.level = std::min(position.level, traitsOf(state.setup).maxLevel);
    position.lines = std::min(position.lines, maxLines);
    position.score = std::min(position.score, maxScore);
    if (traitsOf(state.setup).keepsCharge && state.das > 0)
        position.das = state.das;
    // The steps above dealt a new preview, which the player has not seen yet.
    if (state.tally.pieces != from.tally.pieces)
        position.queue.pop_back();
    std::copy_n(state.memory.bytes().begin(), state.memory.columns() * state.memory.rows(),
                position.board.bytes().begin());
    return position;
}

Position fitted(const Position& position, const Setup& setup)
{
    const Traits traits = traitsOf(setup);
    const Memory& from = position.board;
    const int height = from.measure().height;
    if (height > 0 && from.columns() != traits.board.columns)
        throw Error("the board is " + std::to_string(from.columns()) +
                    " columns wide, and these rules have " + std::to_string(traits.board.columns));
    if (height > traits.board.rows)
        throw Error("the stack is " + std::to_string(height) +
                    " rows tall, and these rules have room for " +
                    std::to_string(traits.board.rows));
    Position result = position;
    result.board = Memory(traits.board);
    for (int row = 1; row <= height; ++row)
        for (int x = 0; x < from.columns(); ++x)
            result.board[{x, traits.board.rows - row}] = from[{x, from.rows() - row}];
    result.level = std::clamp(position.level, traits.minLevel, traits.maxLevel);
    if (!traits.buttons.has(Button::Hold))
        result.hold = Tetromino::None;
    if (result.das)
        result.das = traits.keepsCharge ? std::optional(std::min(*result.das, traits.dasFull))
                                        : std::nullopt;
    return result;
}

void requirePlayable(const Position& position, const Setup& setup)
{
    const GameState state = startGame(setup, position);
    if (state.ended() || !state.memory.fits(state.piece))
        throw Error(std::string("the stack blocks the place where the ") +
                    letterOf(state.piece.type) + " spawns");
}
} // namespace sf
