#include "coach/modern/srs_tall.h"

namespace sf {
namespace {
/// A word of rows for each turn, and for each column in which a piece's anchor can be.
class ColumnSearch {
public:
    ColumnSearch(const Stack& stack, Piece start, Gravity gravity, const ModernRules& rules)
        : m_stack(stack), m_rules(rules), m_type(start.type),
          m_turns(start.type == Tetromino::O ? 1 : 4), m_gravity(gravity)
    {
        for (int turn = 0; turn < m_turns; ++turn)
            for (int x = firstColumn; x < srs::columns; ++x) {
                Rows& fits = at(turn, x).fits = ~Rows{0};
                for (const Point cell : shapeOf(ShapeSet::Srs, m_type, turn))
                    fits &= lifted(freeIn(x + cell.x), cell.y);
            }
        arrive(start.turn % m_turns, start.x, Rows{1} << srs::flipped(start.y));
        while (m_waiting != 0) {
            const int place = std::countr_zero(m_waiting);
            m_waiting &= m_waiting - 1;
            leave(place / width, place % width - margin);
        }
    }

    void list(std::vector<Landing>& landings)
    {
        const int distinctTurns = boxOf(ShapeSet::Cartridge, m_type).turns;
        for (int turn = 0; turn < distinctTurns; ++turn)
            for (int x = firstColumn; x < srs::columns; ++x) {
                Rows rows = at(turn, x).resting();
                if (distinctTurns == 2) {
                    const Point own = shapeOf(ShapeSet::Srs, m_type, turn)[0];
                    const Point twin = shapeOf(ShapeSet::Srs, m_type, turn + 2)[0];
                    rows |= lifted(at(turn + 2, x + own.x - twin.x).resting(), own.y - twin.y);
                }
                for (; rows != 0; rows &= rows - 1) {
                    const int y = std::countr_zero(rows);
                    const Piece piece =
                        Piece::at(m_type, ShapeSet::Srs, turn, {x, srs::flipped(y)});
                    const bool spins =
                        m_type == Tetromino::T && (at(turn, x).turnedInto >> y & 1) != 0;
                    landings.push_back(
                        {piece, spins ? srs::spinByCorners(m_stack, piece,
                                                           (at(turn, x).byFifthKick >> y & 1) != 0)
                                      : Spin::None});
                }
            }
    }

private:
    using Rows = Stack::Column;
    static constexpr int firstColumn = -1;
    static constexpr int margin = 3;
    static constexpr int width = 16;

    struct Column {
        Rows fits = 0;
        Rows reached = 0;
        Rows left = 0; ///< The places that have been moved on from.
        Rows turnedInto = 0;
        Rows byFifthKick = 0;

        Rows resting() const { return reached & ~(fits << 1); }
    };

    static Rows lifted(Rows rows, int by) { return by >= 0 ? rows << by : rows >> -by; }

    Column& at(int turn, int x) { return m_columns[turn * width + margin + x]; }

    Rows freeIn(int x) const
    {
        return x < 0 || x >= srs::columns ? 0 : ~m_stack.columns[x] & ((Rows{1} << srs::rows) - 1);
    }

    void arrive(int turn, int x, Rows rows)
    {
        Column& column = at(turn, x);
        rows &= column.fits & ~column.reached;
        if (rows == 0)
            return;
        Rows open = column.fits;
        for (int step = 1; step < srs::rows; step *= 2) {
            rows |= open & rows >> step;
            open &= open >> step;
        }
        rows &= m_gravity == Gravity::Heavy ? ~(column.fits << 1) : rows;
        if ((rows & ~column.reached) != 0)
            m_waiting |= std::uint64_t{1} << (turn * width + margin + x);
        column.reached |= rows;
    }

    void leave(int turn, int x)
    {
        const Rows fresh = at(turn, x).reached & ~at(turn, x).left;
        at(turn, x).left |= fresh;
        arrive(turn, x - 1, fresh);
        arrive(turn, x + 1, fresh);
        if (m_turns == 1)
            return;
        for (const int quarters : {1, 3, 2}) {
            if (quarters == 2 && !m_rules.halfTurns)
                break;
            const int to = (turn + quarters) & 3;
            const std::span<const Point> kicks = srs::listKicks(
                m_rules.rotation, Piece::at(m_type, ShapeSet::Srs, turn, {}), quarters);
            Rows untried = fresh;
            for (std::size_t test = 0; test < kicks.size() && untried != 0; ++test) {
                Column& target = at(to, x + kicks[test].x);
                const Rows kicked = lifted(untried, kicks[test].y) & target.fits;
                untried &= ~lifted(kicked, -kicks[test].y);
                target.turnedInto |= kicked;
                target.byFifthKick |= test == 4 && quarters != 2 ? kicked : 0;
                arrive(to, x + kicks[test].x, kicked);
            }
        }
    }

    const Stack& m_stack;
    const ModernRules& m_rules;
    Tetromino m_type;
    int m_turns;
    Gravity m_gravity;
    std::array<Column, std::size_t{4} * width> m_columns{};
    std::uint64_t m_waiting = 0; ///< A bit for each column that has places to move on from.
};
} // namespace

void findLandingsByColumn(const Stack& stack, Piece start, Gravity gravity,
                          const ModernRules& rules, std::vector<Landing>& landings)
{
    ColumnSearch(stack, start, gravity, rules).list(landings);
}
} // namespace sf
