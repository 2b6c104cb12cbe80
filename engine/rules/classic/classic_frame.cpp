#include "rules/classic/classic_frame.h"

#include "rules/classic/cartridge.h"
#include "rules/classic/practice_field.h"
#include "rules/rule_set.h"

namespace sf::classic {
namespace {
/// One frame of the cartridge's game. docs/rules.md tells the same in prose. The rare phases are
/// kept out of line, so that the common frame stays short.
class ClassicFrame {
public:
    ClassicFrame(GameState& state, Buttons pressed, Script script)
        : m_state(state), m_classic(state.classic),
          m_timing(cartridge::timingOf(state.setup.classic.region)), m_pressed(pressed),
          m_script(script)
    {}

    [[gnu::noinline]] Events run()
    {
        m_classic.clock = (m_classic.clock + 1) & 3;
        cartridge::stepRng(m_classic.rng);
        if (m_classic.paused) {
            if (m_pressed == Button::Start) {
                m_classic.paused = false;
                m_classic.redraw = 0;
            }
            return m_events;
        }
        animate();
        if (m_classic.stalled) {
            m_classic.stalled = false;
        } else {
            ++m_state.gravity;
            if (m_classic.wait > 0)
                --m_classic.wait;
            else
                runPhase();
            if (m_state.held == cartridge::resetButtons) [[unlikely]]
                leaveGame();
            m_classic.stalled = m_state.ended() || m_state.held == (sideways | Button::Down);
        }
        m_classic.paused = !m_classic.stalled && m_pressed.has(Button::Start);
        return m_events;
    }

private:
    [[gnu::noinline]] void leaveGame()
    {
        if (m_state.ended() || m_state.setup.revision < Revision::Second)
            return;
        m_state.phase = Phase::Over;
        m_events |= Event::Ended;
    }

    void animate()
    {
        if (m_state.phase == Phase::Clear) {
            if (m_classic.clock == 1 && --m_classic.flash == 0)
                m_state.phase = Phase::Score;
        } else if (m_classic.redraw < redrawDone) {
            ++m_classic.redraw;
        }
    }

    void runPhase()
    {
        switch (m_state.phase) {
        case Phase::Fall:
            shift();
            rotate();
            if (m_classic.doubled) [[unlikely]]
                dropTwice();
            drop();
            break;
        case Phase::Lock:
            lock();
            break;
        case Phase::Check:
            checkRow();
            break;
        case Phase::Score:
            score();
            break;
        case Phase::Spawn:
            spawn();
            break;
        case Phase::Clear:
        case Phase::Over:
        case Phase::Won:
            break;
        }
    }

    [[gnu::always_inline]] void shift()
    {
        if (m_state.held.has(Button::Down) || !m_state.held.has(sideways))
            return;
        if (m_pressed.has(sideways) && !(m_state.held.has(Button::Precharged) && m_state.das > 0))
            m_state.das = 0;
        else if (++m_state.das >= m_timing.dasFull)
            m_state.das = m_timing.dasBack;
        else
            return;
        if (tryMove(m_state, m_state.piece.moved(m_state.held.has(Button::Right) ? 1 : -1, 0)))
            m_events |= Event::Moved;
        else
            m_state.das = m_timing.dasFull;
    }

    void rotate()
    {
        const std::optional<Turn> turn = turnOf(m_pressed);
        if (turn && tryMove(m_state, m_state.piece.rotated(*turn)))
            m_events |= Event::Turned;
    }

    /// Whether pushing Down makes the piece due.
    [[gnu::always_inline]] bool pushDown()
    {
        if (m_classic.drop == 0) {
            if (m_pressed.has(Button::Down) && !m_pressed.has(Button::Up) &&
                !m_state.held.has(sideways))
                m_classic.drop = 1;
            return false;
        }
        if ((m_state.held & (sideways | Button::Up | Button::Down)) != Button::Down) {
            m_classic.drop = 0;
            m_classic.pushed = 0;
            return false;
        }
        if (++m_classic.drop < 3)
            return false;
        m_classic.drop = 1;
        ++m_classic.pushed;
        return true;
    }

    [[gnu::always_inline]] void drop()
    {
        if (m_classic.drop < 0) {
            if (!m_pressed.has(Button::Down)) {
                ++m_classic.drop;
                return;
            }
            m_classic.drop = 0;
        }
        if (!pushDown() &&
            m_state.gravity < cartridge::framesPerRow(m_state.setup.classic.region, m_state.level))
            return;
        m_state.gravity = 0;
        if (!tryMove(m_state, m_state.piece.moved(0, 1))) {
            m_state.phase = Phase::Lock;
            pullRedrawBack();
        }
    }

    [[gnu::noinline]] void dropTwice()
    {
        for (int run = 0; run < 2; ++run) {
            m_state.gravity = cartridge::framesPerRow(m_state.setup.classic.region, m_state.level);
            drop();
        }
    }

    int firstRowToCheck() const { return std::max(m_state.piece.y - 2, 0); }

    void pullRedrawBack()
    {
        m_classic.redraw = std::min<int>(m_classic.redraw, firstRowToCheck() / 4);
    }

    [[gnu::noinline]] void lock()
    {
        if (!m_state.memory.fits(m_state.piece)) {
            m_state.phase = Phase::Over;
            m_events |= Event::Ended;
        } else if (m_classic.redraw == redrawDone) {
            m_state.memory.write(m_state.piece);
            pullRedrawBack();
            m_classic.rowsChecked = 0;
            m_state.feat = {};
            m_state.phase = Phase::Check;
            m_events |= Event::Locked | Event::StackChanged;
        }
    }

    [[gnu::noinline]] void checkRow()
    {
        if (m_classic.redraw < redrawDone)
            return;
        const int row = firstRowToCheck() + m_classic.rowsChecked;
        const int floor = floorOf(m_state.setup.classic);
        if (m_state.memory.isRowFull(row) && (floor == 0 || row < cartridge::rows - floor)) {
            // For the top row the cartridge's count underflows, and nearly all memory moves.
            m_state.memory.sink(row == 0 ? Memory::cartridgeCells - cartridge::columns
                                         : row * cartridge::columns);
            m_state.feat.rows |= std::uint64_t{1} << row;
            m_events |= Event::StackChanged;
        }
        if (++m_classic.rowsChecked < 4)
            return;
        m_classic.redraw = 0;
        m_classic.flash = 5;
        m_state.phase = m_state.feat.rows != 0 ? Phase::Clear : Phase::Score;
    }

    [[gnu::noinline]] void score()
    {
        const ClassicSetup& setup = m_state.setup.classic;
        const int removed = std::popcount(m_state.feat.rows);
        if (setup.type == GameType::B)
            m_state.lines = std::max(m_state.lines - removed, 0);
        else if (hasTower(setup) || hasSetUps(setup))
            m_state.lines += removed; // Every try is on the level that was chosen.
        else
            for (int i = 0; i < removed; ++i)
                m_events |= raiseLevel(m_state, cartridge::levelAt(++m_state.lines, m_state.level));
        m_state.score = cartridge::withPushDown(m_state.score, m_classic.pushed);
        m_classic.pushed = 0;
        m_state.score += std::int64_t{cartridge::linePoints[removed]} * (m_state.level + 1);
        if (setup.capped)
            m_state.score = std::min<std::int64_t>(m_state.score, cartridge::scoreCap);
        m_state.cleared = removed;
        if (removed > 0)
            m_events |= Event::Cleared;
        if (hasPracticeField(setup)) {
            buildPracticeField(m_state);
            m_events |= Event::StackChanged;
        }
        m_classic.wait = 2;
        m_state.phase = Phase::Spawn;
        if (setup.type == GameType::B && m_state.lines == 0) {
            m_state.phase = Phase::Won;
            m_events |= Event::Ended;
        } else if (setup.type == GameType::A && removed > 0) {
            applyEndings(setup);
        }
    }

    void applyEndings(const ClassicSetup& setup)
    {
        if (setup.doubleFrom > 0 && m_state.level >= setup.doubleFrom)
            m_classic.doubled = true;
        if (setup.lineCap > 0 && m_state.lines >= setup.lineCap) {
            m_state.phase = Phase::Over;
            m_events |= Event::Ended;
        }
    }

    [[gnu::noinline]] void spawn()
    {
        if (m_classic.redraw < redrawDone)
            return;
        if (!hasPracticeField(m_state.setup.classic))
            m_events |= raiseGarbage(m_state);
        m_events |= Event::Spawned;
        m_state.piece =
            Piece::at(takeNext(m_state, m_script), ShapeSet::Cartridge, 0, cartridge::spawnPivot);
        if (hasSetUps(m_state.setup.classic)) {
            buildSetUp(m_state);
            m_events |= Event::StackChanged;
        }
        m_state.gravity = 0;
        m_classic.drop = 0;
        m_state.phase = Phase::Fall;
    }

    GameState& m_state;
    ClassicVariables& m_classic;
    const cartridge::Timing& m_timing;
    Buttons m_pressed;
    Script m_script;
    Events m_events;
};

} // namespace

Events runFrame(GameState& state, Buttons pressed, Script script)
{
    // On many frames nothing is held, and the piece only waits for its next row.
    ClassicVariables& classic = state.classic;
    if (state.held.empty() && state.phase == Phase::Fall && classic.redraw == redrawDone &&
        classic.drop == 0 && classic.wait == 0 && !classic.paused && !classic.stalled &&
        !classic.doubled &&
        state.gravity + 1 < cartridge::framesPerRow(state.setup.classic.region, state.level)) {
        classic.clock = (classic.clock + 1) & 3;
        cartridge::stepRng(classic.rng);
        ++state.gravity;
        return {};
    }
    return ClassicFrame(state, pressed, script).run();
}
} // namespace sf::classic
