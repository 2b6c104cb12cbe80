#include "storage/progress.h"

#include <QObject>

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
    const FightFigures fight = game.fight.value_or(FightFigures());
    const bool isMatch = game.fight.has_value();
    switch (measure) {
    case Measure::WinRate:
        return when(game.hasWinner(), 100 * fight.wins);
    case Measure::AttackPerMinute:
        return when(isMatch, fight.attackPerMinute());
    case Measure::PiecesPerSecond:
        return when(isMatch, fight.piecesPerSecond());
    case Measure::AttackPerPiece:
        return when(isMatch, fight.attackPerPiece());
    case Measure::VersusScore:
        return when(isMatch, fight.versusScore());
    case Measure::GarbageCleared:
        return when(isMatch, fight.garbageCleared);
    case Measure::LongestChain:
        return when(isMatch, fight.longestChain);
    case Measure::Score:
        return when(!game.timed && !isMatch, game.score);
    case Measure::Time:
        return when(game.timed && game.end == GameEnd::Won, game.seconds);
    case Measure::Accuracy:
        return entry.accuracy;
    case Measure::TetrisRate:
        return isMatch ? std::nullopt : game.tetrisRate;
    case Measure::TransitionScore:
        return when(game.transitionScore.has_value(), game.transitionScore.value_or(0));
    case Measure::ExecutionErrors:
        return isMatch ? std::nullopt : inHundredPieces(entry.executionErrors);
    case Measure::FinesseFaults:
        break;
    }
    return inHundredPieces(game.finesseFaults);
}
} // namespace

std::vector<Track> tracksOf(std::span<const LibraryEntry> entries)
{
    std::vector<Track> tracks;
    std::map<std::pair<QString, int>, std::size_t> places;
    for (const LibraryEntry& entry : entries) {
        const Summary& game = entry.summary;
        if (!entry.isOwn || !game.startLevel || game.doubtful ||
            (!game.observed && (game.practice || !game.finished())))
            continue;
        const auto [place, isNew] =
            places.try_emplace({game.mode, *game.startLevel}, tracks.size());
        if (isNew)
            tracks.push_back({game.mode, *game.startLevel, {}});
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
} // namespace sf
