#include "rules/picture.h"

#include "rules/rules.h"

namespace sf {
namespace {
Picture framed(const Memory& memory, int hiddenRows, int firstRow)
{
    Picture picture{.columns = memory.columns(),
                    .rows = memory.rows() - firstRow,
                    .firstRow = firstRow,
                    .skyRows = hiddenRows - firstRow};
    for (int y = firstRow; y < memory.rows(); ++y)
        for (int x = 0; x < memory.columns(); ++x)
            picture[{x, y}].cell = memory[{x, y}];
    return picture;
}

int spawnRow(int hiddenRows)
{
    return std::max(hiddenRows - 2, 0);
}

/// With room for the falling piece, in any turn, wherever it is.
int firstRowOf(const GameState& state, int hiddenRows)
{
    const int usual =
        spawnRow(hiddenRows) - (state.setup.modern.rules.headroom == Headroom::Extra ? 2 : 0);
    const bool showsPiece = state.tally.pieces > state.tally.locks;
    return std::max(showsPiece ? std::min(usual, state.piece.cells().front().y) : usual, 0);
}

void drawPiece(Picture& picture, Piece piece, Tile::Look look)
{
    for (const Point cell : piece.cells())
        if (picture.contains(cell))
            picture[cell] = {cellOf(piece.type), look};
}

template <typename Visit>
void forEachRemovedRow(const GameState& state, Visit visit)
{
    for (int y = state.memory.rows() - 1; y >= 0; --y)
        if ((state.feat.rows >> y & 1) != 0)
            visit(y);
}

/// The cartridge removes rows first and shows them vanishing afterwards.
Picture pictureOfVanishingRows(const GameState& state)
{
    Memory before = state.memory;
    forEachRemovedRow(state, [&](int y) { before.insertRow(y); });
    Picture picture = framed(before, 0, 0);
    const int columnsEachSide =
        state.phase == Phase::Check ? picture.columns / 2 : state.classic.flash;
    forEachRemovedRow(state, [&](int y) {
        for (int x = 0; x < columnsEachSide; ++x)
            picture[{x, y}] =
                picture[{picture.columns - 1 - x, y}] = {garbageCell, Tile::Look::Clearing};
    });
    return picture;
}

void drawGlow(Picture& picture, const GameState& state)
{
    const int glow = maxGlow - (state.frame - state.feat.frame) / 2;
    if (state.feat.frame == 0 || glow <= 0 || state.ended())
        return;
    forEachRemovedRow(state, [&](int y) {
        for (int x = 0; x < picture.columns && y >= picture.firstRow; ++x)
            picture[{x, y}].glow = glow;
    });
}
} // namespace

Picture pictureOf(const Memory& memory, int hiddenRows)
{
    return framed(memory, hiddenRows, std::min(spawnRow(hiddenRows), memory.topRow()));
}

Picture pictureOf(const GameState& state, bool revealed)
{
    const int hiddenRows = traitsOf(state.setup).hiddenRows;
    const bool vanishing = state.phase == Phase::Check || state.phase == Phase::Clear;
    Picture picture = vanishing ? pictureOfVanishingRows(state)
                                : framed(state.memory, hiddenRows, firstRowOf(state, hiddenRows));
    const bool invisible = state.setup.drills.has(Drill::Invisible) && !state.ended() && !revealed;
    if (invisible)
        std::ranges::replace(picture.tiles, Tile::Look::Solid, Tile(), &Tile::look);
    drawGlow(picture, state);

    if (state.phase == Phase::Fall && !invisible)
        drawPiece(picture, state.memory.dropped(state.piece), Tile::Look::Ghost);
    if (state.tally.pieces > state.tally.locks)
        drawPiece(picture, state.piece, Tile::Look::Solid);
    return picture;
}
} // namespace sf
