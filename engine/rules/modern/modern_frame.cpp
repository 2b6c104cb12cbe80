#include "rules/modern/modern_frame.h"

#include "rules/modern/finesse.h"
#include "rules/modern/garbage.h"
#include "rules/modern/modern_setup.h"
#include "rules/modern/scoring.h"
#include "rules/modern/srs.h"
#include "rules/rule_set.h"

#include <utility>

namespace sf::modern {
namespace {
constexpr int gravityUnit = 65536;
constexpr std::array gravitySteps{1093,   1378,   1769,   2311,   3076,   4169,  5759,
                                  8107,   11635,  17027,  25416,  38709,  60169, 95484,
                                  154743, 256187, 433425, 749597, 1310720};
constexpr int instantGravity = 20 * gravityUnit;
constexpr int lockDelay = 30;
constexpr int maxResets = 15;
constexpr int sprintLines = 40;
constexpr Frame ultraFrames = 2 * 60 * 60;

constexpr Buttons turnButtons = Button::A | Button::B | Button::HalfTurn;

int gravityIn(const GameState& state)
{
    const int ofLevel = gravitySteps[std::min<int>(state.level, gravitySteps.size()) - 1];
    const ModernSetup& setup = state.setup.modern;
    if (setup.matchRules != MatchRules::League || setup.goal != Goal::Versus ||
        state.setup.revision < Revision::Fourth)
        return ofLevel;
    // TETR.IO's: 0.02 rows a frame for two minutes, and then 0.0035 more each second.
    constexpr Frame margin = 2 * 60 * 60;
    const std::int64_t late = std::max(state.frame - margin, 0);
    return std::max(ofLevel, static_cast<int>(gravityUnit * (12'000 + 35 * late) / 600'000));
}

/// Ends the game, or in a sandbox empties the board.
Events topOut(GameState& state)
{
    if (state.setup.modern.goal != Goal::Sandbox || state.setup.modern.singleMoves) {
        state.phase = Phase::Over;
        return Event::Ended;
    }
    state.memory.clear();
    ++state.modern.wipes;
    state.modern.streaks = {};
    return Event::StackChanged;
}

/// One frame: spawn, hold, shift, turn, then drop or fall. Each acts only while the piece is free.
class ModernFrame {
public:
    ModernFrame(GameState& state, Buttons pressed, Script script)
        : m_state(state), m_modern(state.modern), m_setup(state.setup.modern), m_pressed(pressed),
          m_script(script)
    {}

    [[gnu::noinline]] Events run()
    {
        const int shifts = shiftsDue();
        if (m_state.phase == Phase::Spawn) {
            m_events |= raiseGarbage(m_state) | Event::Spawned;
            bringIn(takeNext(m_state, m_script, maxPreviews));
        }
        if (falling() && m_pressed.has(Button::Hold) && !m_state.holdUsed)
            hold();
        if (shifts > 0 || m_pressed.has(sideways | turnButtons))
            noteKeys();
        if (falling() && shifts > 0)
            shift(shifts);
        if (falling() && m_pressed.has(turnButtons))
            turn(quartersPressed());
        if (falling() && m_pressed.has(Button::HardDrop)) {
            m_state.score += std::int64_t{2} * fall(srs::rows);
            lock();
        }
        if (falling() && (!m_events.has(Event::Spawned | Event::Held) || m_setup.singleMoves))
            applyGravity();
        if (m_state.garbage.risingRows > 0 && !m_state.ended()) [[unlikely]]
            riseGarbage();
        if (!m_state.ended() && goalReached()) {
            m_state.phase = Phase::Won;
            m_events |= Event::Ended;
        }
        if (m_setup.singleMoves) [[unlikely]]
            endSingleMove();
        return m_events;
    }

private:
    bool falling() const { return m_state.phase == Phase::Fall; }

    int quartersPressed() const
    {
        return m_pressed.has(Button::A) ? 1 : m_pressed.has(Button::B) ? 3 : 2;
    }

    void noteKeys()
    {
        m_modern.keys = std::min(
            m_modern.keys + std::popcount((m_pressed & (sideways | turnButtons)).bits()), 255);
        if (m_pressed.has(sideways))
            m_modern.keyLog.addTap(m_state.direction);
        if (m_pressed.has(turnButtons))
            m_modern.keyLog.addRotation(quartersPressed());
        else if (!m_pressed.has(sideways))
            m_modern.keyLog.noteRepeat(m_state.direction);
    }

    bool goalReached() const
    {
        if (m_setup.goal == Goal::Ultra || m_setup.goal == Goal::Endless)
            return m_setup.goal == Goal::Ultra && m_state.frame > ultraFrames;
        // Counting a dig race's rows takes a look at the board, so it waits for a clear.
        return (m_setup.goal != Goal::Dig || m_events.has(Event::Cleared)) &&
               linesLeft(m_state) == 0;
    }

    void riseGarbage()
    {
        garbage::Queue queue(m_state);
        while (const std::optional<int> hole = queue.nextRow(m_state.frame)) {
            addGarbageRow(m_state.memory, *hole);
            m_events |= Event::StackChanged;
            if (!falling())
                continue;
            if (!m_state.memory.fits(m_state.piece) &&
                !tryMove(m_state, m_state.piece.moved(0, -1))) {
                m_events |= topOut(m_state);
                return;
            }
            notePlace();
        }
    }

    /// Such an opponent had 24 rows, and lost on the frame of a lock that left it no room.
    void endSingleMove()
    {
        m_state.held = {};
        if (m_state.phase == Phase::Spawn && (m_state.memory.topRow() < srs::rows - 24 ||
                                              !m_state.memory.fits(srs::spawned(m_state.next[0]))))
            m_events |= topOut(m_state);
    }

    /// How many cells the piece should shift on this frame.
    int shiftsDue()
    {
        const int shifts = chargeAutoRepeat();
        if (m_modern.cut == 0) [[likely]]
            return shifts;
        --m_modern.cut;
        return m_pressed.has(sideways) ? shifts : 0;
    }

    int chargeAutoRepeat()
    {
        const bool steered = steer(m_state, m_pressed);
        if (m_state.held.has(Button::Precharged) && m_state.direction != 0) {
            m_state.das = m_setup.dasFrames();
            m_modern.repeat = 0;
            return m_setup.arrTenths == 0 ? srs::columns : 1;
        }
        if (steered)
            return 1;
        if (m_state.direction == 0)
            return 0;
        // Buttons are read once a frame, so what is left of a frame counts towards the next repeat.
        int tenths = m_modern.repeat + 10;
        if (m_state.das < m_setup.dasFrames()) {
            m_modern.repeat = 0;
            if (++m_state.das < m_setup.dasFrames())
                return 0;
            tenths = m_setup.arrTenths + 10 * m_setup.dasFrames() - m_setup.dasTenths;
        }
        m_modern.repeat = m_setup.arrTenths == 0 ? 0 : tenths % m_setup.arrTenths;
        return m_setup.arrTenths == 0 ? srs::columns : tenths / m_setup.arrTenths;
    }

    void bringIn(Tetromino type)
    {
        m_state.piece = srs::spawned(type, m_setup.rules.headroom);
        m_events |= enterField(m_state);
    }

    void hold()
    {
        const Tetromino waiting = m_state.hold;
        m_state.hold = m_state.piece.type;
        m_state.holdUsed = true;
        m_modern.cut = m_setup.dasCut;
        m_events |= Event::Held;
        bringIn(waiting != Tetromino::None ? waiting : takeNext(m_state, m_script, maxPreviews));
        if (waiting == Tetromino::None)
            ++m_state.tally.dealt[indexOf(m_state.piece.type)];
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

    void turn(int quarters)
    {
        if (quarters == 2 && !m_setup.rules.halfTurns)
            return;
        if (const auto kicked =
                srs::turned(m_state.memory, m_state.piece, quarters, m_setup.rules.rotation)) {
            m_modern.cut = m_setup.dasCut;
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
        if (m_modern.resets == maxResets && m_setup.goal != Goal::Sandbox)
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
        // Over the stack there is nothing to test for.
        int fallen =
            rows > 2
                ? std::clamp(m_state.memory.topRow() - 1 - m_state.piece.cells().back().y, 0, rows)
                : 0;
        m_state.piece = m_state.piece.moved(0, fallen);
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
        const int step = gravityIn(m_state);
        if (!m_state.held.has(Button::Down))
            return m_setup.goal == Goal::Sandbox ? 0 : step;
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
        if (m_setup.goal != Goal::Sandbox &&
            (++m_modern.lockTimer >= lockDelay || m_modern.resets == maxResets))
            lock();
    }

    [[gnu::noinline]] void lock()
    {
        const Spin spin = spinOf(m_state);
        if (spin == Spin::None)
            judgeFinesse(m_state);
        m_state.memory.write(m_state.piece);
        m_state.holdUsed = false;
        m_modern.cut = m_setup.dasCut;
        m_events |= Event::Locked | Event::StackChanged;
        m_state.phase = Phase::Spawn;
        m_modern.sent = {};
        if (srs::locksOut(m_state.piece, m_setup.rules.headroom)) {
            m_events |= topOut(m_state);
            return;
        }
        const AttackRules& attack = m_setup.rules.attack;
        const double growing = std::max(m_state.frame / 60.0 - attack.growsAfter, 0.0);
        const LockScore score =
            scoreLock(m_modern.streaks, clearRows(m_state.memory, spin), m_setup.rules,
                      attack.percent / 100.0 + growing * attack.growth / 1000);
        if (score.feat.rows != 0 || spin != Spin::None)
            count(score);
        if (m_setup.goal == Goal::Dig)
            garbage::topUp(m_state, m_events.has(Event::Cleared));
        if (m_events.has(Event::Cleared))
            noteSplits(m_state);
        if (m_setup.goal == Goal::Versus || garbage::total(m_state.garbage) > 0 ||
            m_setup.singleMoves)
            exchangeGarbage(score);
    }

    void count(const LockScore& score)
    {
        m_state.feat = score.feat;
        m_state.feat.frame = m_state.frame;
        m_state.feat.piece = m_state.piece.type;
        m_state.cleared = std::popcount(score.feat.rows);
        m_state.score += std::int64_t{score.points} * m_state.level;
        m_state.lines += m_state.cleared;
        m_state.tally.attack += score.attack();
        m_state.tally.perfectClears += score.feat.perfect ? 1 : 0;
        m_events |= m_state.cleared > 0 ? Event::Cleared : Events();
        if (hasLevels(m_state.setup))
            m_events |= raiseLevel(m_state, std::max(m_state.level, 1 + m_state.lines / 10));
    }

    void exchangeGarbage(const LockScore& score)
    {
        garbage::Queue queue(m_state);
        std::ranges::transform(score.attacks, m_modern.sent.begin(), [&](double rows) {
            return std::min(queue.cancel(static_cast<int>(rows), m_state.tally.locks + 1), 255);
        });
        queue.settle(score.feat.rows != 0, m_state.frame, m_state.frame);
    }

    GameState& m_state;
    ModernVariables& m_modern;
    const ModernSetup& m_setup;
    Buttons m_pressed;
    Script m_script;
    Events m_events;
};

} // namespace

Events runFrame(GameState& state, Buttons pressed, Script script)
{
    ModernVariables& modern = state.modern;
    modern.fumbleAge += modern.fumbleAge < 255 ? 1 : 0;
    // On most frames nothing is held and the piece only hangs in the air. Just after an edit it may
    // be that the goal has been reached, so the first frame of a piece takes the long way.
    const Goal goal = state.setup.modern.goal;
    if (const int gravity = state.gravity + gravityIn(state);
        state.held.empty() && state.phase == Phase::Fall && state.gravity > 0 &&
        gravity < gravityUnit && !modern.grounded && state.direction == 0 && modern.cut == 0 &&
        goal != Goal::Ultra && goal != Goal::Sandbox && state.garbage.risingRows == 0) {
        state.gravity = gravity;
        return {};
    }
    return ModernFrame(state, pressed, script).run();
}

Events enterField(GameState& state)
{
    ModernVariables& modern = state.modern;
    state.gravity = modern.lockTimer = modern.resets = modern.kick = modern.keys = 0;
    modern.keyLog = {};
    state.phase = Phase::Fall;
    // As on TETR.IO, a clear saves the next piece from a block-out.
    if (state.setup.modern.rules.headroom == Headroom::Extra && modern.streaks.combo > 0)
        while (!state.memory.fits(state.piece) && state.piece.y > 2)
            state.piece = state.piece.moved(0, -1);
    const Events events = state.memory.fits(state.piece) ? Events() : topOut(state);
    if (state.ended())
        return events;
    tryMove(state, state.piece.moved(0, 1));
    modern.lowestRow = static_cast<std::int8_t>(state.piece.cells().back().y);
    modern.landed = modern.grounded = !state.memory.fits(state.piece.moved(0, 1));
    return events;
}

void judgeFinesse(GameState& state)
{
    // Under heavy gravity the stack is in the way of the shortest path.
    if (state.modern.keys <= finesse::shortestWay(state.piece).size() || fallsAtOnce(state) ||
        !finesse::isOpenToTheSky(state.memory, state.piece))
        return;
    ++state.tally.finesseFaults;
    state.modern.fumbled = state.piece;
    state.modern.fumbleAge = 0;
}

void noteSplits(GameState& state)
{
    const ModernSetup& setup = state.setup.modern;
    if (setup.goal != Goal::Sprint && setup.goal != Goal::Dig)
        return;
    const int length = setup.goal == Goal::Dig ? garbage::raceLength(setup) : sprintLines;
    const int quarters = 4 * (length - linesLeft(state).value_or(length)) / length;
    for (int quarter = 0; quarter < std::min(quarters, 3); ++quarter)
        if (state.tally.splits[quarter] == 0)
            state.tally.splits[quarter] = state.frame;
}

std::optional<int> linesLeft(const GameState& state)
{
    switch (state.setup.modern.goal) {
    case Goal::Marathon:
        return std::max(150 - state.lines, 0);
    case Goal::Sprint:
        return std::max(sprintLines - state.lines, 0);
    case Goal::Dig:
        return garbage::rowsLeft(state);
    default:
        return std::nullopt;
    }
}

bool fallsAtOnce(const GameState& state)
{
    return state.setup.modern.goal != Goal::Sandbox && gravityIn(state) > gravityUnit * 9 / 10;
}
} // namespace sf::modern
