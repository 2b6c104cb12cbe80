#include "coach/classic/tap_search.h"

#include "coach/classic/places.h"

#include <utility>

namespace sf {
namespace {
/// Counts, backwards from the lock, the presses that each place on each frame still needs.
class TapPlanner {
public:
    TapPlanner(const BitBoard& board, Piece start, Pace pace, Piece target)
        : m_start(start), m_target(target), m_pace(pace),
          m_frames(pace.firstFall + (target.y - start.y) * pace.framesPerRow + 1),
          m_needed(m_frames)
    {
        for (int y = start.y; y <= target.y; ++y)
            m_fits.push_back(fitsInRow(board, start.type, y));
        for (int frame = m_frames - 1; frame >= 0; --frame)
            for (int turn = 0; turn < boxOf(start.set, start.type).turns; ++turn)
                for (int x = 0; x < board.columns(); ++x) {
                    const Piece piece = Piece::at(start.type, start.set, turn, {x, 0});
                    m_needed[frame][bitOf(piece)] =
                        fits(piece, frame) || bitOf(piece) == bitOf(start)
                            ? bestChoice(piece, frame).presses
                            : never;
                }
    }

    std::vector<Buttons> plan() const
    {
        if (m_needed[0][bitOf(m_start)] >= never)
            return {};
        std::vector<Buttons> frames(m_frames);
        Piece piece = m_start;
        for (int frame = 0; frame < m_frames;) {
            const Choice choice = bestChoice(piece, frame);
            frames[frame] = choice.buttons;
            piece = choice.piece;
            frame += choice.buttons.empty() ? 1 : m_pace.tapInterval;
        }
        return frames;
    }

private:
    static constexpr int never = 200;

    struct Choice {
        Buttons buttons;
        Piece piece;
        int presses;
    };

    int rowsFallenBefore(int frame) const
    {
        return frame <= m_pace.firstFall ? 0
                                         : (frame - m_pace.firstFall - 1) / m_pace.framesPerRow + 1;
    }

    bool fitsAfter(Piece piece, int rowsFallen) const
    {
        return piece.x >= 0 && piece.x < lane && (m_fits[rowsFallen] >> bitOf(piece) & 1) != 0;
    }

    bool fits(Piece piece, int frame) const { return fitsAfter(piece, rowsFallenBefore(frame)); }

    /// The presses needed after the piece has been left alone from `frame` until `until`.
    int neededAfterWait(Piece piece, int frame, int until) const
    {
        const int lastRow = rowsFallenBefore(std::min(until, m_frames - 1));
        for (int row = rowsFallenBefore(frame) + 1; row <= lastRow; ++row)
            if (!fitsAfter(piece, row))
                return never;
        if (until < m_frames)
            return m_needed[until][bitOf(piece)];
        return bitOf(piece) == bitOf(m_target) ? 0 : never;
    }

    Choice bestChoice(Piece piece, int frame) const
    {
        constexpr std::array<std::pair<Buttons, int>, 3> shifts{
            {{{}, 0}, {Button::Left, -1}, {Button::Right, 1}}};
        Choice best{{}, piece, neededAfterWait(piece, frame, frame + 1)};
        if (frame < m_pace.firstTap || best.presses == 0)
            return best;
        const auto consider = [&](Buttons buttons, Piece result) {
            if (!fits(result, frame))
                return;
            const int presses = std::popcount(buttons.bits()) +
                                neededAfterWait(result, frame, frame + m_pace.tapInterval);
            const bool doesMoreNow =
                std::popcount(buttons.bits()) > std::popcount(best.buttons.bits());
            if (presses < best.presses || (presses == best.presses && doesMoreNow))
                best = {buttons, result, presses};
        };
        for (const auto& [side, dx] : shifts) {
            const Piece moved = piece.moved(dx, 0);
            if (dx != 0 && !fits(moved, frame))
                continue;
            if (dx != 0)
                consider(side, moved);
            consider(side | Button::A, moved.rotated(Turn::Clockwise));
            consider(side | Button::B, moved.rotated(Turn::Anticlockwise));
        }
        return best;
    }

    Piece m_start;
    Piece m_target;
    Pace m_pace;
    int m_frames;
    std::vector<Places> m_fits; ///< By rows fallen.
    std::vector<std::array<std::uint8_t, 4 * std::size_t{lane}>> m_needed;
};
} // namespace

void findTapPlacements(const BitBoard& board, Piece start, Pace pace,
                       std::vector<Piece>& placements)
{
    placements.clear();
    // A ring of the places from which the next press may come in 0, 1, 2... frames.
    constexpr unsigned ring = 16;
    std::array<Places, ring> resting{};
    resting[pace.firstTap] = Places{1} << bitOf(start);
    Places alive = resting[pace.firstTap];
    Places ready = 0;
    Places fits = fitsInRow(board, start.type, start.y);
    int frame = 0;
    for (int y = start.y; alive != 0; ++y) {
        for (const int fall = pace.firstFall + (y - start.y) / pace.rowsAtOnce * pace.framesPerRow;
             frame <= fall; ++frame) {
            ready |= std::exchange(resting[frame % ring], 0);
            alive |= resting[(frame + pace.tapInterval) % ring] = afterPress(ready, fits);
        }
        const Places below = fitsInRow(board, start.type, y + 1);
        for (Places locks = withoutRepeats(alive & fits & ~below, start.type); locks != 0;
             locks &= locks - 1) {
            const int bit = std::countr_zero(locks);
            placements.push_back(Piece::at(start.type, start.set, bit / lane, {bit % lane, y}));
        }
        fits = below;
        alive &= below;
        ready &= below;
        for (Places& places : resting)
            places &= below;
    }
}

std::vector<Buttons> tapsTo(const BitBoard& board, Piece start, Pace pace, Piece target)
{
    return target.y < start.y ? std::vector<Buttons>()
                              : TapPlanner(board, start, pace, target).plan();
}
} // namespace sf
