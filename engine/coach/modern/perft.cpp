#include "coach/modern/srs_flood.h"
#include "coach/modern/srs_search.h"

#include <cstring>

namespace sf {
namespace {
using LowPlane = flood::Plane;

Piece startOf(Tetromino type)
{
    return srs::spawned(type).moved(0, 1);
}

/// By type, turn and column, the cells of a piece whose anchor is two rows up.
const auto& cellPlanes()
{
    static const auto planes = [] {
        // Code without AVX2 would align a plane less strictly than the code that reads it expects.
        using Lanes = std::array<std::int16_t, flood::laneTotal>;
        std::array<std::array<std::array<Lanes, srs::columns + 1>, 4>, tetrominoCount> all{};
        for (const Tetromino type : tetrominoes)
            for (int turn = 0; turn < 4; ++turn)
                for (int x = -1; x < srs::columns; ++x)
                    for (const Point cell : shapeOf(ShapeSet::Srs, type, turn))
                        all[indexOf(type)][turn][x + 1][flood::firstLane + x + cell.x] |=
                            1 << (2 - cell.y);
        return all;
    }();
    return planes;
}

/// Counts the last two plies over a low stack, without leaving the vector registers.
template <Tetromino Last>
std::uint64_t countLastPlies(const Stack& stack, std::span<const Landing> landings, bool halfTurns)
{
    const LowPlane before = LowPlane::freeIn(stack);
    const auto& planes = cellPlanes()[indexOf(landings.front().piece.type)];
    std::uint64_t nodes = 0;
    for (const Landing& landing : landings) {
        const Piece piece = landing.piece;
        const int lift = srs::flipped(piece.y) - 2;
        LowPlane::Vector cells;
        std::memcpy(&cells, planes[piece.turn][piece.x + 1].data(), sizeof cells);
        LowPlane free = before.without({cells << std::max(lift, 0) >> std::max(-lift, 0)});
        if (!free.coversEveryRow()) {
            Stack cleared = stack;
            cleared.place(piece);
            free = LowPlane::freeIn(cleared);
        }
        flood::SrsFlood<Last> reach;
        reach.flood(free, halfTurns);
        reach.forEachTurn([&](int /*turn*/, const LowPlane& places) { nodes += places.count(); });
    }
    return nodes;
}

class Perft {
public:
    Perft(std::span<const Tetromino> queue, const ModernRules& rules, Instructions instructions,
          std::function<void(int, int)> progress)
        : m_queue(queue), m_rules(rules), m_instructions(instructions),
          m_progress(std::move(progress)), m_landings(queue.size())
    {}

    std::uint64_t count(const Stack& stack, std::size_t ply)
    {
        if (ply == m_queue.size())
            return 1;
        std::vector<Landing>& landings = m_landings[ply];
        findLandings(stack, startOf(m_queue[ply]), Gravity::Light, m_instructions, landings,
                     m_rules);
        if (ply + 1 == m_queue.size())
            return landings.size();
        std::uint64_t nodes = 0;
        if (ply + 2 == m_queue.size() && stack.height() <= flood::lowStack &&
            m_instructions == Instructions::Wide) {
            const auto tall =
                std::partition(landings.begin(), landings.end(), [](const Landing& landing) {
                    return srs::flipped(landing.piece.cells().front().y) < flood::lowStack;
                });
            if (tall != landings.begin())
                flood::withType(m_queue.back(), [&](auto type) {
                    nodes = runWideOnly([&] {
                        return countLastPlies<type()>(stack, {landings.begin(), tall},
                                                      m_rules.halfTurns);
                    });
                });
            landings.erase(landings.begin(), tall);
        }
        int done = 0;
        for (const Landing& landing : landings) {
            Stack after = stack;
            after.place(landing.piece);
            nodes += count(after, ply + 1);
            if (ply == 0 && m_progress)
                m_progress(++done, static_cast<int>(landings.size()));
        }
        return nodes;
    }

private:
    std::span<const Tetromino> m_queue;
    ModernRules m_rules;
    Instructions m_instructions;
    std::function<void(int, int)> m_progress;
    std::vector<std::vector<Landing>> m_landings; ///< By ply.
};
} // namespace

std::uint64_t perft(const Memory& board, std::span<const Tetromino> queue, const ModernRules& rules,
                    Instructions instructions, const std::function<void(int, int)>& progress)
{
    return Perft(queue, rules, instructions, progress).count(Stack::of(board), 0);
}
} // namespace sf
