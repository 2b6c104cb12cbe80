#include "coach/srs_search.h"

#include <bit>
#include <utility>

namespace sf {
namespace {
/// A word for each column, whose bit y is the row y up from the floor.
using Word = std::uint64_t;
using Columns = std::array<Word, srs::columns>;

constexpr Word lifted(Word word, int rows)
{
    return rows >= 0 ? word << rows : word >> -rows;
}

/// Calls `body` with each number below `Count` as a compile-time constant.
template <int Count, typename Body>
void unrolled(Body body)
{
    [&]<int... Index>(std::integer_sequence<int, Index...>) {
        (body(std::integral_constant<int, Index>()), ...);
    }(std::make_integer_sequence<int, Count>());
}

/// Floods all places of one piece at once: a word of rows for each turn and column of its anchor.
template <Tetromino Type>
class SrsFlood {
public:
    SrsFlood(const Columns& board, Piece start)
    {
        findFits(board);
        seed(board, start);
        while (anyRestingPlaceMissing() && spread()) {
        }
    }

    /// Calls `visit(turn, x, rows)` so that each set of four cells comes up once.
    template <typename Visit>
    void forEachColumn(Visit visit) const
    {
        unrolled<distinctTurns>([&](auto turn) {
            // S, Z and I cover the same cells after a half turn, from a neighbouring anchor.
            constexpr Point own = shapeOf(ShapeSet::Srs, Type, turn)[0];
            constexpr Point twin = shapeOf(ShapeSet::Srs, Type, (turn + 2) % 4)[0];
            for (int x = firstAnchor; x < endAnchor; ++x) {
                Word rows = resting(turn, x);
                if constexpr (distinctTurns == 2)
                    rows |= lifted(resting(turn + 2, x + own.x - twin.x), own.y - twin.y);
                visit(turn, x - margin, rows);
            }
        });
    }

private:
    static constexpr int turns = Type == Tetromino::O ? 1 : 4;
    static constexpr int distinctTurns = boxOf(ShapeSet::Cartridge, Type).turns;
    /// Empty columns on both sides spare every bounds check.
    static constexpr int margin = 3;
    static constexpr int firstAnchor = Type == Tetromino::I ? margin - 1 : margin;
    static constexpr int endAnchor = margin + srs::columns;
    using Lanes = std::array<Word, srs::columns + 2 * margin>;

    Word resting(int turn, int x) const { return m_reached[turn][x] & ~(m_fits[turn][x] << 1); }

    void findFits(const Columns& board)
    {
        Lanes free{};
        for (int x = 0; x < srs::columns; ++x)
            free[margin + x] = ~board[x] & ((Word{1} << srs::rows) - 1);
        unrolled<turns>([&](auto turn) {
            constexpr Shape cells = shapeOf(ShapeSet::Srs, Type, turn);
            for (int x = firstAnchor; x < endAnchor; ++x)
                m_fits[turn][x] = lifted(free[x + cells[0].x], cells[0].y) &
                                  lifted(free[x + cells[1].x], cells[1].y) &
                                  lifted(free[x + cells[2].x], cells[2].y) &
                                  lifted(free[x + cells[3].x], cells[3].y);
        });
    }

    void seed(const Columns& board, Piece start)
    {
        const int startRow = srs::flipped(start.y);
        Word filled = 0;
        for (const Word column : board)
            filled |= column;
        if (static_cast<int>(std::bit_width(filled)) + 5 > startRow) {
            const int turn = start.turn % turns;
            m_reached[turn][margin + start.x] = m_fits[turn][margin + start.x] & Word{1}
                                                                                     << startRow;
            return;
        }
        // Over a low stack the piece is free to go anywhere, and so to drop from anywhere.
        const Word belowStart = (Word{1} << startRow) - 1;
        for (int turn = 0; turn < turns; ++turn)
            for (int x = firstAnchor; x < endAnchor; ++x)
                m_reached[turn][x] =
                    m_fits[turn][x] & ~Word{0} << std::bit_width(~m_fits[turn][x] & belowStart);
    }

    bool anyRestingPlaceMissing() const
    {
        Word missing = 0;
        for (int turn = 0; turn < turns; ++turn)
            for (int x = firstAnchor; x < endAnchor; ++x)
                missing |= m_fits[turn][x] & ~(m_fits[turn][x] << 1) & ~m_reached[turn][x];
        return missing != 0;
    }

    /// The rows of column `x` that a turn out of state `From` leads to.
    template <int From, Turn Way>
    Word kickedInto(int x) const
    {
        constexpr srs::Kicks kicks = srs::kicksOf(Type, From, Way);
        const Lanes& fits = m_fits[(From + static_cast<int>(Way)) & 3];
        Word arrivals = 0;
        unrolled<5>([&](auto test) {
            const int source = x - kicks[test].x;
            Word candidates = m_reached[From][source];
            if (candidates == 0)
                return;
            unrolled<test>([&](auto earlier) {
                candidates &= ~lifted(fits[source + kicks[earlier].x], -kicks[earlier].y);
            });
            arrivals |= lifted(candidates, kicks[test].y);
        });
        return arrivals;
    }

    /// Only columns with a place still to be reached are worked on. Returns whether any was found.
    bool spread()
    {
        bool grew = false;
        unrolled<turns>([&](auto turn) {
            Lanes& reached = m_reached[turn];
            for (int x = firstAnchor; x < endAnchor; ++x) {
                const Word missing = m_fits[turn][x] & ~reached[x];
                if (missing == 0)
                    continue;
                Word found = missing & (reached[x - 1] | reached[x + 1] | reached[x] >> 1);
                if constexpr (turns == 4)
                    if (found != missing)
                        found |= missing & (kickedInto<(turn + 3) % 4, Turn::Clockwise>(x) |
                                            kickedInto<(turn + 1) % 4, Turn::Anticlockwise>(x));
                grew = grew || found != 0;
                for (; found != 0; found = found >> 1 & missing)
                    reached[x] |= found;
            }
        });
        return grew;
    }

    std::array<Lanes, turns> m_fits{};
    std::array<Lanes, turns> m_reached{};
};

template <typename Visit>
void flood(const Columns& board, Piece start, Visit visit)
{
    unrolled<tetrominoCount>([&](auto index) {
        if (start.type == tetrominoes[index])
            SrsFlood<tetrominoes[index]>(board, start).forEachColumn(visit);
    });
}

Columns columnsOf(const BitBoard& rows)
{
    Columns board{};
    for (int y = rows.topRow(); y < srs::rows; ++y)
        for (int x = 0; x < srs::columns; ++x)
            board[x] |= Word{rows.row(y) >> x & 1} << srs::flipped(y);
    return board;
}

void listPlacements(const Columns& board, Piece start, Instructions instructions,
                    std::vector<Piece>& pieces)
{
    pieces.clear();
    runWith(instructions, [&] {
        flood(board, start, [&](int turn, int x, Word rows) {
            for (; rows != 0; rows &= rows - 1)
                pieces.push_back(Piece::at(start.type, ShapeSet::Srs, turn,
                                           {x, srs::flipped(std::countr_zero(rows))}));
        });
    });
}

Columns afterPlacing(Columns board, Piece piece)
{
    for (const Point cell : piece.cells())
        board[cell.x] |= Word{1} << srs::flipped(cell.y);
    Word full = ~Word{0};
    for (const Word column : board)
        full &= column;
    for (; full != 0; full = (full & (full - 1)) >> 1) {
        const Word below = (full & ~(full - 1)) - 1;
        for (Word& column : board)
            column = (column & below) | (column >> 1 & ~below);
    }
    return board;
}

class Perft {
public:
    Perft(std::span<const Tetromino> queue, Instructions instructions)
        : m_queue(queue), m_instructions(instructions), m_placements(queue.size())
    {}

    std::uint64_t count(const Columns& board, std::size_t ply)
    {
        if (ply == m_queue.size())
            return 1;
        const Piece start = Piece::at(m_queue[ply], ShapeSet::Srs, 0, {4, srs::flipped(19)});
        std::uint64_t nodes = 0;
        if (ply + 1 == m_queue.size()) {
            runWith(m_instructions, [&] {
                flood(board, start,
                      [&](int /*turn*/, int /*x*/, Word rows) { nodes += std::popcount(rows); });
            });
            return nodes;
        }
        listPlacements(board, start, m_instructions, m_placements[ply]);
        for (const Piece piece : m_placements[ply])
            nodes += count(afterPlacing(board, piece), ply + 1);
        return nodes;
    }

private:
    std::span<const Tetromino> m_queue;
    Instructions m_instructions;
    std::vector<std::vector<Piece>> m_placements;
};
} // namespace

void findSrsPlacements(const BitBoard& board, Piece start, std::vector<Piece>& placements)
{
    listPlacements(columnsOf(board), start, bestInstructions(), placements);
}

std::uint64_t perft(const Memory& board, std::span<const Tetromino> queue,
                    Instructions instructions)
{
    return Perft(queue, instructions).count(columnsOf(BitBoard(board)), 0);
}
} // namespace sf
