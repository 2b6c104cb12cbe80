#include "history/piece_path.h"

#include "rules/classic/cartridge.h"

namespace sf {
namespace {
/// A capture shows every other frame or so, which blurs the time between two shifts by this much.
constexpr int blur = 2;

/// Judges shifts by the rhythm of DAS.
class DasRhythm {
public:
    DasRhythm(const History& history, Move move)
        : m_timing(cartridge::timingOf(history.setup().classic.region)), m_spawn(move.spawn),
          m_shifts(pathOf(history, move).shifts), m_locked(history.at(move.lock).piece)
    {}

    /// A second shift at DAS's full rate shows that the first was automatic too, and so came when
    /// the charge was full.
    std::optional<int> chargeAtSpawn() const
    {
        if (m_shifts.size() < 2 || gapBefore(0) > m_timing.dasFull || !isWithin(1, repeat() + blur))
            return std::nullopt;
        return gapBefore(0) <= blur ? m_timing.dasFull : m_timing.dasFull - gapBefore(0);
    }

    /// Nothing if that depends on the charge with which it spawned.
    std::optional<int> chargeAtLock() const
    {
        if (m_shifts.empty())
            return std::nullopt;
        const std::size_t last = m_shifts.size() - 1;
        // A direction that is held against the wall charges fully.
        const int wall = m_shifts[last].side < 0 ? 0 : cartridge::columns - 1;
        if (std::ranges::count(m_locked.cells(), wall, &Point::x) > 0)
            return m_timing.dasFull;
        if (last == 0)
            return gapBefore(0) <= repeat() + blur ? std::nullopt : std::optional(afterTap);
        const bool wasAutomatic =
            (isWithin(last, repeat() + blur) && gapBefore(last) >= repeat() - blur) ||
            (isWithin(last, m_timing.dasFull + blur) && gapBefore(last) >= m_timing.dasFull - blur);
        return wasAutomatic ? m_timing.dasBack + 2 : afterTap;
    }

private:
    static constexpr int afterTap = 4; ///< The frames for which a tap is held.

    int repeat() const { return m_timing.dasFull - m_timing.dasBack; }

    int gapBefore(std::size_t index) const
    {
        return m_shifts[index].frame - (index == 0 ? m_spawn : m_shifts[index - 1].frame);
    }

    bool isWithin(std::size_t index, int frames) const
    {
        return m_shifts[index].side == m_shifts[index - 1].side && gapBefore(index) <= frames;
    }

    const cartridge::Timing& m_timing;
    Frame m_spawn;
    std::vector<Shift> m_shifts;
    Piece m_locked;
};
} // namespace

PiecePath pathOf(const History& history, Move move)
{
    PiecePath path;
    for (GameState state = history.at(move.spawn);
         state.phase == Phase::Fall && state.frame < move.lock;) {
        const Piece before = state.piece;
        history.advance(state);
        path.shifts.insert(path.shifts.end(), std::abs(state.piece.x - before.x),
                           {state.frame, state.piece.x < before.x ? -1 : 1});
        if (state.piece.turn != before.turn)
            path.rotations.push_back(state.frame);
    }
    return path;
}

int likelyChargeAt(const History& history, Frame frame)
{
    constexpr int mostPiecesBack = 5;
    const auto moveOn = [&](Frame during) {
        const Frame spawn =
            history.previousFrameWith(Event::Spawned, during + 1).value_or(history.first());
        return Move{spawn, history.nextFrameWith(Event::Locked, spawn).value_or(history.last())};
    };
    Move move = moveOn(frame);
    std::optional<int> charge = DasRhythm(history, move).chargeAtSpawn();
    for (int back = 0; !charge && back < mostPiecesBack && move.spawn > history.first(); ++back) {
        move = moveOn(move.spawn - 1);
        charge = DasRhythm(history, move).chargeAtLock();
    }
    return charge.value_or(cartridge::timingOf(history.setup().classic.region).dasFull);
}
} // namespace sf
