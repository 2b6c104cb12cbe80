#pragma once

#include "core/game_state.h"

/// Classic's practice fields: a raised floor, side walls, a tower to tap over, or set-ups.
namespace sf::classic {
constexpr bool hasTower(const ClassicSetup& setup)
{
    return setup.type == GameType::A && setup.tower != Tower::None;
}

constexpr Routine routineOf(const ClassicSetup& setup)
{
    return setup.type == GameType::A && !hasTower(setup) ? setup.routine : Routine::None;
}

constexpr bool hasSetUps(const ClassicSetup& setup)
{
    return routineOf(setup) != Routine::None && routineOf(setup) != Routine::Charge;
}

constexpr bool hasPracticeField(const ClassicSetup& setup)
{
    return setup.type == GameType::A &&
           (setup.floor > 0 || setup.walls > 0 || hasTower(setup) || hasSetUps(setup));
}

/// The rows at the bottom that are full and are never cleared.
constexpr int floorOf(const ClassicSetup& setup)
{
    return setup.type == GameType::A && !hasTower(setup) && !hasSetUps(setup) ? setup.floor : 0;
}

/// Restores the solid parts of the field. With a tower, it also wipes what the player has placed.
void buildPracticeField(GameState& state);
/// A piece that the routine has a set-up for.
Tetromino drawForSetUp(GameState& state);
/// Replaces the board with a set-up for the piece that has just spawned. It is made when the piece
/// leaves no hole.
void buildSetUp(GameState& state);
} // namespace sf::classic
