#include "coach/classic/adjustments.h"

#include "coach/classic/places.h"
#include "coach/classic/tap_search.h"

namespace sf {
namespace {
/// At slower speeds, any hand has time to go anywhere after it has reacted.
constexpr int slowestFall = 6;
/// The most placements that a first plan is chosen to keep in reach.
constexpr std::size_t mostRivals = 8;

/// One piece's way down a board, frame by frame.
class Descent {
public:
    /// By how many frames after the reaction the hand is ready to press again.
    using Postures = std::array<Places, Pace::slowestTaps>;

    Descent(const BitBoard& board, Tetromino type, const Outlook& outlook, int lowestRow)
        : m_outlook(outlook),
          m_spawn(Piece::at(type, ShapeSet::Cartridge, 0, cartridge::spawnPivot))
    {
        for (int y = 0; y <= lowestRow; ++y)
            m_fits[y] = fitsInRow(board, type, y);
    }

    Postures atReaction() const
    {
        Postures postures{Places{1} << bitOf(m_spawn)};
        for (int frame = 0; frame < m_outlook.reaction; ++frame) {
            const Places ready = postures[0];
            std::shift_left(postures.begin(), postures.end(), 1);
            postures[0] |= ready;
            postures[m_outlook.tapInterval - 1] = afterPress(ready, m_fits[rowOn(frame)]);
            const Places survivors = survivorsOf(frame, cartridge::rows);
            for (Places& places : postures)
                places &= survivors;
        }
        return postures;
    }

    /// The postures from which the piece can still get to `target`.
    Postures sourcesOf(Piece target) const
    {
        const int lock = (target.y / m_outlook.rowsAtOnce + 1) * m_outlook.framesPerRow - 1;
        if (lock < m_outlook.reaction)
            return {};
        Postures postures;
        postures.fill(placesOf(target));
        for (int frame = lock; frame >= m_outlook.reaction; --frame) {
            const Places survivors = survivorsOf(frame, target.y);
            for (Places& places : postures)
                places &= survivors;
            const Places fits = m_fits[rowOn(frame)];
            Places pressing = postures[m_outlook.tapInterval - 1] & fits;
            pressing |= turnedEitherWay(pressing) & fits;
            pressing |= shiftedEitherWay(pressing);
            std::shift_right(postures.begin(), postures.end(), 1);
            postures[0] = postures[1] | pressing;
        }
        return postures;
    }

private:
    int rowOn(int frame) const
    {
        return std::min(frame / m_outlook.framesPerRow * m_outlook.rowsAtOnce, cartridge::rows);
    }

    /// The places that this frame's fall does not stop above `lastRow`.
    Places survivorsOf(int frame, int lastRow) const
    {
        const int from = rowOn(frame);
        const int to = std::min(rowOn(frame + 1), lastRow);
        return to > from ? m_fits[from + 1] & m_fits[to] : ~Places{0};
    }

    const Outlook& m_outlook;
    Piece m_spawn;
    std::array<Places, cartridge::rows + 1> m_fits{};
};

/// The placements that beat the best single one for some next piece, and that one first.
class Rivals {
public:
    Rivals(std::span<const ByPiece> values, const ByPiece& odds) : m_values(values), m_odds(odds)
    {
        std::size_t leader = 0;
        float best = std::numeric_limits<float>::lowest();
        for (std::size_t index = 0; index < values.size(); ++index)
            if (const float mean = meanOf(values[index]); mean > best) {
                best = mean;
                leader = index;
            }
        m_list[0] = {std::numeric_limits<float>::max(), leader};
        for (std::size_t index = 0; index < values.size(); ++index) {
            ByPiece lead;
            for (int next = 0; next < tetrominoCount; ++next)
                lead[next] = std::max(values[index][next] - values[leader][next], 0.0F);
            if (const float gain = meanOf(lead); gain > 0)
                add({gain, index});
        }
    }

    std::size_t size() const { return m_size; }

    std::size_t placement(std::size_t rival) const { return m_list[rival].placement; }

    /// The best use of a set of rivals, one bit each, and what that is worth.
    std::pair<float, Adjustments> bestUse(unsigned open) const
    {
        ByPiece best;
        best.fill(std::numeric_limits<float>::lowest());
        Adjustments chosen{};
        for (; open != 0; open &= open - 1) {
            const std::size_t index = placement(std::countr_zero(open));
            for (int next = 0; next < tetrominoCount; ++next)
                if (m_values[index][next] > best[next]) {
                    best[next] = m_values[index][next];
                    chosen[next] = index;
                }
        }
        return {meanOf(best), chosen};
    }

private:
    struct Rival {
        float gain;
        std::size_t placement;
    };

    float meanOf(const ByPiece& values) const
    {
        float sum = 0;
        for (int next = 0; next < tetrominoCount; ++next)
            sum += m_odds[next] * values[next];
        return sum;
    }

    void add(Rival rival)
    {
        if (m_size < mostRivals)
            m_list[m_size++] = rival;
        else if (Rival& weakest = *std::ranges::min_element(m_list, {}, &Rival::gain);
                 weakest.gain < rival.gain)
            weakest = rival;
    }

    std::span<const ByPiece> m_values;
    const ByPiece& m_odds;
    std::array<Rival, mostRivals> m_list{};
    std::size_t m_size = 1;
};

Adjustments freeChoices(std::span<const ByPiece> values)
{
    Adjustments chosen{};
    for (std::size_t index = 1; index < values.size(); ++index)
        for (int next = 0; next < tetrominoCount; ++next)
            if (values[index][next] > values[chosen[next]][next])
                chosen[next] = index;
    return chosen;
}
} // namespace

Adjustments chooseAdjustments(const BitBoard& board, const Outlook& outlook,
                              std::span<const Piece> placements, std::span<const ByPiece> values)
{
    if (outlook.reaction == 0 || outlook.framesPerRow > slowestFall)
        return freeChoices(values);
    const Tetromino type = placements.front().type;
    const Rivals rivals(values, pieceOdds[indexOf(type)]);
    auto best = rivals.bestUse(1);
    int lowestRow = 0;
    for (std::size_t rival = 0; rival < rivals.size(); ++rival)
        lowestRow = std::max<int>(lowestRow, placements[rivals.placement(rival)].y);
    if (rivals.size() == 1 ||
        outlook.reaction / outlook.framesPerRow * outlook.rowsAtOnce > lowestRow)
        return best.second;

    const Descent descent(board, type, outlook, lowestRow);
    std::array<Descent::Postures, mostRivals> sources;
    for (std::size_t rival = 0; rival < rivals.size(); ++rival)
        sources[rival] = descent.sourcesOf(placements[rivals.placement(rival)]);
    const Descent::Postures postures = descent.atReaction();
    for (int wait = 0; wait < outlook.tapInterval; ++wait)
        for (Places left = postures[wait]; left != 0;) {
            const Places place = left & -left;
            unsigned open = 0;
            Places offeringMore = 0;
            for (std::size_t rival = 0; rival < rivals.size(); ++rival)
                if ((sources[rival][wait] & place) != 0)
                    open |= 1U << rival;
                else
                    offeringMore |= sources[rival][wait];
            left &= offeringMore;
            if (std::popcount(open) < 2)
                continue;
            if (const auto use = rivals.bestUse(open); use.first > best.first)
                best = use;
        }
    return best.second;
}
} // namespace sf
