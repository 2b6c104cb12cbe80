#pragma once

#include "formats/fumen_games.h"

/// What an author does to a fumen's pages. Each throws `Error` if a fumen cannot hold the result.
namespace sf {
/// Changes one page. Later pages that only followed from it go on following from it.
void changePage(Fumen& pages, std::size_t index, const std::function<void(FumenPage&)>& change);
/// Writes the board, and any pieces or title that differ from `sceneOf`, into a page.
void storeScene(Fumen& pages, std::size_t index, const Scene& scene);
void insertPage(Fumen& pages, std::size_t index, const FumenPage& page);
/// The only page stays.
void removePage(Fumen& pages, std::size_t index);
/// Makes the page's piece one that lies on a board of `boardRows`, and must be clear of its cells.
void placePiece(FumenPage& page, Piece piece, int boardRows);
/// The comment as a quiz of these pieces, keeping what else it said.
QString quizFor(const Position& position, const QString& comment);
/// Flips the field, the garbage row and the piece, and the letters of a quiz.
void mirror(FumenPage& page);
} // namespace sf
