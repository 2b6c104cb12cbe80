#pragma once

#include "formats/fumen/fumen_page.h"
#include "formats/position/position_text.h"
#include "history/timeline.h"

/// Between fumen pages and the game's own positions.
namespace sf {
/// The piece that covers these cells, whose y runs upwards.
std::optional<FumenPiece> fumenPieceOn(const Shape& cells, Tetromino type);
/// Rule sets turn their pieces differently, so the match is by cells.
std::optional<FumenPiece> fumenPieceOf(Piece piece, int boardRows);
/// A page as a position, under Modern's rules unless its details say otherwise. Its pieces are its
/// quiz's, or else those that the pages place.
Scene sceneOf(const Fumen& pages, std::size_t index);
/// One page, with the pieces as a quiz. Throws `Error` if the board is not a fumen's shape.
Fumen fumenOf(const Scene& scene);
/// One page for each piece that was placed. Throws `Error`.
Fumen fumenOf(const Timeline& timeline);
} // namespace sf
