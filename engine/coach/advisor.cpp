#include "coach/advisor.h"

namespace sf {
void addPlayed(std::vector<Candidate>& candidates, const Placement& played, Tetromino following)
{
    const auto same = std::ranges::find_if(candidates, [&](const Candidate& c) {
        return c.placement.usesHold == played.usesHold &&
               c.placement.piece.cells() == played.piece.cells();
    });
    if (same != candidates.end())
        same->isPlayed = true;
    else
        candidates.push_back({played, std::nullopt, following, true});
}

Advice adviceFrom(std::span<const Candidate> candidates, const Question& question,
                  const std::function<std::vector<Buttons>(std::size_t)>& buttonsFor)
{
    Advice advice;
    for (const Candidate& candidate : candidates) {
        if (candidate.isPlayed)
            advice.playedValue = candidate.value;
        if (candidate.choice && std::ssize(advice.best) < question.count)
            advice.best.push_back(
                {candidate.placement, candidate.value, buttonsFor(*candidate.choice)});
    }
    return advice;
}
} // namespace sf
