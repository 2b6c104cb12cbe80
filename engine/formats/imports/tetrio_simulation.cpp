#include "core/error.h"
#include "formats/imports/tetrio_piece.h"
#include "history/observation.h"
#include "rules/modern/bag.h"
#include "rules/modern/garbage.h"
#include "rules/modern/scoring.h"
#include "rules/modern/srs.h"
#include "rules/rule_set.h"

#include <cmath>
#include <deque>

namespace sf::tetrio {
namespace {
class Simulation {
public:
    explicit Simulation(const Run& run)
        : m_run(run), m_options(run.options), m_handling(run.options.handling),
          m_setup{.seed = static_cast<std::uint64_t>(run.options.seed),
                  .modern = {.rules = run.options.rules}},
          m_gravity(run.options.gravity), m_multiplier(run.options.garbageMultiplier)
    {
        m_counts.level = 1;
        followLevel();
        spawnNext({});
    }

    Outcome run()
    {
        auto input = m_run.inputs.begin();
        while (m_frame <= m_run.frames && !m_outcome.toppedOut) {
            m_shownOn = std::min(m_frame + 1, m_run.frames);
            m_time = 0;
            for (; input != m_run.inputs.end() && input->frame <= m_frame && !m_outcome.toppedOut;
                 ++input)
                take(*input);
            ++m_frame;
            advance(1 - m_time);
            if (m_frame > m_options.gravityMargin)
                m_gravity += m_options.gravityIncrease / 60;
            if (m_frame > m_options.garbageMargin)
                m_multiplier += m_options.garbageIncrease / 60;
            if (!m_outcome.toppedOut &&
                std::exchange(m_shownPose, m_piece.pose()) != m_piece.pose())
                m_outcome.sightings.push_back({m_shownOn, seen::Move{m_piece.pose()}});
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

    struct Sent {
        int id;
        int rows;
    };

    Tetromino deal()
    {
        if (m_queue.size() <= maxPreviews)
            std::ranges::copy(shuffledBag(m_options.rules.shuffle, m_random, m_queue.empty()),
                              std::back_inserter(m_queue));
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

    /// Attacks that cross on the way cancel each other.
    void receive(const Input& input)
    {
        while (!m_outbox.empty() && m_outbox.front().id <= input.acknowledged)
            m_outbox.pop_front();
        int rows = std::clamp(input.amount, 0, 10'000);
        while (rows > 0 && !m_outbox.empty()) {
            const int cancelled = std::min(rows, m_outbox.front().rows);
            rows -= cancelled;
            if ((m_outbox.front().rows -= cancelled) == 0)
                m_outbox.pop_front();
        }
        if (m_waiting.back().rows > 0)
            throw Error("more than the limit of 200 attacks are waiting at once");
        m_garbage.add(
            {never, static_cast<std::int16_t>(rows), -1, static_cast<std::uint8_t>(input.id)});
    }

    void confirm(const Input& input)
    {
        for (WaitingAttack& attack : m_waiting)
            if (attack.due == never && attack.id == static_cast<std::uint8_t>(input.id))
                attack.due = std::min(input.frame, maxFrames) + m_options.rules.garbage.travel;
    }

    void take(const Input& input)
    {
        if (input.kind == Input::Kind::GarbageSent)
            return receive(input);
        if (input.kind == Input::Kind::GarbageConfirmed)
            return confirm(input);
        if (input.subframe > m_time) {
            advance(input.subframe - m_time);
            m_time = input.subframe;
        }
        if (m_outcome.toppedOut)
            return;
        const bool down = input.kind == Input::Kind::KeyDown;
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
        } else if (key == Input::Key::Hold && !std::exchange(m_holdUsed, true)) {
            const Tetromino waiting = std::exchange(m_hold, m_piece.pose().type);
            spawn(waiting != Tetromino::None ? waiting : deal());
            m_outcome.sightings.push_back({m_shownOn, seen::Hold{m_shownPose, previews()}});
        } else if (key == Input::Key::Clockwise || key == Input::Key::Half ||
                   key == Input::Key::Anticlockwise) {
            rotate(key == Input::Key::Clockwise ? 1 : key == Input::Key::Half ? 2 : 3);
        }
    }

    void advance(double time)
    {
        if (m_outcome.toppedOut)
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
        for (int done = 0; done < std::min<double>(shifts, srs::columns); ++done)
            shift();
    }

    void fall(double time)
    {
        m_guard = std::max(m_guard - 1, 0);
        double rows = m_gravity * time;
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
        const bool sank = m_piece.sink(rows);
        m_spin = sank ? Spin::None : m_spin;
        return sank;
    }

    void sinkIfInstant()
    {
        const bool softIsInstant =
            m_handling.softDrop == instantSoftDrop || m_gravity * m_handling.softDrop > 20;
        if ((m_gravity > 20 && m_options.gravityMayBeInstant) ||
            (m_soft && m_handling.prefersSoftDrop && softIsInstant))
            while (sink(1)) {
            }
    }

    void shift()
    {
        m_atWall = !m_piece.shift(m_sides[m_side].direction);
        if (m_atWall)
            return;
        sinkIfInstant();
        m_piece.renewRest();
    }

    void rotate(int quarters)
    {
        const std::optional<Spin> spin = m_piece.rotate(quarters);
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
        m_outcome.toppedOut =
            !m_piece.fits() && !(m_options.clutch && m_streaks.combo > 0 && m_piece.liftClear());
        if (!m_outcome.toppedOut)
            sinkIfInstant();
        m_shownPose = m_piece.pose();
    }

    void spawnNext(std::vector<std::uint8_t> garbage)
    {
        for (const int hole : garbage)
            addGarbageRow(m_board, hole);
        spawn(deal());
        m_spin = Spin::None;
        m_holdUsed = false;
        m_outcome.sightings.push_back(
            {m_shownOn, seen::Spawn{m_shownPose, previews(), std::move(garbage)}});
    }

    /// Garbage that was due by `garbageFrame` rises, unless rows are cleared.
    void lock(int garbageFrame)
    {
        if (++m_outcome.pieces >= Observation::maxPieces)
            throw Error("a game from elsewhere has at most " +
                        std::to_string(Observation::maxPieces) + " pieces");
        m_board.write(m_piece.pose());
        const Clear clear = clearRows(m_board, m_spin);
        count(scoreLock(m_streaks, clear, m_options.rules, m_multiplier));
        m_outcome.sightings.push_back({m_shownOn, seen::Lock{m_piece.pose(), m_spin, m_counts}});
        m_outcome.toppedOut = !m_options.survivesLockOut &&
                              !(clear.rows != 0 && m_options.clutch) &&
                              srs::locksOut(m_piece.pose(), Headroom::Standard);
        if (m_outcome.toppedOut)
            return;
        if (clear.rows == 0)
            std::ranges::stable_sort(m_waiting.begin(),
                                     std::ranges::find(m_waiting, 0, &WaitingAttack::rows), {},
                                     &WaitingAttack::due);
        m_garbage.settle(clear.rows != 0, garbageFrame);
        std::vector<std::uint8_t> holes;
        while (const std::optional<int> hole = m_garbage.nextRow(garbageFrame))
            holes.push_back(*hole);
        spawnNext(std::move(holes));
    }

    void count(const LockScore& score)
    {
        m_counts.score += std::int64_t{score.points} * m_counts.level;
        m_counts.lines += std::popcount(score.feat.rows);
        m_levelLines += std::popcount(score.feat.rows);
        followLevel();
        for (const double attack : score.attacks) {
            const int rows = m_options.hasGarbage ? static_cast<int>(std::min(attack, 1e4)) : 0;
            m_counts.attack = std::min(m_counts.attack + rows, maxLines);
            if (const int sent = m_garbage.cancel(rows, m_outcome.pieces); sent > 0)
                m_outbox.push_back({++m_attacksSent, sent});
        }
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
    Setup m_setup;
    Random m_random{m_setup.seed};
    std::deque<Tetromino> m_queue;
    static constexpr Frame never = std::numeric_limits<Frame>::max();
    std::array<WaitingAttack, 200> m_waiting{};
    GarbageCounters m_garbageCounters;
    garbage::Queue m_garbage{m_waiting, m_garbageCounters, m_setup};
    std::deque<Sent> m_outbox; ///< Our attacks that the opponent has not seen yet.
    int m_attacksSent = 0;
    FallingPiece m_piece{Tetromino::T, m_board, m_options};
    Tetromino m_hold = Tetromino::None;
    std::array<Side, 2> m_sides{{{-1}, {1}}};
    int m_side = 0; ///< The one that was pressed last.
    int m_frame = 0;
    double m_time = 0; ///< Within the frame.
    double m_gravity;
    double m_multiplier;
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
