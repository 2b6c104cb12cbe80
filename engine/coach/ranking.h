#pragma once

#include "coach/advisor.h"
#include "coach/models.h"

namespace sf {
/// Values Classic candidates in points over par, and sorts them, best first. As many as the
/// question asks for are searched nearly as deep as the best.
void rankCandidates(std::vector<Candidate>& candidates, const ClassicModel& model,
                    const SearchNode& root, const Question& question);
} // namespace sf
