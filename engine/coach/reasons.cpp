#include "coach/reasons.h"

#include "coach/hand.h"
#include "rules/rules.h"

#include <bit>

namespace sf {
namespace {
/// What a player would notice about a board.
class Aftermath {
public:
    Aftermath(const GameState& state, int tapInterval, std::optional<Piece> placement)
        : m_state(state), m_board(state.memory),
          m_pace(Pace::fromSpawn(
              ruleSetOf(state.setup.rules).framesPerRow(state.setup, state.level), tapInterval)),
          m_cleared(placement ? m_board.place(*placement) : 0)
    {}

    int cleared() const { return m_cleared; }

    int height() const { return m_board.rows() - m_board.topRow(); }

    int heightOf(int x) const
    {
        if (x < 0 || x >= m_board.columns())
            return m_board.rows();
        int y = 0;
        while (y < m_board.rows() && (m_board.row(y) >> x & 1) == 0)
            ++y;
        return m_board.rows() - y;
    }

    int holes() const { return m_board.holes(); }

    /// Filled cells that lie over a hole.
    int burden() const
    {
        int cells = 0;
        unsigned emptyBelow = 0;
        for (int y = m_board.rows() - 1; y >= 0; --y) {
            cells += std::popcount(m_board.row(y) & emptyBelow);
            emptyBelow |= ~m_board.row(y);
        }
        return cells;
    }

    int depthOf(int x) const { return std::min(heightOf(x - 1), heightOf(x + 1)) - heightOf(x); }

    int deepWells() const
    {
        int wells = 0;
        for (int x = 0; x < m_board.columns(); ++x)
            wells += depthOf(x) >= 3 ? 1 : 0;
        return wells;
    }

    /// The gap that is kept for an I. Of several, players keep the one at a wall.
    std::optional<int> well() const
    {
        std::vector<int> gaps;
        for (int x = 0; x < m_board.columns(); ++x)
            if (depthOf(x) >= 2)
                gaps.push_back(x);
        if (gaps.size() > 1)
            std::erase_if(gaps, [this](int x) { return x != 0 && x != m_board.columns() - 1; });
        if (gaps.empty())
            return std::nullopt;
        const int gap = heightOf(gaps.front()) < heightOf(gaps.back()) ? gaps.front() : gaps.back();
        for (int x = 0; x < m_board.columns(); ++x)
            if (heightOf(x) < heightOf(gap))
                return std::nullopt;
        return gap;
    }

    bool hasHoleIn(int x) const
    {
        for (int y = m_board.rows() - heightOf(x); y < m_board.rows(); ++y)
            if ((m_board.row(y) >> x & 1) == 0)
                return true;
        return false;
    }

    int roughness() const
    {
        int sum = 0;
        for (int x = 1; x < m_board.columns(); ++x)
            sum += std::min(std::abs(heightOf(x) - heightOf(x - 1)), 4);
        return sum;
    }

    bool blocksSpawn() const
    {
        return std::ranges::any_of(spawned(m_state.next[0]).cells(), [&](Point cell) {
            return (m_board.row(cell.y) >> cell.x & 1) != 0;
        });
    }

    /// Whether an upright I can still be tapped over to the column.
    bool reaches(int x) const
    {
        return std::ranges::any_of(placements(Tetromino::I),
                                   [&](Piece piece) { return piece.turn == 1 && piece.x == x; });
    }

    /// Whether an upright I would clear four rows.
    bool isReady() const
    {
        return std::ranges::any_of(placements(Tetromino::I), [&](Piece piece) {
            return BitBoard(m_board).place(piece) == 4;
        });
    }

    /// The depth of all gaps one column wide, but for the deepest, which is the well.
    int gapDepth() const
    {
        int sum = 0;
        int deepest = 0;
        for (int x = 0; x < m_board.columns(); ++x) {
            sum += std::max(depthOf(x), 0);
            deepest = std::max(deepest, depthOf(x));
        }
        return sum - deepest;
    }

    int centreHeight() const
    {
        const int middle = m_board.columns() / 2;
        return std::max(
            {heightOf(middle - 2), heightOf(middle - 1), heightOf(middle), heightOf(middle + 1)});
    }

    int piecesTakenCleanly() const
    {
        return static_cast<int>(std::ranges::count_if(
            tetrominoes, [this](Tetromino type) { return takesCleanly(type); }));
    }

    bool takesCleanly(Tetromino type) const
    {
        return std::ranges::any_of(placements(type), [&](Piece piece) {
            BitBoard board = m_board;
            board.place(piece);
            return board.holes() <= holes();
        });
    }

private:
    Piece spawned(Tetromino type) const
    {
        return ruleSetOf(m_state.setup.rules).spawned(type, m_state.setup);
    }

    std::vector<Piece> placements(Tetromino type) const
    {
        std::vector<Piece> pieces;
        if (spawned(type).set == ShapeSet::Cartridge)
            findTapPlacements(m_board, spawned(type), m_pace, pieces);
        return pieces;
    }

    const GameState& m_state;
    BitBoard m_board;
    Pace m_pace;
    int m_cleared;
};

int turnsNeeded(Piece spawn, Piece piece)
{
    const int turns = (piece.turn - spawn.turn) & (boxOf(piece.set, piece.type).turns - 1);
    return turns == 3 ? 1 : turns;
}
} // namespace

Reason reasonFor(const GameState& state, int tapInterval, Piece playedPiece, Piece bestPiece,
                 std::span<const Reason> reasons)
{
    const Aftermath before(state, tapInterval, std::nullopt);
    const Aftermath played(state, tapInterval, playedPiece);
    const Aftermath best(state, tapInterval, bestPiece);
    const int right = state.memory.columns() - 1;
    const std::optional<int> well = before.well();
    const Manoeuvre missed = manoeuvreOf(state.memory, playedPiece) == Manoeuvre::Drop
                                 ? manoeuvreOf(state.memory, bestPiece)
                                 : Manoeuvre::Drop;
    const std::initializer_list<std::pair<Reason, bool>> findings{
        {Reason::ToppedOut, played.blocksSpawn() && !best.blocksSpawn()},
        {Reason::MissedTetris, best.cleared() == 4 && played.cleared() < 4},
        {Reason::MissedTuck, missed == Manoeuvre::Tuck},
        {Reason::MissedSpin, missed == Manoeuvre::Spin},
        {Reason::BlockedWell,
         well && played.heightOf(*well) + played.cleared() > before.heightOf(*well) &&
             best.heightOf(*well) + best.cleared() <= before.heightOf(*well) &&
             played.cleared() == 0},
        {Reason::NotReady, best.isReady() && !played.isReady() && played.cleared() < 4},
        {Reason::FitsFewerPieces, played.piecesTakenCleanly() < best.piecesTakenCleanly()},
        {Reason::DeepenedGap, played.gapDepth() > best.gapDepth()},
        {Reason::HighCentre, played.centreHeight() > best.centreHeight()},
        {Reason::LowLeft,
         played.heightOf(0) < best.heightOf(0) && played.heightOf(0) < played.centreHeight()},
        {Reason::CutOffLeft, best.reaches(0) && !played.reaches(0)},
        {Reason::CutOffRight, best.reaches(right) && !played.reaches(right)},
        {Reason::CoveredWell, well && played.heightOf(*well) > best.heightOf(*well) &&
                                  played.hasHoleIn(*well) && played.holes() > best.holes()},
        {Reason::MadeHole, played.holes() > std::max(best.holes(), before.holes())},
        {Reason::Burned, played.cleared() > best.cleared() && played.cleared() < 4},
        {Reason::DidNotClear, played.cleared() < best.cleared()},
        {Reason::BuriedHole, played.burden() > best.burden()},
        {Reason::NeedsLongPiece, played.deepWells() > std::max(best.deepWells(), 1)},
        {Reason::NoPlaceForNext,
         best.takesCleanly(state.next[0]) && !played.takesCleanly(state.next[0])},
        {Reason::TooHigh, played.height() > best.height() + 1},
        {Reason::Rougher, played.roughness() > best.roughness()}};
    for (const Reason reason : reasons)
        if (std::ranges::count(findings, std::pair(reason, true)) > 0)
            return reason;
    return Reason::WeakerShape;
}

const char* phraseFor(Reason reason)
{
    constexpr std::array phrases{"",
                                 "topped out",
                                 "missed a four-line clear",
                                 "cut off the left side",
                                 "cut off the right side",
                                 "covered the well",
                                 "made a hole",
                                 "burned lines without need",
                                 "passed up a useful clear",
                                 "kept a hole buried",
                                 "left a gap that only an I fills",
                                 "left no clean place for the next piece",
                                 "built too high",
                                 "left a rougher surface",
                                 "left a less useful shape",
                                 "blocked the place where pieces spawn",
                                 "missed a tuck",
                                 "missed a spin",
                                 "blocked the well",
                                 "passed up getting ready for a tetris",
                                 "left clean places for fewer pieces",
                                 "deepened a narrow gap",
                                 "built up the centre",
                                 "left the left side low",
                                 "missed a perfect clear",
                                 "missed a T-spin",
                                 "spoiled the T-spin slot",
                                 "broke back-to-back",
                                 "wasted the T",
                                 "broke the combo",
                                 "passed up a row of garbage",
                                 "covered the garbage hole",
                                 "covered a garbage hole further down",
                                 "passed up a T-spin set-up",
                                 "wasted the I",
                                 "put off a tetris",
                                 "left no way to keep back-to-back",
                                 "took more keys than needed"};
    return phrases[static_cast<int>(reason)];
}

bool isOneTapShort(Piece spawn, Piece played, Piece intended)
{
    if (played.type != intended.type)
        return false;
    if (played.turn == intended.turn)
        return std::abs(played.x - intended.x) == 1 &&
               std::abs(intended.x - spawn.x) > std::abs(played.x - spawn.x);
    return played.x == intended.x && turnsNeeded(spawn, intended) == turnsNeeded(spawn, played) + 1;
}
} // namespace sf
