#include "rules/modern_scoring.h"
#include "rules/modern_setup.h"
#include "rules/rule_set.h"
#include "rules/srs.h"

#include <bit>

namespace sf {
namespace {
constexpr int gravityUnit = 65536;
constexpr std::array gravitySteps{1093,   1378,   1769,   2311,   3076,   4169,  5759,
                                  8107,   11635,  17027,  25416,  38709,  60169, 95484,
                                  154743, 256187, 433425, 749597, 1310720};
constexpr int instantGravity = 20 * gravityUnit;
constexpr int lockDelay = 30;
constexpr int maxResets = 15;
constexpr Frame ultraFrames = 2 * 60 * 60;

constexpr Piece modernSpawn(Tetromino type)
{
    return Piece::at(type, ShapeSet::Srs, 0, {4, srs::flipped(20)});
}

/// Puts `state.piece` into play where it spawned, or ends the game with a block-out.
Events enterField(GameState& state)
{
    ModernVariables& modern = state.modern;
    state.gravity = modern.lockTimer = modern.resets = modern.kick = 0;
    if (!state.memory.fits(state.piece)) {
        state.phase = Phase::Over;
        return Event::Ended;
    }
    state.phase = Phase::Fall;
    tryMove(state, state.piece.moved(0, 1));
    modern.lowestRow = static_cast<std::int8_t>(state.piece.cells().back().y);
    modern.landed = modern.grounded = !state.memory.fits(state.piece.moved(0, 1));
    return {};
}

bool goalReached(const GameState& state)
{
    switch (state.setup.modern.goal) {
    case Goal::Marathon:
        return state.lines >= 150;
    case Goal::Sprint:
        return state.lines >= 40;
    case Goal::Ultra:
        return state.frame > ultraFrames;
    case Goal::Endless:
        break;
    }
    return false;
}

/// One frame: spawn, hold, shift, turn, then drop or fall. Each acts only while the piece is free.
class ModernFrame {
public:
    ModernFrame(GameState& state, Buttons pressed, Script script)
        : m_state(state), m_modern(state.modern), m_setup(state.setup.modern), m_pressed(pressed),
          m_script(script)
    {}

    Events run()
    {
        const int shifts = chargeAutoRepeat();
        if (m_state.phase == Phase::Spawn) {
            m_events |= raiseGarbage(m_state) | Event::Spawned;
            bringIn(takeNext(m_state, m_script, maxPreviews));
        }
        if (falling() && m_pressed.has(Button::Hold) && !m_state.holdUsed)
            hold();
        if (falling() && shifts > 0)
            shift(shifts);
        if (const auto way = turnOf(m_pressed); way && falling())
            turn(*way);
        if (falling() && m_pressed.has(Button::HardDrop)) {
            m_state.score += std::int64_t{2} * fall(srs::rows);
            lock();
        }
        if (falling() && !m_events.has(Event::Spawned | Event::Held))
            applyGravity();
        if (!m_state.ended() && goalReached(m_state)) {
            m_state.phase = Phase::Won;
            m_events |= Event::Ended;
        }
        return m_events;
    }

private:
    bool falling() const { return m_state.phase == Phase::Fall; }

    /// How many cells the piece should shift on this frame.
    int chargeAutoRepeat()
    {
        const bool steered = steer(m_state, m_pressed);
        if (m_state.held.has(Button::Precharged) && m_state.direction != 0) {
            m_state.das = m_setup.das;
            m_modern.repeat = m_setup.arr;
        } else if (steered) {
            return 1;
        }
        if (m_state.direction == 0)
            return 0;
        if (m_state.das < m_setup.das) {
            m_modern.repeat = 0;
            if (++m_state.das < m_setup.das)
                return 0;
        } else if (++m_modern.repeat < m_setup.arr) {
            return 0;
        }
        m_modern.repeat = 0;
        return m_setup.arr == 0 ? srs::columns : 1;
    }

    void bringIn(Tetromino type)
    {
        m_state.piece = modernSpawn(type);
        m_events |= enterField(m_state);
    }

    void hold()
    {
        const Tetromino waiting = m_state.hold;
        m_state.hold = m_state.piece.type;
        m_state.holdUsed = true;
        m_events |= Event::Held;
        bringIn(waiting != Tetromino::None ? waiting : takeNext(m_state, m_script, maxPreviews));
    }

    void shift(int cells)
    {
        const Piece before = m_state.piece;
        // When the slide and the fall are both instant, the piece must not fly over a gap.
        const bool hugsStack = cells > 1 && m_state.setup.revision >= Revision::Second &&
                               gravityStep() >= instantGravity;
        for (; cells > 0 && tryMove(m_state, m_state.piece.moved(m_state.direction, 0)); --cells)
            if (hugsStack)
                scoreSoftDrop(fall(srs::rows));
        if (m_state.piece != before)
            afterMove(Event::Moved, 0);
    }

    void turn(Turn way)
    {
        if (const auto kicked = srs::turned(m_state.memory, m_state.piece, way)) {
            m_state.piece = kicked->piece;
            afterMove(Event::Turned, kicked->test);
        }
    }

    void afterMove(Event event, int kick)
    {
        m_events |= event;
        m_modern.kick = kick;
        if (m_modern.landed && m_modern.resets < maxResets) {
            m_modern.lockTimer = 0;
            ++m_modern.resets;
        }
        notePlace();
        if (!m_modern.grounded)
            return;
        m_modern.landed = true;
        if (m_modern.resets == maxResets)
            lock();
    }

    void notePlace()
    {
        m_modern.grounded = !m_state.memory.fits(m_state.piece.moved(0, 1));
        const int row = m_state.piece.cells().back().y;
        if (row <= m_modern.lowestRow)
            return;
        m_modern.lowestRow = static_cast<std::int8_t>(row);
        m_modern.lockTimer = m_modern.resets = 0;
        m_modern.landed = false;
    }

    /// Returns how many of the rows the piece could fall.
    int fall(int rows)
    {
        int fallen = 0;
        while (fallen < rows && tryMove(m_state, m_state.piece.moved(0, 1)))
            ++fallen;
        if (fallen > 0) {
            m_modern.kick = 0;
            notePlace();
        }
        return fallen;
    }

    /// How far the piece falls on this frame, in units of `gravityUnit` to a row.
    int gravityStep() const
    {
        const int step = gravitySteps[std::min<int>(m_state.level, gravitySteps.size()) - 1];
        if (!m_state.held.has(Button::Down))
            return step;
        return m_setup.softDrop == 0 ? srs::rows * gravityUnit : step * m_setup.softDrop;
    }

    void scoreSoftDrop(int rows)
    {
        if (m_state.held.has(Button::Down))
            m_state.score += rows;
    }

    void applyGravity()
    {
        m_state.gravity += gravityStep();
        if (m_state.gravity >= gravityUnit)
            scoreSoftDrop(fall(m_state.gravity / gravityUnit));
        m_state.gravity %= gravityUnit;
        if (!m_modern.grounded)
            return;
        m_state.gravity = 0;
        m_modern.landed = true;
        if (++m_modern.lockTimer >= lockDelay || m_modern.resets == maxResets)
            lock();
    }

    void lock()
    {
        const Spin spin = spinOf(m_state);
        m_state.memory.write(m_state.piece);
        m_state.holdUsed = false;
        m_events |= Event::Locked | Event::StackChanged;
        if (modernRules.locksOut(m_state.piece)) {
            m_state.phase = Phase::Over;
            m_events |= Event::Ended;
            return;
        }
        m_state.phase = Phase::Spawn;
        m_events |= clearAndScore(m_state, spin);
    }

    GameState& m_state;
    ModernVariables& m_modern;
    const ModernSetup& m_setup;
    Buttons m_pressed;
    Script m_script;
    Events m_events;
};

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
    Field{"attack", "Rows of garbage made, in a match",
          [](const GameState& s) -> std::int64_t { return s.tally.attack; }},
    Field{"bag", "The pieces left in the bag, as bits", readModern<&ModernVariables::bag>,
          Field::Kind::Hex},
};

class ModernRules final : public RuleSet {
public:
    Traits traits(const Setup& setup) const override
    {
        return {.board = srs::boardSize,
                .hiddenRows = srs::hiddenRows,
                .previews = maxPreviews,
                .buttons = sideways | Button::Down | Button::A | Button::B | Button::HardDrop |
                           Button::Hold,
                .minLevel = 1,
                .maxStartLevel = 20,
                .dasFull = setup.modern.das,
                .timed = setup.modern.goal == Goal::Sprint,
                .pressOrder = hardDropOrder,
                .precharges = true,
                .showsSpeed = true};
    }

    void validate(const Setup& setup) const override
    {
        requireRange("DAS", setup.modern.das, 1, 30);
        requireRange("ARR", setup.modern.arr, 0, 10);
        requireRange("the soft-drop speed", setup.modern.softDrop, 0, 100);
    }

    void start(GameState& state) const override
    {
        state.piece = modernSpawn(deal(state, {}));
        for (Tetromino& next : state.next)
            next = deal(state, {});
        enterField(state);
    }

    Events step(GameState& state, Buttons pressed, Script script) const override
    {
        return ModernFrame(state, pressed, script).run();
    }

    Piece spawned(Tetromino type, const Setup& /*setup*/) const override
    {
        return modernSpawn(type);
    }

    Tetromino draw(GameState& state) const override
    {
        std::uint8_t& bag = state.modern.bag;
        if (bag == 0)
            bag = (1 << tetrominoCount) - 1;
        unsigned rest = bag;
        for (int skip = state.random.below(std::popcount(bag)); skip > 0; --skip)
            rest &= rest - 1;
        const int index = std::countr_zero(rest);
        bag ^= 1 << index;
        return tetrominoes[index];
    }

    void resume(GameState& state) const override { enterField(state); }

    void adopt(GameState& state) const override
    {
        state.modern.lowestRow = static_cast<std::int8_t>(state.piece.cells().back().y);
        state.modern.landed = state.modern.grounded = !state.memory.fits(state.piece.moved(0, 1));
    }

    std::span<const Field> fields() const override { return modernFields; }

    Description description() const override
    {
        return {"modern", "Modern", "Wall kicks, seven-piece bags, hold, T-spins and combos."};
    }

    std::string modeName(const Setup& setup) const override { return modern::modeName(setup); }

    std::span<const SetupOption> options() const override { return modern::options(); }

    void removeGoal(Setup& setup) const override { setup.modern.goal = Goal::Endless; }

    bool locksOut(Piece placement) const override
    {
        return placement.cells().back().y < srs::hiddenRows;
    }
};

constexpr ModernRules modernRuleSet;
} // namespace

constinit const RuleSet& modernRules = modernRuleSet;
} // namespace sf
