#include "core/error.h"
#include "rules/classic/cartridge.h"
#include "rules/classic/classic_frame.h"
#include "rules/classic/classic_setup.h"
#include "rules/classic/practice_field.h"
#include "rules/rule_set.h"

namespace sf {
namespace {
/// Moves lines and level on to ten lines before pieces next fall faster, if they ever do.
void skipToTransition(GameState& state)
{
    const Region region = state.setup.classic.region;
    const int speed = cartridge::framesPerRow(region, state.level);
    if (speed == 1)
        return;
    while (cartridge::framesPerRow(region, cartridge::levelAt(state.lines + 10, state.level)) ==
           speed) {
        state.lines += 10;
        state.level = cartridge::levelAt(state.lines, state.level);
    }
}

template <auto Member>
std::int64_t readClassic(const GameState& state)
{
    return state.classic.*Member;
}

constexpr std::array classicFields{
    Field{"id", "The orientation's number, 0 to 18",
          [](const GameState& s) -> std::int64_t { return cartridge::orientationId(s.piece); }},
    Field{"rng", "The random generator", readClassic<&ClassicVariables::rng>, Field::Kind::Hex},
    Field{"drop", "Soft-drop counter; negative during the first piece's wait",
          readClassic<&ClassicVariables::drop>},
    Field{"pushed", "Rows pushed down", readClassic<&ClassicVariables::pushed>},
    Field{"clock", "Frame count modulo 4", readClassic<&ClassicVariables::clock>},
    Field{"redraw", "Fifths of the board redrawn", readClassic<&ClassicVariables::redraw>},
    Field{"flash", "Steps left of the line-clear animation", readClassic<&ClassicVariables::flash>},
    Field{"wait", "Frames before the phase runs again", readClassic<&ClassicVariables::wait>},
    Field{"checked", "Rows looked at since the lock", readClassic<&ClassicVariables::rowsChecked>},
    Field{"count", "Pieces picked, modulo 256", readClassic<&ClassicVariables::count>},
    Field{"last", "Spawn id of the last piece picked", readClassic<&ClassicVariables::last>},
    Field{"sequence", "The fixed sequence's generator", readClassic<&ClassicVariables::sequenceRng>,
          Field::Kind::Hex},
    Field{"paused", "1 while paused with Start", readClassic<&ClassicVariables::paused>},
    Field{"stalled", "1 when the next frame is skipped", readClassic<&ClassicVariables::stalled>},
    Field{"doubled", "1 at double speed", readClassic<&ClassicVariables::doubled>},
};

class ClassicRules final : public RuleSet {
public:
    Traits traits(const Setup& setup) const override
    {
        const cartridge::Timing& timing = cartridge::timingOf(setup.classic.region);
        return {.board = {cartridge::columns, cartridge::rows, Ceiling::Wraps},
                .buttons = nesButtons,
                .frameRate = timing.frameRate,
                .maxLevel = 255,
                .dasFull = timing.dasFull,
                .keepsCharge = true,
                .dependsOnHand = true,
                .hasRegion = true,
                .levelColours = true,
                .hasTransition = setup.classic.type == GameType::A,
                .hasPracticeField = classic::hasPracticeField(setup.classic),
                .seedDeals = setup.classic.dealer != Dealer::Cartridge,
                .statistics = stackingStatistics | Statistic::Seed | Statistic::DasMeter,
                .counters =
                    scoringCounters | Counter::Pace |
                    (classic::hasTower(setup.classic)                       ? Counter::Tower
                     : classic::hasSetUps(setup.classic)                    ? Counter::SetUps
                     : classic::routineOf(setup.classic) == Routine::Charge ? Counter::Charge
                                                                            : Counters())};
    }

    void validate(const Setup& setup) const override { classic::validate(setup); }

    void start(GameState& state) const override
    {
        const ClassicSetup& setup = state.setup.classic;
        state.held = setup.entry.held;
        state.classic.rng = setup.entry.rng;
        state.classic.clock = setup.entry.clock;
        if (setup.dealer == Dealer::Sequence) {
            state.classic.sequenceRng = static_cast<std::uint16_t>(state.setup.seed >> 8);
            state.classic.count = static_cast<std::uint8_t>(state.setup.seed);
        }
        state.piece = spawned(deal(state, {}), state.setup);
        cartridge::stepRng(state.classic.rng);
        state.next[0] = deal(state, {});
        resume(state);
        state.classic.drop = static_cast<std::int8_t>(-cartridge::timingOf(setup.region).firstWait);
        if (classic::hasSetUps(setup))
            classic::buildSetUp(state);
        else if (setup.type == GameType::B)
            cartridge::fillBTypeRows(state);
        else if (state.setup.drills.has(Drill::Transition))
            skipToTransition(state);
    }

    Events step(GameState& state, Buttons pressed, Script script) const override
    {
        return classic::runFrame(state, pressed, script);
    }

    Piece spawned(Tetromino type, const Setup& /*setup*/) const override
    {
        return Piece::at(type, ShapeSet::Cartridge, 0, cartridge::spawnPivot);
    }

    Tetromino draw(GameState& state) const override
    {
        if (classic::hasSetUps(state.setup.classic))
            return classic::drawForSetUp(state);
        return classic::hasTower(state.setup.classic) ? Tetromino::I : cartridge::pick(state);
    }

    void resume(GameState& state) const override
    {
        ClassicVariables& classic = state.classic;
        classic.drop = 0;
        classic.pushed = classic.wait = 0;
        classic.paused = classic.stalled = false;
        classic.doubled = classic.doubled && state.level >= state.setup.classic.doubleFrom;
        if (state.setup.classic.type == GameType::B && state.lines == 0)
            state.lines = cartridge::bTypeLines;
        if (classic::hasPracticeField(state.setup.classic))
            classic::buildPracticeField(state);
    }

    void adopt(GameState& state) const override
    {
        state.classic.drop = 0;
        state.classic.redraw = classic::redrawDone;
        const int doubleFrom = state.setup.classic.doubleFrom;
        state.classic.doubled = doubleFrom > 0 && state.level >= doubleFrom;
    }

    void takeCounters(GameState& state, const Position& position) const override
    {
        state.das = position.das.value_or(state.das);
        state.classic.drop = static_cast<std::int8_t>(-position.wait);
    }

    std::span<const Field> fields() const override { return classicFields; }

    Description description() const override
    {
        return {"classic", "Classic",
                "The NES cartridge's game, frame for frame: no hard drop, no hold.",
                "Six hex digits, or none"};
    }

    std::string modeName(const Setup& setup) const override { return classic::modeName(setup); }

    std::span<const SetupOption> options() const override { return classic::options(); }

    void useTypedSeed(Setup& setup, int digits) const override
    {
        if (digits != 6)
            throw Error("a fixed-sequence seed has six hex digits");
        setup.classic.dealer = Dealer::Sequence;
    }

    std::vector<Buttons> prepare(Setup& setup) const override { return classic::prepare(setup); }

    Frame firstFrame(const Setup& setup) const override { return setup.classic.entry.frame; }

    bool isSteerable(const GameState& state) const override
    {
        return state.phase == Phase::Fall && !state.classic.paused && !state.classic.stalled &&
               state.classic.wait == 0;
    }

    std::optional<Buttons> forcedButtons(const GameState& state) const override
    {
        if (!state.classic.paused)
            return std::nullopt;
        return state.held.has(Button::Start) ? Buttons() : Button::Start;
    }

    int levelAfter(const GameState& state, int rows) const override
    {
        const bool rises =
            state.setup.classic.type == GameType::A && !state.setup.drills.has(Drill::FixedLevel);
        int level = state.level;
        for (int row = 1; rises && row <= rows; ++row)
            level = cartridge::levelAt(state.lines + row, level);
        return level;
    }

    int framesPerRow(const Setup& setup, int level) const override
    {
        return cartridge::framesPerRow(setup.classic.region, level);
    }

    int framesBeforeFall(const GameState& state) const override
    {
        return std::max(RuleSet::framesBeforeFall(state), -state.classic.drop);
    }
};

constexpr ClassicRules classicRuleSet;
} // namespace

constinit const RuleSet& classicRules = classicRuleSet;
} // namespace sf
