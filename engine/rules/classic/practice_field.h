#pragma once

#include "core/game_state.h"

/// Classic's practice fields: a raised floor, side walls, or a tower to tap over.
namespace sf::classic {
constexpr bool hasTower(const ClassicSetup& setup)
{
    return setup.type == GameType::A && setup.tower != Tower::None;
}

constexpr bool hasPracticeField(const ClassicSetup& setup)
{
    return setup.type == GameType::A && (setup.floor > 0 || setup.walls > 0 || hasTower(setup));
}

/// The rows at the bottom that are full and are never cleared.
constexpr int floorOf(const ClassicSetup& setup)
{
    return setup.type == GameType::A && !hasTower(setup) ? setup.floor : 0;
}

/// Restores the solid parts of the field. With a tower, it also wipes what the player has placed.
void buildPracticeField(GameState& state);
} // namespace sf::classic
