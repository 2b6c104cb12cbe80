#include "formats/imports/jstris_simulation.h"

#include "core/error.h"
#include "formats/imports/jstris_dealer.h"
#include "rules/modern/scoring.h"
#include "rules/modern/srs.h"
#include "rules/rule_set.h"

namespace sf::jstris {
namespace {
class Replayer {
public:
    explicit Replayer(const Replay& replay) : m_replay(replay), m_dealer(replay.seed)
    {
        m_counts.level = 1;
        m_dealer.addBagTo(m_queue);
        const auto isSkew = [this](int place) {
            return m_queue[place] == Tetromino::S || m_queue[place] == Tetromino::Z;
        };
        if (replay.isSprint && isSkew(0))
            std::swap(m_queue[0], m_queue[isSkew(1) ? 2 : 1]);
        spawnNext();
    }

    Outcome run()
    {
        for (const Step& step : m_replay.steps) {
            if (frameAt(step.milliseconds) != m_frame && std::exchange(m_shown, m_piece) != m_piece)
                show(seen::Move{m_piece});
            m_frame = frameAt(step.milliseconds);
            take(step);
        }
        m_outcome.reachedTheTop = m_board.topRow() <= srs::hiddenRows + 1;
        return std::move(m_outcome);
    }

private:
    void show(decltype(Sighting::what) what)
    {
        if (m_outcome.sightings.size() >= 900'000)
            throw Error("the Jstris game has more than the limit of 900,000 moves");
        m_outcome.sightings.push_back({m_frame, std::move(what)});
        m_shown = m_piece;
    }

    void take(const Step& step)
    {
        using enum Step::Kind;
        const bool steers =
            step.kind <= Right || (step.kind >= Anticlockwise && step.kind <= HalfTurn);
        m_keys += steers ? 1 : 0;
        m_counts.presses +=
            steers || step.kind == Lock || step.kind == Hold || (step.kind == SoftDrop && !m_isSoft)
                ? 1
                : 0;
        switch (step.kind) {
        case Left:
        case Right:
            m_keyLog.addTap(step.kind == Left ? -1 : 1);
            return slide({step.kind == Left ? -1 : 1, 0}, 1);
        case SlideLeft:
        case SlideRight:
            m_keyLog.noteRepeat(step.kind == SlideLeft ? -1 : 1);
            return slide({step.kind == SlideLeft ? -1 : 1, 0}, srs::columns);
        case Repeat:
            m_keyLog.noteRepeat(step.amount);
            return slide({step.amount, 0}, 1);
        case Anticlockwise:
            return rotate(3);
        case Clockwise:
            return rotate(1);
        case HalfTurn:
            return rotate(2);
        case Fall:
            return slide({0, 1}, m_isSoft ? m_replay.softDropRows : 1);
        case Lock:
            return lock();
        case Hold:
            return hold();
        case Garbage:
            return raise(step.amount, step.hole);
        case SoftDrop:
            m_isSoft = !m_isSoft;
            return;
        default:
            return;
        }
    }

    void slide(Point way, int cells)
    {
        for (; cells > 0 && m_obstacles.fits(m_piece.moved(way.x, way.y)); --cells) {
            m_piece = m_piece.moved(way.x, way.y);
            m_kick = 0;
        }
    }

    void rotate(int quarters)
    {
        m_keyLog.addRotation(quarters);
        const std::optional<srs::Kicked> kicked =
            srs::turned(m_obstacles, m_piece, quarters, RotationSystem::Jstris);
        if (!kicked)
            return;
        m_piece = kicked->piece;
        m_kick = kicked->test;
    }

    Tetromino deal()
    {
        if (m_queue.size() <= maxPreviews)
            m_dealer.addBagTo(m_queue);
        const Tetromino type = m_queue.front();
        m_queue.pop_front();
        std::copy_n(m_queue.begin(), m_previews.size(), m_previews.begin());
        return type;
    }

    void bringIn(Tetromino type)
    {
        m_piece = srs::spawned(type);
        slide({0, 1}, 1);
        m_kick = m_keys = 0;
        m_keyLog = {};
    }

    void spawnNext()
    {
        bringIn(deal());
        m_holdUsed = false;
        show(seen::Spawn{m_piece, m_previews, {}});
    }

    void hold()
    {
        if (std::exchange(m_holdUsed, true))
            return;
        const Tetromino waiting = std::exchange(m_hold, m_piece.type);
        bringIn(waiting != Tetromino::None ? waiting : deal());
        show(seen::Hold{m_piece, m_previews});
    }

    void findObstacles()
    {
        m_obstacles = m_board;
        std::fill_n(m_obstacles.bytes().begin(), srs::hiddenRows * srs::columns, emptyCell);
    }

    void raise(int rows, int hole)
    {
        for (; rows > 0; --rows) {
            addGarbageRow(m_board, hole);
            findObstacles();
            if (!m_obstacles.fits(m_piece))
                m_piece = m_piece.moved(0, -1);
            show(seen::Rise{m_piece, static_cast<std::uint8_t>(hole)});
        }
    }

    void lock()
    {
        slide({0, 1}, srs::rows);
        const Spin spin =
            m_kick > 0 ? srs::spinOf(m_obstacles, {m_piece, m_kick}, guidelineRules) : Spin::None;
        m_outcome.locksOut += srs::locksOut(m_piece, Headroom::Standard) ? 1 : 0;
        m_board.write(m_piece);
        const LockScore score = scoreLock(m_streaks, clearRows(m_board, spin), guidelineRules);
        findObstacles();
        m_counts.score += score.points;
        m_counts.lines += std::popcount(score.feat.rows);
        m_counts.attack += score.attack();
        show(seen::Lock{m_piece, spin, m_counts, static_cast<std::uint8_t>(std::min(m_keys, 255)),
                        m_keyLog});
        spawnNext();
    }

    const Replay& m_replay;
    Dealer m_dealer;
    Outcome m_outcome;
    seen::Counts& m_counts = m_outcome.counts;
    Memory m_board{srs::boardSize};
    Memory m_obstacles{srs::boardSize}; ///< Cells above the visible board block nothing.
    std::deque<Tetromino> m_queue;
    seen::Previews m_previews{};
    Piece m_piece;
    Piece m_shown;
    Tetromino m_hold = Tetromino::None;
    Streaks m_streaks;
    Frame m_frame = 1;
    int m_kick = 0;
    int m_keys = 0;
    finesse::KeyLog m_keyLog;
    bool m_holdUsed = false;
    bool m_isSoft = false;
};
} // namespace

Outcome simulate(const Replay& replay)
{
    return Replayer(replay).run();
}
} // namespace sf::jstris
