#pragma once

#include "formats/fumen/fumen_games.h"

/// What an author does to a fumen's pages. Each throws `Error` if a fumen cannot hold the result.
namespace sf {
/// Changes one page. Later pages that only followed from it go on following from it.
void changePage(Fumen& pages, std::size_t index, const std::function<void(FumenPage&)>& change);
/// Writes a scene into a page, so that `sceneOf` gives it back.
void storeScene(Fumen& pages, std::size_t index, const Scene& scene);
void insertPage(Fumen& pages, std::size_t index, const FumenPage& page);
/// The only page stays.
void removePage(Fumen& pages, std::size_t index);
/// Makes the page's piece one that lies on a board of `boardRows`, and must be clear of its cells.
void placePiece(FumenPage& page, Piece piece, int boardRows);
/// Makes the comment a quiz of these pieces, keeping what else it said.
void setQuiz(FumenPage& page, const Position& position);
/// Changes what the comment says, keeping any quiz, unless the text is a quiz itself.
void setNote(FumenPage& page, const QString& text);
/// The page that follows once this one's piece has locked, under the same rules.
FumenPage pageAfter(const FumenPage& page);
/// Flips the field, the garbage row and the piece, and the letters of a quiz.
void mirror(FumenPage& page);
} // namespace sf
