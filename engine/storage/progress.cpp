#include "storage/progress.h"

#include <map>
#include <numeric>

namespace sf {
namespace {
std::optional<double> measured(const LibraryEntry& entry, Measure measure)
{
    const Summary& game = entry.summary;
    const auto when = [](bool applies, auto value) {
        return applies ? std::optional(static_cast<double>(value)) : std::nullopt;
    };
    const auto inHundredPieces = [&](std::optional<int> count) {
        return when(count.has_value(),
                    100.0 * count.value_or(0) / std::max(game.placements.value_or(game.pieces), 1));
    };
    switch (measure) {
    case Measure::Score:
        return when(!game.timed, game.score);
    case Measure::Time:
        return when(game.timed && game.end == "won", game.seconds);
    case Measure::Accuracy:
        return entry.accuracy;
    case Measure::TetrisRate:
        return game.tetrisRate;
    case Measure::TransitionScore:
        return when(game.transitionScore.has_value(), game.transitionScore.value_or(0));
    case Measure::ExecutionErrors:
        return inHundredPieces(entry.executionErrors);
    case Measure::FinesseFaults:
        break;
    }
    return inHundredPieces(game.finesseFaults);
}
} // namespace

std::vector<Track> tracksOf(std::span<const LibraryEntry> entries)
{
    std::vector<Track> tracks;
    std::map<std::tuple<QString, int, QString>, std::size_t> places;
    for (const LibraryEntry& entry : entries) {
        const Summary& game = entry.summary;
        if (!game.startLevel || game.doubtful ||
            (!game.observed && (game.practice || !game.finished())))
            continue;
        const auto [place, isNew] =
            places.try_emplace({game.mode, *game.startLevel, game.source}, tracks.size());
        if (isNew)
            tracks.push_back({game.mode, *game.startLevel, game.source, {}});
        tracks[place->second].games.push_back(&entry);
    }
    for (Track& track : tracks)
        std::ranges::reverse(track.games);
    return tracks;
}

std::vector<double> rollingAverages(const Track& track, Measure measure)
{
    std::vector<double> values;
    std::vector<double> averages;
    for (const LibraryEntry* game : track.games)
        if (const std::optional<double> value = measured(*game, measure)) {
            values.push_back(*value);
            const std::span<const double> latest =
                std::span(values).last(std::min(values.size(), averagedGames));
            averages.push_back(std::accumulate(latest.begin(), latest.end(), 0.0) /
                               static_cast<double>(latest.size()));
        }
    return averages;
}

std::vector<MistakeCost> costliestMistakes(std::span<const Review> reviews)
{
    std::map<QString, MistakeCost> kinds;
    int games = 0;
    for (const Review& review : reviews) {
        double total = 0;
        for (const Verdict& verdict : review.verdicts)
            total += verdict.isMistake() ? verdict.loss : 0;
        games += total > 0 ? 1 : 0;
        for (const Verdict& verdict : review.verdicts)
            if (verdict.isMistake() && total > 0) {
                MistakeCost& cost = kinds[kindOf(verdict)];
                ++cost.count;
                cost.share += verdict.loss / total;
            }
    }
    std::vector<MistakeCost> costs;
    costs.reserve(kinds.size());
    for (const auto& [kind, cost] : kinds)
        costs.push_back({kind, cost.count, cost.share / games});
    std::ranges::stable_sort(costs, std::greater(), &MistakeCost::share);
    return costs;
}
} // namespace sf
