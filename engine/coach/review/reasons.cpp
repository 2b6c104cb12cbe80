#include "coach/review/reasons.h"

#include "coach/hand.h"
#include "coach/review/board_facts.h"

namespace sf {
namespace {
/// The board before a placement, and after it and after the better one.
class Comparison {
public:
    Comparison(const GameState& state, TapGaps gaps, Continuation played, Continuation best)
        : m_state(state), m_gaps(gaps), m_playedLine(played), m_bestLine(best),
          m_playedPiece(played.move.piece), m_bestPiece(best.move.piece),
          m_before(state, std::nullopt), m_played(state, m_playedPiece), m_best(state, m_bestPiece)
    {}

    /// Whether the reason's phrase is true of what was played, and not of the better placement.
    bool shows(Reason reason) const
    {
        using enum Reason;
        const Tetromino next = m_state.next[0];
        const bool seesNext = !m_state.setup.drills.has(Drill::HiddenNext);
        switch (reason) {
        case ToppedOut:
            return m_played.blocksSpawnOf(next) && !m_best.blocksSpawnOf(next);
        case MissedTetris:
            return m_best.cleared() == 4 && m_played.cleared() < 4;
        case MissedTuck:
            return missed(Manoeuvre::Tuck);
        case MissedSpin:
            return missed(Manoeuvre::Spin);
        case CutOffLeft:
            return cutOff(0);
        case CutOffRight:
            return cutOff(m_state.memory.columns() - 1);
        case CoveredWell:
            return entersWell() && m_played.hasHoleIn(*m_before.well());
        case BlockedWell:
            return entersWell() && m_played.cleared() == 0;
        case MadeHole:
            return m_played.holes() > std::max(m_best.holes(), m_before.holes());
        case Burned:
            return m_played.cleared() > m_best.cleared() && m_played.cleared() < 4 && !burnDigs();
        case DidNotClear:
            return m_played.cleared() == 0 && m_best.cleared() > 0;
        case BuriedHole:
            return m_best.holes() < m_before.holes() && m_best.holes() < m_played.holes();
        case StackedOnHole:
            return liesOverHole(m_playedPiece) && m_played.holes() > 0 &&
                   m_played.cellsOverHoles() >
                       std::max(m_best.cellsOverHoles(), m_before.cellsOverHoles());
        case DeeperHole:
            return m_played.cleared() == m_best.cleared() && m_played.holes() >= m_best.holes() &&
                   m_played.linesToBurn() > m_best.linesToBurn();
        case SpoiledReadiness:
            return isLessReady() && m_before.isReadyForTetris(m_gaps.longest);
        case NotReady:
            return isLessReady() && !m_before.isReadyForTetris(m_gaps.shortest);
        case NeedsLongPiece:
            return m_played.deepGaps() > std::max(m_best.deepGaps(), 1);
        case NoPlaceForNext:
            return seesNext && m_best.takesCleanly(next, m_gaps.longest) &&
                   !m_played.takesCleanly(next, m_gaps.shortest);
        case FitsFewerPieces:
            return m_played.piecesTakenCleanly(m_gaps.shortest) <
                   m_best.piecesTakenCleanly(m_gaps.longest);
        case FewerPlaces:
            return pieceWithFewerPlaces(m_state, m_gaps, m_playedPiece, m_bestPiece).has_value();
        case LaterTetris:
        case LaterHole:
        case LaterBurn:
            return pieceThatShows(reason, m_state.memory, m_playedLine, m_bestLine).has_value();
        default:
            return showsInSurface(reason);
        }
    }

private:
    bool showsInSurface(Reason reason) const
    {
        using enum Reason;
        constexpr int high = 10;
        constexpr int steepStep = 4;
        const int rows = m_state.memory.rows();
        switch (reason) {
        case TooHigh:
            return m_played.height() > std::max({m_best.height() + 1, m_before.height(), high});
        case Rougher:
            return m_played.roughness(steepStep) > m_best.roughness(steepStep) &&
                   m_played.roughness(rows) > m_best.roughness(rows);
        case DeepenedGap:
            return m_played.gapDepth() > std::max(m_best.gapDepth(), m_before.gapDepth()) &&
                   deepensGap();
        case MadeCliff:
            return m_played.steepestStep().rows >
                   std::max({m_best.steepestStep().rows, m_before.steepestStep().rows, 2});
        case FartherFromTetris:
            return m_played.cleared() == m_best.cleared() &&
                   m_played.holes() + m_best.holes() == 0 && m_played.cellsToTetris() &&
                   m_best.cellsToTetris() &&
                   *m_played.cellsToTetris() > *m_best.cellsToTetris() + 1;
        case HighCentre:
            return m_played.centreHeight() >
                   std::max(m_best.centreHeight(), m_before.centreHeight());
        case LowLeft:
            return m_played.heightOf(0) < m_best.heightOf(0) &&
                   m_played.heightOf(0) + 1 < m_played.centreHeight();
        default:
            return false;
        }
    }

    bool missed(Manoeuvre manoeuvre) const
    {
        return manoeuvreOf(m_state.memory, m_playedPiece) == Manoeuvre::Drop &&
               manoeuvreOf(m_state.memory, m_bestPiece) == manoeuvre &&
               m_best.holes() < m_played.holes();
    }

    bool cutOff(int x) const
    {
        return !m_played.reaches(x, m_gaps.shortest) && m_best.reaches(x, m_gaps.longest) &&
               m_before.reaches(x, m_gaps.longest);
    }

    bool entersWell() const
    {
        const std::optional<int> well = m_before.well();
        const auto enters = [&](const BoardFacts& after) {
            return after.heightOf(*well) > std::max(m_before.heightOf(*well) - after.cleared(), 0);
        };
        return well && enters(m_played) && !enters(m_best);
    }

    /// A burn that takes away what lay over a hole has its use.
    bool burnDigs() const
    {
        return m_played.holes() < std::max(m_before.holes(), m_best.holes()) ||
               m_played.cellsOverHoles() <
                   std::max(m_before.cellsOverHoles(), m_best.cellsOverHoles());
    }

    bool liesOverHole(Piece piece) const
    {
        return std::ranges::any_of(piece.cells(), [this](Point cell) {
            return m_before.hasHoleIn(cell.x) &&
                   m_state.memory.rows() - cell.y > m_before.heightOf(cell.x);
        });
    }

    bool isLessReady() const
    {
        return m_played.cleared() < 4 && m_best.isReadyForTetris(m_gaps.longest) &&
               !m_played.isReadyForTetris(m_gaps.shortest);
    }

    bool deepensGap() const
    {
        for (int x = 0; x < m_state.memory.columns(); ++x)
            if (m_played.depthOf(x) > std::max({m_before.depthOf(x), m_best.depthOf(x), 1}))
                return true;
        return false;
    }

    const GameState& m_state;
    TapGaps m_gaps;
    Continuation m_playedLine;
    Continuation m_bestLine;
    Piece m_playedPiece;
    Piece m_bestPiece;
    BoardFacts m_before;
    BoardFacts m_played;
    BoardFacts m_best;
};

/// What a line has come to after one of its pieces.
struct Standing {
    int holes = 0;
    int burned = 0;
    int tetrises = 0;
};

/// After the move itself, and then after each of `length` pieces.
std::vector<Standing> standingsOf(const Memory& memory, Continuation way, std::size_t length)
{
    BitBoard board(memory);
    std::vector<Standing> standings;
    Standing now;
    for (std::size_t index = 0; index <= length; ++index) {
        const int cleared = board.place(index == 0 ? way.move.piece : way.line[index - 1].piece);
        now = {board.holes(), now.burned + cleared % 4, now.tetrises + cleared / 4};
        standings.push_back(now);
    }
    return standings;
}

int turnsNeeded(Piece spawn, Piece piece)
{
    const int turns = (piece.turn - spawn.turn) & (boxOf(piece.set, piece.type).turns - 1);
    return turns == 3 ? 1 : turns;
}
} // namespace

std::optional<std::size_t> pieceThatShows(Reason reason, const Memory& board, Continuation played,
                                          Continuation best)
{
    if (reason != Reason::LaterTetris && reason != Reason::LaterHole && reason != Reason::LaterBurn)
        return std::nullopt;
    const std::size_t length = std::min(played.line.size(), best.line.size());
    std::vector<Standing> more = standingsOf(board, played, length);
    std::vector<Standing> fewer = standingsOf(board, best, length);
    const auto count = reason == Reason::LaterTetris ? &Standing::tetrises
                       : reason == Reason::LaterHole ? &Standing::holes
                                                     : &Standing::burned;
    if (reason == Reason::LaterTetris)
        std::swap(more, fewer);
    else if (more.back().tetrises > fewer.back().tetrises)
        return std::nullopt;
    // What comes after more pieces than this is the luck of the deal. Nor is a difference a reason
    // if it is made up for by the end of the lines.
    constexpr std::size_t foreseeable = 4;
    for (std::size_t index = 1;
         index <= std::min(length, foreseeable) && more.back().*count > fewer.back().*count;
         ++index)
        if (more[index].*count > std::max(more[index - 1].*count, fewer[index].*count))
            return index - 1;
    return std::nullopt;
}

std::optional<Tetromino> pieceWithFewerPlaces(const GameState& state, TapGaps gaps, Piece played,
                                              Piece best)
{
    std::optional<Tetromino> worst;
    double worstRatio = 1;
    for (const Tetromino type : tetrominoes) {
        const int left = BoardFacts(state, played).cleanPlacesFor(type, gaps.shortest);
        const double ratio =
            1.0 * BoardFacts(state, best).cleanPlacesFor(type, gaps.longest) / std::max(left, 1);
        if (left <= 2 && ratio > worstRatio) {
            worstRatio = ratio;
            worst = type;
        }
    }
    return worst;
}

Reason reasonFor(const GameState& state, TapGaps gaps, Continuation played, Continuation best,
                 std::span<const Reason> reasons)
{
    const Comparison comparison(state, gaps, played, best);
    for (const Reason reason : reasons)
        if (comparison.shows(reason))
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
                                 "took more keys than needed",
                                 "stacked on top of a hole",
                                 "gave up being ready for a tetris",
                                 "missed a tetris a few pieces later",
                                 "led to a hole a few pieces later",
                                 "led to a burn a few pieces later",
                                 "left a tall step",
                                 "got less near to a tetris",
                                 "left one piece few clean places",
                                 "left more to burn over a hole",
                                 "cancelled less garbage",
                                 "let the garbage in",
                                 "got the stack down more slowly",
                                 "led to less attack"};
    static_assert(phrases.size() == static_cast<std::size_t>(Reason::Last) + 1);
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
