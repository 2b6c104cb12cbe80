#include "support/claims.h"

#include "coach/route.h"
#include "rules/classic/cartridge.h"

#include <map>

namespace sf::test {
namespace {
/// A board as plain cells, measured without any of the coach's code.
class Cells {
public:
    Cells(const GameState& state, std::optional<Piece> piece, const Hand& hand)
        : m_state(state), m_hand(hand)
    {
        if (piece)
            m_state.memory.write(*piece);
        cleared = std::popcount(m_state.memory.removeFullRows());
        for (int line = 0; line < cleared; ++line)
            m_state.level = cartridge::levelAt(++m_state.lines, m_state.level);
    }

    Cells after(Piece piece) const { return {m_state, piece, m_hand}; }

    bool at(int x, int y) const { return m_state.memory[{x, y}] != emptyCell; }

    int height(int x) const
    {
        int y = 0;
        while (x >= 0 && x < 10 && y < 20 && !at(x, y))
            ++y;
        return 20 - y;
    }

    int depth(int x) const { return std::min(height(x - 1), height(x + 1)) - height(x); }

    int holes(int x) const
    {
        int count = 0;
        for (int y = 20 - height(x); y < 20; ++y)
            count += at(x, y) ? 0 : 1;
        return count;
    }

    int holes() const { return m_state.memory.measure().holes; }

    int highest(int from = 0, int to = 9) const
    {
        return from > to ? 0 : std::max(height(from), highest(from + 1, to));
    }

    int roughness(int from = 1) const
    {
        return from > 9 ? 0 : std::abs(height(from) - height(from - 1)) + roughness(from + 1);
    }

    int cellsOverHoles() const
    {
        int count = 0;
        for (int x = 0; x < 10; ++x)
            for (int y = 19, gaps = 0; y >= 0; gaps += at(x, y--) ? 0 : 1)
                count += gaps > 0 && at(x, y) ? 1 : 0;
        return count;
    }

    bool blocksNext() const { return !m_state.memory.fits(spawned(m_state.next[0]).piece); }

    /// Whether the hand can really take a piece to some place that passes the test.
    template <typename Test>
    bool canPlace(Tetromino type, Test test) const
    {
        const GameState start = spawned(type);
        for (int index = 0; index < 200 * boxOf(ShapeSet::Cartridge, type).turns; ++index)
            if (const Piece piece = Piece::at(type, ShapeSet::Cartridge, index / 200,
                                              {index % 10, index / 10 % 20});
                start.memory.fits(piece) && !start.memory.fits(piece.moved(0, 1)) &&
                test(piece, Cells(start, piece, m_hand)) &&
                routeTo(start, piece, m_hand, Precharge::Allowed))
                return true;
        return false;
    }

    bool reaches(int x) const
    {
        return canPlace(Tetromino::I,
                        [x](Piece piece, const Cells&) { return piece.turn == 1 && piece.x == x; });
    }

    bool isReady() const
    {
        return canPlace(Tetromino::I, [](Piece, const Cells& after) { return after.cleared == 4; });
    }

    bool takesCleanly(Tetromino type) const
    {
        return canPlace(type,
                        [this](Piece, const Cells& after) { return after.holes() <= holes(); });
    }

    int rowsOverHoles() const
    {
        int rows = 0;
        for (int y = 0; y < 20; ++y) {
            bool covers = false;
            for (int index = (y + 1) * 10; index < 200; ++index)
                covers = covers || (at(index % 10, y) && !at(index % 10, index / 10));
            rows += covers ? 1 : 0;
        }
        return rows;
    }

    int steepest() const
    {
        int rows = 0;
        for (int x = 1; x < 10; ++x)
            rows = std::max(rows, std::abs(height(x) - height(x - 1)));
        return rows;
    }

    int cellsInLowestRows() const
    {
        int floor = 20;
        for (int x = 0; x < 10; ++x)
            floor = std::min(floor, height(x));
        int cells = 0;
        for (int x = 0; x < 10; ++x)
            cells += std::min(height(x) - floor, 4);
        return cells;
    }

    int cleanPlaces(Tetromino type) const
    {
        int places = 0;
        canPlace(type, [&](Piece piece, const Cells& after) {
            places += after.holes() <= holes() &&
                              routeTo(spawned(type), piece, m_hand, Precharge::Allowed)
                          ? 1
                          : 0;
            return false;
        });
        return places;
    }

    std::ptrdiff_t cleanPieces() const
    {
        return std::ranges::count_if(tetrominoes,
                                     [this](Tetromino type) { return takesCleanly(type); });
    }

    int cleared = 0;

private:
    GameState spawned(Tetromino type) const
    {
        GameState state = m_state;
        state.piece = Piece::at(type, ShapeSet::Cartridge, 0, cartridge::spawnPivot);
        state.das = 16;
        return state;
    }

    GameState m_state;
    Hand m_hand;
};

template <typename Test>
bool anyColumn(Test test)
{
    return std::ranges::any_of(std::array{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, test);
}

/// What each phrase claims, of the board before and the two after.
std::map<QString, std::function<bool()>> claimsOf(const GameState& state, const Verdict& verdict,
                                                  const Cells& before, const Cells& played,
                                                  const Cells& best)
{
    const auto covers = [](Piece piece, int x) {
        return std::ranges::count(piece.cells(), x, &Point::x) > 0;
    };
    const auto entersWell = [&, covers](int x) {
        return before.depth(x) >= 2 && before.holes(x) == 0 && covers(verdict.played.piece, x) &&
               !anyColumn([&](int other) { return before.height(other) < before.height(x); }) &&
               best.height(x) <= before.height(x);
    };
    const auto isUnderStack = [&](Piece piece) {
        return std::ranges::any_of(piece.cells(),
                                   [&](Point cell) { return 20 - cell.y < before.height(cell.x); });
    };
    const auto missesManoeuvre = [&, isUnderStack] {
        return isUnderStack(verdict.best.piece) && !isUnderStack(verdict.played.piece) &&
               best.holes() < played.holes();
    };
    const auto blocks = [&] { return played.blocksNext() && !best.blocksNext(); };
    return {
        {"topped-out", blocks},
        {"blocked-spawn", blocks},
        {"missed-tetris", [&] { return best.cleared == 4 && played.cleared < 4; }},
        {"missed-tuck", missesManoeuvre},
        {"missed-spin", missesManoeuvre},
        {"cut-off-left",
         [&] { return before.reaches(0) && best.reaches(0) && !played.reaches(0); }},
        {"cut-off-right",
         [&] { return before.reaches(9) && best.reaches(9) && !played.reaches(9); }},
        {"covered-well",
         [&, entersWell] {
             return anyColumn([&](int x) { return entersWell(x) && played.holes(x) > 0; });
         }},
        {"blocked-well", [entersWell] { return anyColumn(entersWell); }},
        {"made-hole",
         [&] { return played.holes() > before.holes() && played.holes() > best.holes(); }},
        {"plain-hole",
         [&] { return played.holes() > before.holes() && best.holes() <= before.holes(); }},
        {"under-spawn", [&] { return played.highest(3, 6) > std::max(best.highest(3, 6), 15); }},
        {"burned",
         [&] {
             return played.cleared > best.cleared && played.cleared < 4 &&
                    played.holes() >= before.holes() &&
                    played.cellsOverHoles() >= before.cellsOverHoles();
         }},
        {"did-not-clear", [&] { return played.cleared == 0 && best.cleared > 0; }},
        {"buried-hole",
         [&] { return played.holes() > best.holes() && before.holes() > best.holes(); }},
        {"stacked-on-hole",
         [&, covers] {
             return played.cellsOverHoles() > best.cellsOverHoles() && anyColumn([&](int x) {
                        return before.holes(x) > 0 && covers(verdict.played.piece, x);
                    });
         }},
        {"not-ready", [&] { return !before.isReady() && best.isReady() && !played.isReady(); }},
        {"spoiled-readiness",
         [&] { return before.isReady() && best.isReady() && !played.isReady(); }},
        {"needs-long-piece",
         [&] {
             return anyColumn([&](int x) { return played.depth(x) >= 3 && best.depth(x) < 3; });
         }},
        {"no-place-for-next",
         [&] { return best.takesCleanly(state.next[0]) && !played.takesCleanly(state.next[0]); }},
        {"fits-fewer-pieces", [&] { return played.cleanPieces() < best.cleanPieces(); }},
        {"too-high",
         [&] {
             return played.highest() > std::max({before.highest(), best.highest(), 10});
         }},
        {"rougher", [&] { return played.roughness() > best.roughness(); }},
        {"deepened-gap",
         [&] {
             return anyColumn([&](int x) {
                 return played.depth(x) > std::max({before.depth(x), best.depth(x), 1});
             });
         }},
        {"high-centre",
         [&] { return played.highest(3, 6) > std::max(before.highest(3, 6), best.highest(3, 6)); }},
        {"low-left",
         [&] { return played.height(0) < std::min(best.height(0), played.highest(3, 6)); }},
        {"deeper-hole", [&] { return played.rowsOverHoles() > best.rowsOverHoles(); }},
        {"made-cliff", [&] { return played.steepest() >= 3; }},
        {"farther-from-tetris",
         [&] { return played.cellsInLowestRows() < best.cellsInLowestRows(); }},
        {"fewer-places",
         [&] {
             return std::ranges::any_of(tetrominoes, [&](Tetromino type) {
                 return played.cleanPlaces(type) < best.cleanPlaces(type);
             });
         }},
        {"not-ready-for-next",
         [&] { return state.next[0] == Tetromino::I && best.isReady() && !played.isReady(); }},
        {"missed-dig",
         [&] {
             return best.cleared > played.cleared &&
                    best.rowsOverHoles() < std::min(before.rowsOverHoles(), played.rowsOverHoles());
         }},
        {"missed-pair",
         [&] {
             const Cells yours = played.after(verdict.afterPlayed.line.at(0).piece);
             const Cells better = best.after(verdict.afterBest.line.at(0).piece);
             return best.cleared + better.cleared > played.cleared + yours.cleared ||
                    (better.isReady() && !yours.isReady());
         }},
        {"weaker-shape",
         [&] { return verdict.played.piece.cells() != verdict.best.piece.cells(); }}};
}
} // namespace

bool isBorneOut(const GameState& state, const Verdict& verdict, const Hand& hand)
{
    const Cells before(state, std::nullopt, hand);
    const Cells played(state, verdict.played.piece, hand);
    const Cells best(state, verdict.best.piece, hand);
    return claimsOf(state, verdict, before, played, best).at(verdict.finding->key)();
}
} // namespace sf::test
