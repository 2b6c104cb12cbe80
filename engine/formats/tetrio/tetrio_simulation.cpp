#include "core/error.h"
#include "formats/tetrio/tetrio_garbage.h"
#include "formats/tetrio/tetrio_piece.h"
#include "history/observation.h"
#include "rules/modern/bag.h"
#include "rules/modern/srs.h"
#include "rules/rule_set.h"

#include <cmath>
#include <deque>
#include <utility>

namespace sf::tetrio {
namespace {
class Simulation {
public:
    explicit Simulation(const Run& run)
        : m_run(run), m_options(run.options), m_handling(run.options.handling),
          m_gravity(run.options.gravity), m_multiplier(run.options.garbageMultiplier)
    {
        m_counts.level = 1;
        followLevel();
        spawnNext({});
    }

    Outcome run()
    {
        auto input = m_run.inputs.begin();
        while (m_frame <= m_run.frames && !isOver()) {
            m_shownOn = std::min(m_frame + 1, m_run.frames);
            m_time = 0;
            for (; input != m_run.inputs.end() && input->frame <= m_frame && !isOver(); ++input)
                take(*input);
            if (++m_frame <= m_run.frames || !m_run.stopsAtLastInput)
                finishFrame();
            if (!isOver() && std::exchange(m_shownPose, m_piece.pose()) != m_piece.pose())
                show(seen::Move{m_piece.pose()});
            showGarbage();
        }
        return std::move(m_outcome);
    }

private:
    struct Side {
        int direction;
        bool held = false;
        double charge = 0;
        double repeat = 0;
    };

    bool isOver() const { return m_outcome.toppedOut || m_outcome.stoppedBy != nullptr; }

    void show(decltype(Sighting::what) what)
    {
        m_outcome.sightings.push_back({m_shownOn, std::move(what)});
    }

    void showGarbage()
    {
        if (std::optional<seen::Incoming> news = m_exchange.news(m_frame))
            show(std::move(*news));
    }

    void finishFrame()
    {
        advance(1 - m_time);
        if (const std::optional<int> hole = isOver() ? std::nullopt : m_exchange.nextRow(m_frame)) {
            addGarbageRow(m_board, *hole);
            m_outcome.toppedOut = !m_piece.makeWay();
            show(seen::Rise{m_shownPose = m_piece.pose(), static_cast<std::uint8_t>(*hole)});
        }
        m_exchange.endFrame(m_frame);
        if (m_frame > m_options.gravityMargin)
            m_gravity += m_options.gravityIncrease / 60;
        if (m_frame > m_options.garbageMargin)
            m_multiplier += m_options.garbageIncrease / 60;
        if (m_options.isQuickPlay() && m_frame == 1)
            m_easing = 240;
        if (m_options.isQuickPlay() && m_frame >= QuickPlay::lastFrame)
            m_outcome.stoppedBy = "rows that cannot be cleared";
    }

    void addBag()
    {
        std::ranges::copy(shuffledBag(m_options.rules.shuffle, m_random, m_queue.empty()),
                          std::back_inserter(m_queue));
        const QuickPlay* climb = m_exchange.quickPlay();
        if (climb != nullptr && climb->streak() > QuickPlay::highestStreak)
            m_outcome.stoppedBy = "a piece of five cells";
        else if (climb != nullptr)
            std::ranges::copy(climb->extraPieces(m_random), std::back_inserter(m_queue));
    }

    Tetromino deal()
    {
        if (m_queue.size() <= maxPreviews)
            addBag();
        const Tetromino type = m_queue.front();
        m_queue.pop_front();
        return type;
    }

    seen::Previews previews() const
    {
        seen::Previews next;
        std::copy_n(m_queue.begin(), next.size(), next.begin());
        return next;
    }

    void take(const Input& input)
    {
        if (input.kind != Input::Kind::KeyDown && input.kind != Input::Kind::KeyUp)
            return m_exchange.take(input, m_frame);
        if (input.subframe > m_time) {
            advance(input.subframe - m_time);
            m_time = input.subframe;
        }
        if (isOver())
            return;
        const bool down = m_keysDown[static_cast<int>(input.key)] =
            input.kind == Input::Kind::KeyDown;
        m_counts.presses += down ? 1 : 0;
        if (input.key == Input::Key::Left || input.key == Input::Key::Right)
            steer(input.key == Input::Key::Right ? 1 : 0, down, input.hoisted);
        else if (input.key == Input::Key::SoftDrop)
            m_soft = down;
        else if (down)
            press(input.key);
    }

    void steer(int index, bool down, bool hoisted)
    {
        Side& side = m_sides[index];
        Side& other = m_sides[1 - index];
        side.held = down;
        side.charge = down && hoisted ? m_handling.das - m_handling.dasCut : 0;
        if (down) {
            ++m_keys;
            m_keyLog.addTap(side.direction);
            side.repeat = m_handling.arr;
            m_side = index;
            shift();
            return;
        }
        if (other.held)
            m_side = 1 - index;
        if (m_handling.cancelsDas)
            other = {other.direction, other.held, 0, m_handling.arr};
    }

    void press(Input::Key key)
    {
        if (key == Input::Key::HardDrop && m_guard == 0) {
            while (sink(1))
                m_counts.score += 2;
            lock(m_frame);
        } else if (key == Input::Key::Hold && !m_holdUsed) {
            hold();
        } else if (quartersOf(key) > 0) {
            ++m_keys;
            m_keyLog.addRotation(quartersOf(key));
            rotate(quartersOf(key));
        }
    }

    static int quartersOf(Input::Key key)
    {
        using enum Input::Key;
        return key == Clockwise ? 1 : key == Half ? 2 : key == Anticlockwise ? 3 : 0;
    }

    void hold()
    {
        const Tetromino waiting = std::exchange(m_hold, m_piece.pose().type);
        m_holdUsed = true;
        spawn(waiting != Tetromino::None ? waiting : deal());
        enter();
        show(seen::Hold{m_shownPose, previews()});
    }

    void advance(double time)
    {
        if (isOver())
            return;
        repeat(time);
        fall(time);
    }

    void repeat(double time)
    {
        Side& side = m_sides[m_side];
        if (!side.held)
            return;
        const double charged = std::max(0.0, time - std::max(0.0, m_handling.das - side.charge));
        side.charge = std::min(side.charge + time, m_handling.das);
        if (side.charge < m_handling.das)
            return;
        side.repeat += charged;
        if (side.repeat < m_handling.arr)
            return;
        const double shifts =
            m_handling.arr == 0 ? srs::columns : std::floor(side.repeat / m_handling.arr);
        side.repeat -= shifts * m_handling.arr;
        m_keyLog.noteRepeat(side.direction);
        for (int done = 0; done < std::min<double>(shifts, srs::columns); ++done)
            shift();
    }

    void fall(double time)
    {
        m_guard = std::max(m_guard - 1, 0);
        const double eased = std::max(1 - m_easing / 180, 0.0);
        double rows = m_gravity * (eased * eased) * time;
        m_easing = std::max(m_easing - time, 0.0);
        if (m_soft)
            rows = m_handling.softDrop == instantSoftDrop
                       ? 400 * time
                       : std::max(rows * m_handling.softDrop, 0.05 * m_handling.softDrop);
        if (m_piece.isSpent() && m_piece.isGrounded()) {
            rows = 20;
            m_forced = true;
        }
        rows += m_piece.stallingGravity() * time;
        for (int fallen = 0; fallen < rows; ++fallen) {
            const int before = m_piece.pose().y;
            if (sink(std::min(rows - fallen, 1.0))) {
                m_counts.score += m_soft ? m_piece.pose().y - before : 0;
                continue;
            }
            if (m_piece.restFor(time) || m_forced) {
                m_guard = m_handling.safeLock ? 7 : m_guard;
                lock(m_frame - 1);
            }
            return;
        }
    }

    bool sink(double rows)
    {
        const int before = m_piece.pose().y;
        const bool sank = m_piece.sink(rows);
        m_spin = m_piece.pose().y != before ? Spin::None : m_spin;
        return sank;
    }

    void sinkIfInstant()
    {
        const bool softIsInstant =
            m_handling.softDrop == instantSoftDrop || m_gravity * m_handling.softDrop > 20;
        if ((m_gravity > 20 && m_options.gravityMayBeInstant) ||
            (m_soft && m_handling.prefersSoftDrop && softIsInstant))
            while (sink(1))
                m_counts.score += m_soft ? 1 : 0;
    }

    void shift()
    {
        m_atWall = !m_piece.shift(m_sides[m_side].direction);
        if (m_atWall)
            return;
        m_spin = Spin::None;
        sinkIfInstant();
        m_piece.renewRest();
    }

    void rotate(int quarters)
    {
        const std::optional<Spin> spin =
            quarters != 2 || m_options.rules.halfTurns ? m_piece.rotate(quarters) : std::nullopt;
        if (!spin)
            return;
        m_spin = *spin;
        cutDas();
        m_piece.renewRest();
    }

    void cutDas()
    {
        if (!m_atWall || m_handling.dasCut == 0)
            return;
        for (Side& side : m_sides) {
            side.charge = std::min(side.charge, m_handling.das - m_handling.dasCut);
            side.repeat = m_handling.arr;
        }
    }

    void spawn(Tetromino type)
    {
        cutDas();
        m_piece = FallingPiece(type, m_board, m_options);
        m_atWall = m_forced = false;
        m_spin = Spin::None;
        m_keys = 0;
        m_keyLog = {};
        const bool mayLift = m_options.clutch && m_options.liftsAfterClear && m_streaks.combo > 0;
        m_outcome.toppedOut = !m_piece.fits() && !(mayLift && m_piece.liftClear());
        m_shownPose = m_piece.pose();
    }

    /// What the keys that are down, and gravity, do at once to a new piece.
    void enter()
    {
        if (m_outcome.toppedOut)
            return;
        int quarters = 0;
        for (std::size_t key = 0; key < m_keysDown.size(); ++key)
            quarters += m_keysDown[key] ? quartersOf(static_cast<Input::Key>(key)) : 0;
        if (m_handling.rotatesOnSpawn && quarters % 4 != 0)
            rotate(quarters % 4);
        sinkIfInstant();
        m_shownPose = m_piece.pose();
    }

    void spawnNext(std::vector<std::uint8_t> garbage)
    {
        for (const int hole : garbage)
            addGarbageRow(m_board, hole);
        spawn(deal());
        m_holdUsed = false;
        const bool holds =
            m_handling.holdsOnSpawn && m_keysDown[static_cast<int>(Input::Key::Hold)] && !isOver();
        if (!holds)
            enter();
        show(seen::Spawn{m_shownPose, previews(), std::move(garbage)});
        showGarbage();
        if (holds)
            hold();
    }

    /// Garbage that was due by `garbageFrame` rises, unless rows are cleared.
    void lock(int garbageFrame)
    {
        if (++m_outcome.pieces >= Observation::maxPieces)
            throw Error("a game from elsewhere has at most " +
                        std::to_string(Observation::maxPieces) + " pieces");
        m_board.write(m_piece.pose());
        const Clear clear = clearRows(m_board, m_spin);
        count(clear, scoreLock(m_streaks, clear, m_options.rules, m_multiplier));
        show(seen::Lock{m_piece.pose(), m_spin, m_counts,
                        static_cast<std::uint8_t>(std::min(m_keys, 255)), m_keyLog});
        m_outcome.toppedOut = !m_options.survivesLockOut &&
                              !(clear.rows != 0 && m_options.clutch) &&
                              srs::locksOut(m_piece.pose(), Headroom::Standard);
        if (m_outcome.toppedOut)
            return;
        m_exchange.settle(clear.rows != 0, m_frame, garbageFrame);
        std::vector<std::uint8_t> holes;
        while (const std::optional<int> hole =
                   m_options.rules.garbage.rowByRow ? std::nullopt : m_exchange.nextRow(m_frame))
            holes.push_back(*hole);
        spawnNext(std::move(holes));
    }

    void count(const Clear& clear, const LockScore& score)
    {
        m_counts.lines += std::popcount(clear.rows);
        m_levelLines += std::popcount(clear.rows);
        followLevel();
        m_counts.score += std::int64_t{score.points} * m_counts.level;
        m_counts.attack = std::min(m_counts.attack + m_exchange.attack(m_piece.pose(), clear, score,
                                                                       m_outcome.pieces, m_frame),
                                   maxLines);
    }

    void followLevel()
    {
        if (!m_options.hasLevels)
            return;
        const auto needed = [this] {
            return static_cast<int>(std::ceil(5 * m_counts.level * m_options.levelSpeed));
        };
        for (; m_levelLines >= needed(); ++m_counts.level)
            m_levelLines -= needed();
        const double base =
            std::max(m_options.levelGravityBase - 0.007 * (m_counts.level - 1), 1e-3);
        m_gravity = std::min(1 / (60 * std::pow(base, m_counts.level - 1)), 1e6);
    }

    const Run& m_run;
    const Options& m_options;
    const Handling& m_handling;
    Outcome m_outcome;
    seen::Counts& m_counts = m_outcome.counts;
    Memory m_board{srs::boardSize};
    Random m_random{static_cast<std::uint64_t>(m_options.seed)};
    std::deque<Tetromino> m_queue;
    Exchange m_exchange{m_options, m_board};
    FallingPiece m_piece{Tetromino::T, m_board, m_options};
    Tetromino m_hold = Tetromino::None;
    std::array<Side, 2> m_sides{{{-1}, {1}}};
    int m_side = 0; ///< The one that was pressed last.
    int m_frame = 0;
    double m_time = 0; ///< Within the frame.
    double m_gravity;
    double m_multiplier;
    double m_easing = 0; ///< The frames until Quick Play's gravity has set in.
    std::array<bool, 8> m_keysDown{};
    finesse::KeyLog m_keyLog;
    int m_keys = 0;  ///< Presses that were meant to move or rotate this piece.
    int m_guard = 0; ///< While it runs down after a lock by gravity, a hard drop is ignored.
    Streaks m_streaks;
    int m_levelLines = 0;
    Spin m_spin = Spin::None;
    bool m_soft = false;
    bool m_holdUsed = false;
    bool m_atWall = false;
    bool m_forced = false;
    Frame m_shownOn = 1; ///< Our frame that shows what happens now.
    Piece m_shownPose;
};
} // namespace

Outcome simulate(const Run& run)
{
    return Simulation(run).run();
}
} // namespace sf::tetrio
