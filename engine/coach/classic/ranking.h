#pragma once

#include "coach/advisor.h"
#include "coach/classic/models.h"

namespace sf {
/// Values Classic candidates in points over par, and sorts them, best first. The best is found
/// without regard to the question. Then those that it asks about are measured against that one.
void rankCandidates(std::vector<Candidate>& candidates, const ClassicModel& model,
                    const SearchNode& root, const Question& question);
/// Puts those that the question wants listed in order again. The best stays first.
void sortListed(std::vector<Candidate>& candidates, const Question& question);

/// What `next` is worth beyond an average piece, at a glance over the candidates.
float luckOf(Tetromino next, std::span<const Candidate> candidates, const ClassicModel& model,
             const SearchNode& root);
/// The mean of values for the piece that follows `previous`, by the cartridge's odds.
float meanAfter(Tetromino previous, const ByPiece& values);
/// The best place by a short search, for lines that are only shown.
std::optional<Piece> quickChoice(Tetromino type, Tetromino next, const ClassicModel& model,
                                 const SearchNode& node);
/// Where a piece is best aimed while the one after it is not known.
std::optional<Piece> likeliestPlace(Tetromino type, const ClassicModel& model,
                                    const SearchNode& node);
} // namespace sf
