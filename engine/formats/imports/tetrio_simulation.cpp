#include "core/error.h"
#include "formats/imports/tetrio_garbage.h"
#include "formats/imports/tetrio_piece.h"
#include "history/observation.h"
#include "rules/rule_set.h"
#include "rules/modern/srs.h"

#include <cmath>

namespace sf::tetrio {
namespace {
class Bags {
public:
    explicit Bags(const Options& options) : m_dice(options.seed)
    {
        using enum Tetromino;
        refill();
        while (options.avoidsSzoFirst &&
               (m_queue.front() == S || m_queue.front() == Z || m_queue.front() == O))
            std::rotate(m_queue.begin(), m_queue.begin() + 1, m_queue.end());
    }

    Tetromino take()
    {
        if (m_queue.size() <= maxPreviews + 1)
            refill();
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

private:
    void refill()
    {
        using enum Tetromino;
        std::array bag{Z, L, O, S, I, J, T};
        for (int place = 6; place > 0; --place)
            std::swap(bag[place], bag[m_dice.below(place + 1)]);
        m_queue.insert(m_queue.end(), bag.begin(), bag.end());
    }

    Dice m_dice;
    std::deque<Tetromino> m_queue;
};

/// Before they are multiplied by the level.
int pointsOf(const Clear& clear, bool perfect)
{
    constexpr std::array<std::array<int, 5>, 3> bySpin{
        {{0, 100, 300, 500, 800}, {100, 200, 400, 800, 1600}, {400, 800, 1200, 1600, 2600}}};
    const int points = bySpin[static_cast<int>(clear.spin)][clear.rows];
    return points + (clear.rows > 0 && clear.backToBack > 0 ? points / 2 : 0) +
           50 * std::max(clear.combo, 0) + (perfect ? 3500 : 0);
}

class Simulation {
public:
    explicit Simulation(const Run& run)
        : m_run(run), m_options(run.options), m_handling(run.options.handling), m_bags(run.options),
          m_garbage(run.options), m_gravity(run.options.gravity),
          m_multiplier(run.options.garbageMultiplier)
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

    void take(const Input& input)
    {
        if (input.kind == Input::Kind::GarbageSent)
            return m_garbage.receive(input);
        if (input.kind == Input::Kind::GarbageConfirmed)
            return m_garbage.confirm(input);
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
            spawn(waiting != Tetromino::None ? waiting : m_bags.take());
            m_outcome.sightings.push_back({m_shownOn, seen::Hold{m_shownPose, m_bags.previews()}});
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
            !m_piece.fits() && !(m_options.clutch && m_combo >= 0 && m_piece.liftClear());
        if (!m_outcome.toppedOut)
            sinkIfInstant();
        m_shownPose = m_piece.pose();
    }

    void spawnNext(std::vector<std::uint8_t> garbage)
    {
        for (const int hole : garbage)
            addGarbageRow(m_board, hole);
        spawn(m_bags.take());
        m_spin = Spin::None;
        m_holdUsed = false;
        m_outcome.sightings.push_back(
            {m_shownOn, seen::Spawn{m_shownPose, m_bags.previews(), std::move(garbage)}});
    }

    /// Garbage that was due by `garbageFrame` rises, unless rows are cleared.
    void lock(int garbageFrame)
    {
        if (++m_outcome.pieces >= Observation::maxPieces)
            throw Error("a game from elsewhere has at most " +
                        std::to_string(Observation::maxPieces) + " pieces");
        m_board.write(m_piece.pose());
        const int rows = std::popcount(m_board.removeFullRows());
        m_combo = rows > 0 ? m_combo + 1 : -1;
        if (rows > 0)
            m_backToBack = rows == 4 || m_spin != Spin::None ? m_backToBack + 1 : -1;
        count({rows, m_spin, m_combo, m_backToBack}, rows > 0 && m_board.topRow() == srs::rows);
        const Spin shown = m_piece.pose().type == Tetromino::T ? m_spin : Spin::None;
        m_outcome.sightings.push_back({m_shownOn, seen::Lock{m_piece.pose(), shown, m_counts}});
        m_outcome.toppedOut = !m_options.survivesLockOut && !(rows > 0 && m_options.clutch) &&
                              srs::locksOut(m_piece.pose(), Headroom::Standard);
        if (!m_outcome.toppedOut)
            spawnNext(rows > 0 ? std::vector<std::uint8_t>() : m_garbage.rise(garbageFrame));
    }

    void count(const Clear& clear, bool perfect)
    {
        m_counts.score += std::int64_t{pointsOf(clear, perfect)} * m_counts.level;
        m_counts.lines += clear.rows;
        m_levelLines += clear.rows;
        followLevel();
        if (!m_options.hasGarbage || clear.rows == 0)
            return;
        const auto bonus = static_cast<int>(
            perfect ? std::min(m_options.perfectClearGarbage * m_multiplier, 1e4) : 0);
        for (const int attack : {attackOf(clear, m_options, m_multiplier), bonus}) {
            m_counts.attack = std::min(m_counts.attack + attack, maxLines);
            m_garbage.attack(attack);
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
    Bags m_bags;
    Garbage m_garbage;
    FallingPiece m_piece{Tetromino::T, m_board, m_options};
    Tetromino m_hold = Tetromino::None;
    std::array<Side, 2> m_sides{{{-1}, {1}}};
    int m_side = 0; ///< The one that was pressed last.
    int m_frame = 0;
    double m_time = 0; ///< Within the frame.
    double m_gravity;
    double m_multiplier;
    int m_guard = 0; ///< While it runs down after a lock by gravity, a hard drop is ignored.
    int m_combo = -1;
    int m_backToBack = -1;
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
