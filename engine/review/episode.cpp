#include "review/episode.h"

namespace sf {
std::vector<Episode> episodesOf(const Review& review)
{
    constexpr int widestGap = 4;
    constexpr int longestRun = 15;
    constexpr int dwarfs = 10;
    const bool isBeginner = review.isBeginners();
    std::vector<Episode> episodes;
    for (const Verdict& verdict : review.verdicts) {
        if (verdict.grade < Grade::Inaccuracy)
            continue;
        const bool teaches = isBeginner ? verdict.isPlainHole
                                        : verdict.isMistake() && verdict.stakes != Stakes::Lost;
        // Small things before it are not what began a mess, and nearly all of a beginner's game is
        // one run.
        const bool goesOn = !episodes.empty() &&
                            verdict.number - episodes.back().lastNumber <= widestGap &&
                            verdict.number - episodes.back().first.number < longestRun &&
                            (!teaches || (episodes.back().teaches && !isBeginner &&
                                          verdict.loss < dwarfs * episodes.back().cost));
        if (!goesOn)
            episodes.push_back({.first = verdict, .errors = 0, .teaches = teaches});
        Episode& episode = episodes.back();
        episode.lastNumber = verdict.number;
        episode.end = verdict.lock;
        episode.cost += verdict.loss;
        ++episode.errors;
    }
    return episodes;
}

const Episode* episodeAround(std::span<const Episode> episodes, int number)
{
    const auto found = std::ranges::lower_bound(episodes, number, {}, &Episode::lastNumber);
    return found != episodes.end() && found->first.number <= number ? &*found : nullptr;
}
} // namespace sf
