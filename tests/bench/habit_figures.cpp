#include "bench/bench.h"
#include "insights/score_model.h"
#include "support/planted.h"

namespace sf::bench {
namespace {
using test::Flaw;

struct Plant {
    const char* name;
    test::PlantedPlayer player;
    const char* key; ///< The right finding's key begins with this.
};

/// Each player is 20 games drawn from one pool, because making and reviewing the games takes long.
void measurePlant(const Plant& plant, std::uint64_t firstSeed)
{
    constexpr int players = 100;
    constexpr int games = 20;
    const bool isNoise = plant.player.flaw == Flaw::None;
    auto pool = test::plantedOccasions(plant.player, isNoise ? 60 : 40, firstSeed);
    Random random{firstSeed};
    int right = 0;
    QMap<QString, int> others;
    for (int player = 0; player < players; ++player) {
        shuffleBy(pool, [&](int bound) { return random.below(bound); });
        const std::vector<Weakness> found =
            test::diagnosisOf(plant.player.discipline, std::span(pool).first(games)).weaknesses;
        const QString lead = found.empty() ? "none" : found.front().habit->key;
        ++(lead.startsWith(plant.key) ? right : others[lead]);
    }
    QString unit = "of 100";
    for (const auto [key, count] : others.asKeyValueRange())
        unit += QString(", %1 %2").arg(key).arg(count);
    report(QString(isNoise ? "Players with no finding: %1" : "Players whose flaw leads: %1")
               .arg(plant.name),
           right, unit);
}

/// Each game's score is foretold from the games before it.
void measureScoreModel()
{
    constexpr int gamesEach = 30;
    constexpr int fewest = 10;
    constexpr std::array noises{14, 18, 22, 26};
    std::vector<GameRecord> games(noises.size() * gamesEach);
    forEachInParallel(games.size(), coreCount(), [&](std::size_t index) {
        const Timeline game =
            test::plantedGame({.noisePercent = noises[index / gamesEach], .mostPieces = 900}, index)
                .timeline();
        games[index] = {.startLevel = 18,
                        .level = game.lastState().level,
                        .score = game.lastState().score,
                        .study = studyOf(game)};
        return true;
    });
    std::array<double, 2> errors{};
    int count = 0;
    for (std::size_t index = 0; index < games.size(); ++index) {
        const auto before = std::span(games).subspan(index - index % gamesEach, index % gamesEach);
        if (before.size() < fewest)
            continue;
        std::vector<double> scores;
        for (const GameRecord& game : before)
            scores.push_back(static_cast<double>(game.score));
        errors[0] +=
            std::abs(ScoreModel(before).scoreFrom(18) - static_cast<double>(games[index].score));
        errors[1] += std::abs(medianOf(scores) - static_cast<double>(games[index].score));
        ++count;
    }
    report("Mean error of the next score, by the rates a line", errors[0] / count, "points");
    report("Mean error of the next score, by the median", errors[1] / count, "points");
}
} // namespace

void measureHabits()
{
    using enum Discipline;
    constexpr int roundPieces = 110;
    const std::array plants{
        Plant{"races", {Race}, "none"},
        Plant{"one bad route", {Race, Flaw::BadRoute, 60}, "finesse-o-0-1"},
        Plant{"Classic", {Classic}, "none"},
        Plant{"hangs at the left wall", {Classic, Flaw::LeftWall, 8}, "left-wall"},
        Plant{"no adjustments", {Classic, Flaw::NoAdjustments, 100}, "adjustments"},
        Plant{"burns with an I next", {Classic, Flaw::BurnsBeforeI, 50}, "burn-before-i"},
        Plant{"panic in droughts", {Classic, Flaw::DroughtPanic, 35}, "droughts"},
        Plant{"matches", {.discipline = Match, .mostPieces = roundPieces}, "none"},
        Plant{"no cancelling", {Match, Flaw::NoCancelling, 60, 6, roundPieces}, "cancelling"},
        Plant{"covered garbage holes",
              {Match, Flaw::CoversGarbage, 25, 6, roundPieces},
              "covered-garbage"},
        Plant{"wasted Ts", {Match, Flaw::WastesT, 50, 6, roundPieces}, "wasted-t"}};
    for (std::uint64_t seed = 100'000; const Plant& plant : plants)
        measurePlant(plant, seed += 1000);
    measureScoreModel();
}
} // namespace sf::bench
