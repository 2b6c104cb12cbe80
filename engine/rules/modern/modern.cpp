#include "rules/modern/bag.h"
#include "rules/modern/garbage.h"
#include "rules/modern/modern_frame.h"
#include "rules/modern/modern_setup.h"
#include "rules/modern/srs.h"
#include "rules/rule_set.h"

#include <bit>

namespace sf {
namespace {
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
          [](const GameState& s) -> std::int64_t { return s.modern.repeat / 10; }},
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
    Field{"combo", "Locks in a row that cleared rows",
          [](const GameState& s) -> std::int64_t { return s.modern.streaks.combo; }},
    Field{"b2b", "1 while the last clear was a difficult one",
          [](const GameState& s) -> std::int64_t { return s.modern.streaks.chain > 0 ? 1 : 0; }},
    Field{"chain", "Difficult clears in a row",
          [](const GameState& s) -> std::int64_t { return s.modern.streaks.chain; }},
    Field{"faults", "Pieces with a finesse fault",
          [](const GameState& s) -> std::int64_t { return s.tally.finesseFaults; }},
    Field{"incoming", "Rows of garbage that are waiting to rise",
          [](const GameState& s) -> std::int64_t { return garbage::total(s.garbage); }},
    Field{"attack", "Rows of garbage made",
          [](const GameState& s) -> std::int64_t { return s.tally.attack; }},
    Field{"bag", "The pieces left in the bag, as bits", readModern<&ModernVariables::bag>,
          Field::Kind::Hex},
};

class ModernRuleSet final : public RuleSet {
public:
    Traits traits(const Setup& setup) const override
    {
        using enum Statistic;
        const Goal goal = setup.modern.goal;
        const bool isRace = goal == Goal::Sprint || goal == Goal::Dig;
        const bool scores = goal == Goal::Marathon || goal == Goal::Ultra || goal == Goal::Endless;
        const bool hasClock = goal == Goal::Ultra;
        const Statistics speed = Statistics(PiecesPerSecond) | KeysPerPiece | FinesseFaults;
        const Statistics fight =
            (hasClock ? speed : speed | Time) | AttackPerPiece | AttackPerMinute;
        return {.board = srs::boardSize,
                .hiddenRows = srs::hiddenRows,
                .previews = maxPreviews,
                .shownPreviews = setup.modern.rules.previews,
                .buttons = sideways | Button::Down | Button::A | Button::B | Button::HardDrop |
                           Button::Hold | Button::HalfTurn,
                .minLevel = 1,
                .maxStartLevel = 20,
                .dasFull = setup.modern.dasFrames(),
                .timed = isRace,
                .pressOrder = hardDropOrder,
                .precharges = true,
                .hasKicks = true,
                .hasStreaks = true,
                .dealsBags = true,
                .isMatch = goal == Goal::Versus,
                .waits = goal == Goal::Sandbox,
                .statistics = isRace   ? speed
                              : scores ? fight | Attack
                                       : fight,
                .counters = isRace     ? Counters(Counter::Clock) | Counter::LinesLeft
                            : hasClock ? scoringCounters | Counter::Clock
                            : scores   ? scoringCounters
                                       : Counters(Counter::Lines) | Counter::Attack};
    }

    void validate(const Setup& setup) const override
    {
        modern::validate(setup);
        requireRange("the number of previews", setup.modern.rules.previews, 0, maxPreviews);
    }

    void start(GameState& state) const override
    {
        state.piece = spawned(deal(state, {}), state.setup);
        for (Tetromino& next : state.next)
            next = deal(state, {});
        if (state.setup.modern.goal == Goal::Dig)
            garbage::topUp(state, false);
        modern::enterField(state);
    }

    Events step(GameState& state, Buttons pressed, Script script) const override
    {
        return modern::runFrame(state, pressed, script);
    }

    Piece spawned(Tetromino type, const Setup& setup) const override
    {
        return srs::spawned(type, setup.modern.rules.headroom);
    }

    Tetromino draw(GameState& state) const override { return drawFromBag(state); }

    void resume(GameState& state) const override { modern::enterField(state); }

    void adopt(GameState& state) const override
    {
        state.modern.lowestRow = static_cast<std::int8_t>(state.piece.cells().back().y);
        state.modern.landed = state.modern.grounded = !state.memory.fits(state.piece.moved(0, 1));
    }

    void takeCounters(GameState& state, const Position& position) const override
    {
        Streaks& streaks = state.modern.streaks;
        streaks.chain = std::max<int>(streaks.chain, position.backToBack ? 1 : 0);
        if (position.combo > 0)
            streaks.combo = position.combo;
    }

    std::span<const Field> fields() const override { return modernFields; }

    Description description() const override
    {
        return {"modern", "Modern", "Wall kicks, seven-piece bags, hold, T-spins and combos."};
    }

    std::string modeName(const Setup& setup) const override { return modern::modeName(setup); }

    std::span<const SetupOption> options() const override { return modern::options(); }

    void removeGoal(Setup& setup) const override { setup.modern.goal = Goal::Endless; }

    std::vector<Buttons> prepare(Setup& setup) const override
    {
        if (setup.modern.goal == Goal::Versus && setup.modern.matchRules == MatchRules::League)
            setup.modern.rules = leagueRules;
        return {};
    }

    std::optional<int> linesLeft(const GameState& state) const override
    {
        return modern::linesLeft(state);
    }

    std::optional<Setup> opponentOf(const Setup& setup) const override
    {
        const ModernSetup& own = setup.modern;
        if (own.goal != Goal::Versus)
            return std::nullopt;
        return Setup{.seed = setup.seed,
                     .rules = setup.rules,
                     .level = 1,
                     .drills = setup.drills & Drill::Drought, // So that both get the same pieces.
                     .modern = {.goal = Goal::Versus,
                                .softDrop = 0,
                                .coachSkill = own.coachSkill,
                                .coachSpeed = own.coachSpeed,
                                .matchRules = own.matchRules,
                                .firstTo = own.firstTo,
                                .roundsWon = own.roundsLost,
                                .roundsLost = own.roundsWon,
                                .seat = Seat::Second,
                                .rules = own.rules,
                                .earlier = {own.earlier.match, own.earlier.frames,
                                            own.earlier.opponentsAttack, own.earlier.attack}},
                     // Before the third revision, the opponent had no rules of its own.
                     .revision = std::max(setup.revision, Revision::Third)};
    }

    bool locksOut(Piece placement, const Setup& setup) const override
    {
        return srs::locksOut(placement, setup.modern.rules.headroom);
    }
};

constexpr ModernRuleSet modernRuleSet;
} // namespace

constinit const RuleSet& modernRules = modernRuleSet;
} // namespace sf
