#pragma once

#include "insights/weaknesses.h"

/// Players made from the coach, each with one flaw over ordinary noise.
namespace sf::test {
enum class Flaw : std::uint8_t {
    None,
    LeftWall,
    NoAdjustments,
    BurnsBeforeI,
    DroughtPanic,
    NoCancelling,
    CoversGarbage,
    WastesT,
    BadRoute
};

struct PlantedPlayer {
    Discipline discipline = Discipline::Classic;
    Flaw flaw = Flaw::None;
    int flawPercent = 0; ///< Of its chances.
    int noisePercent =
        6; ///< Of the pieces go to one of the next best places, and a sixth as many are misdropped.
    int mostPieces = 250;
};

Game plantedGame(const PlantedPlayer& planted, std::uint64_t seed);
/// The moments of games with seeds from `firstSeed` on, as the library would keep them.
std::vector<std::vector<Occasion>> plantedOccasions(const PlantedPlayer& player, int games,
                                                    std::uint64_t firstSeed);
Diagnosis diagnosisOf(Discipline discipline, std::span<const std::vector<Occasion>> games);
} // namespace sf::test
