#include "rules/presets.h"

#include <array>

namespace sf {
namespace {
constexpr Setup modernGame(const ModernSetup& modern)
{
    return {.rules = Rules::Modern, .level = 1, .modern = modern};
}
} // namespace

Setup sandboxGame()
{
    return modernGame({.goal = Goal::Sandbox});
}

std::span<const GamePreset> commonModes()
{
    static constexpr std::array all{
        GamePreset{"Marathon", "The modern game. Fill rows to clear them, up to 150 lines.",
                   modernGame({})},
        GamePreset{"NES Classic", "The cartridge's game, frame for frame, from level 0.", {}},
        GamePreset{"NES level 18", "Where tournament games start.", {.level = 18}},
        GamePreset{"Sprint", "Clear 40 lines against the clock.",
                   modernGame({.goal = Goal::Sprint})},
        GamePreset{"Dig race", "Clear ten rows of garbage against the clock.",
                   modernGame({.goal = Goal::Dig})},
        GamePreset{"Ultra", "Score all that you can in two minutes.",
                   modernGame({.goal = Goal::Ultra})},
        GamePreset{"Versus", "Send garbage to the coach, and outlast it.",
                   modernGame({.goal = Goal::Versus})},
        GamePreset{"Tetra League", "Versus by TETR.IO's rules, first to three rounds.",
                   modernGame({.goal = Goal::Versus,
                               .coachSkill = CoachSkill::Steady,
                               .coachSpeed = 60,
                               .matchRules = MatchRules::League,
                               .firstTo = 3})}};
    return all;
}

} // namespace sf
