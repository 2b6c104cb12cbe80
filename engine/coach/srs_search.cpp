#include "coach/srs_search.h"

#include <bit>
#include <limits>
#include <utility>

namespace sf {
namespace {
/// A word for each column, whose bit y is the row y up from the floor.
using Word = std::uint64_t;
using Columns = std::array<Word, srs::columns>;

/// Calls `body` with each number below `Count` as a compile-time constant.
template <int Count, typename Body>
void unrolled(Body body)
{
    [&]<int... Index>(std::integer_sequence<int, Index...>) {
        (body(std::integral_constant<int, Index>()), ...);
    }(std::make_integer_sequence<int, Count>());
}

/// Up to this height, sixteen rows hold the stack and a piece that moves freely above it.
constexpr int lowStack = 13;
constexpr int laneTotal = 16;
/// The lane of column 0. An I's anchor can lie outside the field.
constexpr int firstLane = 2;

/// A set of places: a lane for each column and a bit for each row. With 16 rows, which is enough
/// for a low stack, it is one vector register. `Rows` is signed, so a shift down repeats the top
/// row, as the open air above it does.
template <typename Rows>
struct Plane {
    using Vector [[gnu::vector_size(laneTotal * sizeof(Rows))]] = Rows;
    Vector lanes{};

    Plane operator&(const Plane& other) const { return {lanes & other.lanes}; }

    Plane operator|(const Plane& other) const { return {lanes | other.lanes}; }

    Plane without(const Plane& other) const { return {lanes & ~other.lanes}; }

    auto words() const
    {
        return std::bit_cast<std::array<Word, laneTotal * sizeof(Rows) / sizeof(Word)>>(lanes);
    }

    Word rowsIn(int lane) const { return static_cast<std::make_unsigned_t<Rows>>(lanes[lane]); }

    bool empty() const
    {
        Word any = 0;
        for (const Word word : words())
            any |= word;
        return any == 0;
    }

    int count() const
    {
        int total = 0;
        for (const Word word : words())
            total += std::popcount(word);
        return total;
    }

    template <int Right, int Up>
    Plane moved() const
    {
        Plane result = *this;
        if constexpr (Up >= 0)
            result.lanes <<= Up;
        else
            result.lanes >>= -Up;
        // A rotation will do, since what wraps round lands outside the field.
        [&]<int... Lane>(std::integer_sequence<int, Lane...>) {
            result.lanes = __builtin_shufflevector(result.lanes, result.lanes,
                                                   ((Lane - Right) & (laneTotal - 1))...);
        }(std::make_integer_sequence<int, laneTotal>());
        return result;
    }

    /// With every place that can be reached by falling through `open`.
    Plane fallenThrough(Plane open) const
    {
        Plane result = *this;
        unrolled<std::countr_zero(8 * sizeof(Rows))>([&](auto doubling) {
            result = result | (open & result.template moved<0, -(1 << doubling)>());
            open = open & open.template moved<0, -(1 << doubling)>();
        });
        return result;
    }
};

/// Floods all places of one piece at once, with a plane for each of its turns.
template <Tetromino Type, typename Rows>
class SrsFlood {
public:
    SrsFlood(const Columns& board, Piece start)
    {
        Places free;
        for (int x = 0; x < srs::columns; ++x)
            free.lanes[firstLane + x] = static_cast<Rows>(~board[x] & ((Word{1} << srs::rows) - 1));
        unrolled<turns>([&](auto turn) {
            constexpr Shape cells = shapeOf(ShapeSet::Srs, Type, turn);
            m_fits[turn] = free.template moved<-cells[0].x, cells[0].y>() &
                           free.template moved<-cells[1].x, cells[1].y>() &
                           free.template moved<-cells[2].x, cells[2].y>() &
                           free.template moved<-cells[3].x, cells[3].y>();
        });
        seed(start);
        while (anyRestingPlaceMissing() && spread()) {
        }
    }

    /// Calls `visit(turn, places)` so that each set of four cells comes up once.
    template <typename Visit>
    void forEachTurn(Visit visit) const
    {
        constexpr int distinctTurns = boxOf(ShapeSet::Cartridge, Type).turns;
        unrolled<distinctTurns>([&](auto turn) {
            Places places = resting(turn) & m_reached[turn];
            if constexpr (distinctTurns == 2) {
                // S, Z and I cover the same cells after a half turn, from a neighbouring anchor.
                constexpr Point own = shapeOf(ShapeSet::Srs, Type, turn)[0];
                constexpr Point twin = shapeOf(ShapeSet::Srs, Type, turn + 2)[0];
                places = places | (resting(turn + 2) & m_reached[turn + 2])
                                      .template moved<twin.x - own.x, own.y - twin.y>();
            }
            visit(turn, places);
        });
    }

private:
    using Places = Plane<Rows>;
    static constexpr int turns = Type == Tetromino::O ? 1 : 4;

    Places resting(int turn) const
    {
        return m_fits[turn].without(m_fits[turn].template moved<0, 1>());
    }

    void seed(Piece start)
    {
        unrolled<turns>([&](auto turn) {
            Places places;
            // Over a low stack the piece is free to go anywhere, and so to drop from anywhere.
            if constexpr (sizeof(Rows) < sizeof(Word))
                places.lanes += std::numeric_limits<Rows>::min();
            else if (turn == start.turn % turns)
                places.lanes[firstLane + start.x] = Rows{1} << srs::flipped(start.y);
            m_reached[turn] = (places & m_fits[turn]).fallenThrough(m_fits[turn]);
        });
    }

    bool anyRestingPlaceMissing() const
    {
        Places missing;
        unrolled<turns>(
            [&](auto turn) { missing = missing | resting(turn).without(m_reached[turn]); });
        return !missing.empty();
    }

    /// The places that a turn out of state `From` leads to.
    template <int From, Turn Way>
    Places kicked() const
    {
        constexpr srs::Kicks kicks = srs::kicksOf(Type, From, Way);
        const Places& fits = m_fits[(From + static_cast<int>(Way)) & 3];
        Places untried = m_reached[From];
        Places arrivals;
        unrolled<5>([&](auto test) {
            arrivals = arrivals | untried.template moved<kicks[test].x, kicks[test].y>();
            untried = untried.without(fits.template moved<-kicks[test].x, -kicks[test].y>());
        });
        return arrivals & fits;
    }

    /// Returns whether any new place was found.
    bool spread()
    {
        Places found;
        unrolled<turns>([&](auto turn) {
            const Places before = m_reached[turn];
            Places places =
                before |
                ((before.template moved<1, 0>() | before.template moved<-1, 0>()) & m_fits[turn]);
            if constexpr (turns == 4)
                places = places | kicked<(turn + 3) % 4, Turn::Clockwise>() |
                         kicked<(turn + 1) % 4, Turn::Anticlockwise>();
            m_reached[turn] = places.fallenThrough(m_fits[turn]);
            found = found | places.without(before);
        });
        return !found.empty();
    }

    std::array<Places, turns> m_fits;
    std::array<Places, turns> m_reached;
};

template <typename Visit>
void flood(const Columns& board, Piece start, Instructions instructions, Visit visit)
{
    Word filled = 0;
    for (const Word column : board)
        filled |= column;
    const bool low = filled >> lowStack == 0 && srs::flipped(start.y) >= lowStack + 4;
    unrolled<tetrominoCount>([&](auto index) {
        constexpr Tetromino type = tetrominoes[index];
        if (start.type != type)
            return;
        if (low)
            runWith(instructions,
                    [&] { SrsFlood<type, std::int16_t>(board, start).forEachTurn(visit); });
        else
            SrsFlood<type, std::int64_t>(board, start).forEachTurn(visit);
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
    flood(board, start, instructions, [&](int turn, const auto& places) {
        for (int lane = 0; lane < laneTotal; ++lane)
            for (Word rows = places.rowsIn(lane); rows != 0; rows &= rows - 1)
                pieces.push_back(
                    Piece::at(start.type, ShapeSet::Srs, turn,
                              {lane - firstLane, srs::flipped(std::countr_zero(rows))}));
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
    Perft(std::span<const Tetromino> queue, Instructions instructions,
          std::function<void(int, int)> progress)
        : m_queue(queue), m_instructions(instructions), m_progress(std::move(progress)),
          m_placements(queue.size())
    {}

    std::uint64_t count(const Columns& board, std::size_t ply)
    {
        if (ply == m_queue.size())
            return 1;
        const Piece start = Piece::at(m_queue[ply], ShapeSet::Srs, 0, {4, srs::flipped(19)});
        std::uint64_t nodes = 0;
        if (ply + 1 == m_queue.size()) {
            flood(board, start, m_instructions,
                  [&](int /*turn*/, const auto& places) { nodes += places.count(); });
            return nodes;
        }
        listPlacements(board, start, m_instructions, m_placements[ply]);
        int done = 0;
        for (const Piece piece : m_placements[ply]) {
            nodes += count(afterPlacing(board, piece), ply + 1);
            if (ply == 0 && m_progress)
                m_progress(++done, static_cast<int>(m_placements[0].size()));
        }
        return nodes;
    }

private:
    std::span<const Tetromino> m_queue;
    Instructions m_instructions;
    std::function<void(int, int)> m_progress;
    std::vector<std::vector<Piece>> m_placements;
};
} // namespace

void findSrsPlacements(const BitBoard& board, Piece start, std::vector<Piece>& placements)
{
    listPlacements(columnsOf(board), start, bestInstructions(), placements);
}

std::uint64_t perft(const Memory& board, std::span<const Tetromino> queue,
                    Instructions instructions, const std::function<void(int, int)>& progress)
{
    return Perft(queue, instructions, progress).count(columnsOf(BitBoard(board)), 0);
}
} // namespace sf
