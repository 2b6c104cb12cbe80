#include "rules/modern/garbage.h"
#include "rules/modern/modern_frame.h"
#include "rules/modern/modern_setup.h"
#include "rules/rule_set.h"
#include "rules/modern/srs.h"
#include "rules/modern/versus.h"

#include <bit>

namespace sf {
namespace {
/// The benchmark's bags are shuffled whole. The generator stays at a bag's start until it is empty.
Tetromino drawFromShuffledBag(GameState& state)
{
    using enum Tetromino;
    std::array order{I, J, L, O, S, T, Z};
    Random random = state.random;
    for (std::size_t place = order.size() - 1; place > 0; --place)
        std::swap(order[place], order[random.next() % (place + 1)]);
    const Tetromino type = order[order.size() - std::popcount(state.modern.bag)];
    state.modern.bag ^= 1 << indexOf(type);
    if (state.modern.bag == 0)
        state.random = random;
    return type;
}

template <auto Member>
std::int64_t readModern(const GameState& state)
{
    return state.modern.*Member;
}

constexpr std::array modernFields{
    Field{"y", "The piece's row, counted upwards",
          [](const GameState& s) -> std::int64_t { return srs::flipped(s.piece.y); }},
    Field{"hold", "The piece on hold",
          [](const GameState& s) -> std::int64_t { return indexOf(s.hold); }, Field::Kind::Piece},
    Field{"holdused", "1 from a hold until the next lock",
          [](const GameState& s) -> std::int64_t { return s.holdUsed ? 1 : 0; }},
    Field{"repeat", "Frames since auto-repeat last moved the piece",
          readModern<&ModernVariables::repeat>},
    Field{"timer", "Grounded frames towards the lock", readModern<&ModernVariables::lockTimer>},
    Field{"resets", "Moves that have reset the lock timer", readModern<&ModernVariables::resets>},
    Field{"grounded", "1 while the piece cannot fall", readModern<&ModernVariables::grounded>},
    Field{"landed", "1 once the piece has been grounded", readModern<&ModernVariables::landed>},
    Field{"lowest", "The lowest row that the piece has reached",
          [](const GameState& s) -> std::int64_t { return srs::flipped(s.modern.lowestRow); }},
    Field{"kick", "The kick test of the last movement, if it was a turn",
          readModern<&ModernVariables::kick>},
    Field{"spin", "1 for a mini T-spin and 2 for a T-spin on this frame",
          [](const GameState& s) -> std::int64_t {
              return s.feat.frame == s.frame ? static_cast<int>(s.feat.spin) : 0;
          }},
    Field{"combo", "Locks in a row that cleared rows", readModern<&ModernVariables::combo>},
    Field{"b2b", "1 while the last clear was a difficult one",
          readModern<&ModernVariables::backToBack>},
    Field{"faults", "Pieces with a finesse fault",
          [](const GameState& s) -> std::int64_t { return s.tally.finesseFaults; }},
    Field{"incoming", "Rows of garbage that are waiting to rise",
          [](const GameState& s) -> std::int64_t { return garbage::total(s.modern.incoming); }},
    Field{"attack", "Rows of garbage made",
          [](const GameState& s) -> std::int64_t { return s.tally.attack; }},
    Field{"bag", "The pieces left in the bag, as bits", readModern<&ModernVariables::bag>,
          Field::Kind::Hex},
};

class ModernRules final : public RuleSet {
public:
    Traits traits(const Setup& setup) const override
    {
        const Goal goal = setup.modern.goal;
        return {.board = srs::boardSize,
                .hiddenRows = srs::hiddenRows,
                .previews = maxPreviews,
                .buttons = sideways | Button::Down | Button::A | Button::B | Button::HardDrop |
                           Button::Hold | Button::HalfTurn,
                .minLevel = 1,
                .maxStartLevel = 20,
                .dasFull = setup.modern.das,
                .timed = goal == Goal::Sprint || goal == Goal::Dig,
                .pressOrder = hardDropOrder,
                .precharges = true,
                .showsSpeed = true,
                .attacks = true,
                .scores = goal == Goal::Marathon || goal == Goal::Ultra || goal == Goal::Endless,
                .waits = goal == Goal::Sandbox};
    }

    void validate(const Setup& setup) const override { modern::validate(setup); }

    void start(GameState& state) const override
    {
        state.piece = spawned(deal(state, {}), state.setup);
        for (Tetromino& next : state.next)
            next = deal(state, {});
        if (state.setup.modern.goal == Goal::Dig)
            garbage::topUp(state, false);
        modern::enterField(state);
        if (state.setup.modern.goal == Goal::Versus)
            versus::start(state);
    }

    Events step(GameState& state, Buttons pressed, Script script) const override
    {
        return modern::runFrame(state, pressed, script);
    }

    Piece spawned(Tetromino type, const Setup& setup) const override
    {
        return srs::spawned(type, setup.modern.headroom);
    }

    Tetromino draw(GameState& state) const override
    {
        std::uint8_t& bag = state.modern.bag;
        if (bag == 0)
            bag = (1 << tetrominoCount) - 1;
        if (state.setup.modern.benchmarkBags)
            return drawFromShuffledBag(state);
        unsigned rest = bag;
        for (int skip = state.random.below(std::popcount(bag)); skip > 0; --skip)
            rest &= rest - 1;
        const int index = std::countr_zero(rest);
        bag ^= 1 << index;
        return tetrominoes[index];
    }

    void resume(GameState& state) const override { modern::enterField(state); }

    void adopt(GameState& state) const override
    {
        state.modern.lowestRow = static_cast<std::int8_t>(state.piece.cells().back().y);
        state.modern.landed = state.modern.grounded = !state.memory.fits(state.piece.moved(0, 1));
    }

    void takeCounters(GameState& state, const Position& position) const override
    {
        state.modern.backToBack = state.modern.backToBack || position.backToBack;
        if (position.combo > 0)
            state.modern.combo = position.combo;
    }

    std::span<const Field> fields() const override { return modernFields; }

    Description description() const override
    {
        return {"modern", "Modern", "Wall kicks, seven-piece bags, hold, T-spins and combos."};
    }

    std::string modeName(const Setup& setup) const override { return modern::modeName(setup); }

    std::span<const SetupOption> options() const override { return modern::options(); }

    void removeGoal(Setup& setup) const override { setup.modern.goal = Goal::Endless; }

    std::optional<int> linesLeft(const GameState& state) const override
    {
        return modern::linesLeft(state);
    }

    std::optional<GameState> rivalOf(const GameState& state) const override
    {
        return state.rival.isPresent ? std::optional(versus::unpacked(state)) : std::nullopt;
    }

    bool locksOut(Piece placement, const Setup& setup) const override
    {
        return srs::locksOut(placement, setup.modern.headroom);
    }
};

constexpr ModernRules modernRuleSet;
} // namespace

constinit const RuleSet& modernRules = modernRuleSet;
} // namespace sf
