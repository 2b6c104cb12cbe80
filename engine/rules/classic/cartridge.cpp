#include "rules/classic/cartridge.h"

namespace sf::cartridge {
namespace {
constexpr std::array<Shape, 19> cellsById{{
    {{{-1, 0}, {0, 0}, {1, 0}, {0, -1}}}, {{{0, -1}, {0, 0}, {1, 0}, {0, 1}}},
    {{{-1, 0}, {0, 0}, {1, 0}, {0, 1}}},  {{{0, -1}, {-1, 0}, {0, 0}, {0, 1}}},
    {{{0, -1}, {0, 0}, {-1, 1}, {0, 1}}}, {{{-1, -1}, {-1, 0}, {0, 0}, {1, 0}}},
    {{{0, -1}, {1, -1}, {0, 0}, {0, 1}}}, {{{-1, 0}, {0, 0}, {1, 0}, {1, 1}}},
    {{{-1, 0}, {0, 0}, {0, 1}, {1, 1}}},  {{{1, -1}, {0, 0}, {1, 0}, {0, 1}}},
    {{{-1, 0}, {0, 0}, {-1, 1}, {0, 1}}}, {{{0, 0}, {1, 0}, {-1, 1}, {0, 1}}},
    {{{0, -1}, {0, 0}, {1, 0}, {1, 1}}},  {{{0, -1}, {0, 0}, {0, 1}, {1, 1}}},
    {{{-1, 0}, {0, 0}, {1, 0}, {-1, 1}}}, {{{-1, -1}, {0, -1}, {0, 0}, {0, 1}}},
    {{{1, -1}, {-1, 0}, {0, 0}, {1, 0}}}, {{{0, -2}, {0, -1}, {0, 0}, {0, 1}}},
    {{{-2, 0}, {-1, 0}, {0, 0}, {1, 0}}},
}};

constexpr bool derivedShapesAreTheCartridges()
{
    for (const Tetromino type : tetrominoes)
        for (int turn = 0; turn < 4; ++turn) {
            const Piece piece = Piece::at(type, ShapeSet::Cartridge, turn, {});
            if (!sameCells(piece.cells(), cellsById[orientationId(piece)]))
                return false;
        }
    return true;
}

static_assert(derivedShapesAreTheCartridges());

bool needsSecondRoll(int roll, int lastId)
{
    return roll == tetrominoCount || spawnIds[roll] == lastId;
}

int rollWith(std::uint16_t& rng, ClassicVariables& classic)
{
    const int roll = ((rng >> 8) + ++classic.count) % 8;
    if (!needsSecondRoll(roll, classic.last))
        return roll;
    stepRng(rng);
    return ((rng >> 8) % 8 + classic.last) % tetrominoCount;
}

int roll(GameState& state)
{
    ClassicVariables& classic = state.classic;
    if (state.setup.classic.dealer == Dealer::Cartridge)
        return rollWith(classic.rng, classic);
    if (state.setup.classic.dealer == Dealer::Sequence) {
        const auto fifthDigit = static_cast<int>(state.setup.seed >> 4 & 15);
        stepRng(classic.sequenceRng, (fifthDigit == 0 ? 16 : fifthDigit) + 3);
        return rollWith(classic.sequenceRng, classic);
    }
    const auto bits = static_cast<int>(state.random.next() & 63);
    return needsSecondRoll(bits & 7, classic.last) ? ((bits >> 3) + classic.last) % tetrominoCount
                                                   : bits & 7;
}
} // namespace

Tetromino pick(GameState& state)
{
    const int index = roll(state);
    state.classic.last = spawnIds[index];
    return tetrominoes[index];
}

void fillBTypeRows(GameState& state)
{
    constexpr unsigned fillingRolls = 1 << 1 | 1 << 3 | 1 << 4 | 1 << 5;
    constexpr std::array<int, 6> emptyRows{20, 17, 15, 12, 10, 8};
    std::uint16_t& rng = state.classic.rng;
    for (int y = 8; y < rows; ++y) {
        stepRng(rng);
        for (int x = columns - 1; x >= 0; --x) {
            stepRng(rng);
            if ((fillingRolls >> (rng >> 8) % 8 & 1) != 0)
                state.memory[{x, y}] = garbageCell;
        }
        state.memory[{drawDigit(rng), y}] = emptyCell;
    }
    // One cell too many, as on the cartridge.
    std::fill_n(state.memory.bytes().begin(), columns * emptyRows[state.setup.classic.height] + 1,
                emptyCell);
}
} // namespace sf::cartridge
