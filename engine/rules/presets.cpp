#include "rules/presets.h"

#include <array>

namespace sf {
namespace {
constexpr Setup modernGame(const ModernSetup& modern)
{
    return {.rules = Rules::Modern, .level = 1, .modern = modern};
}
} // namespace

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

std::span<const GamePreset> drills()
{
    static constexpr std::array all{
        GamePreset{"Tuck set-ups",
                   "Slide each piece under the overhang.",
                   {.level = 9, .classic = {.routine = Routine::Tucks}}},
        GamePreset{"Spin set-ups",
                   "Rotate each piece into its slot.",
                   {.level = 9, .classic = {.routine = Routine::Spins}}},
        GamePreset{"Random T-spins",
                   "Rotate each T into its slot.",
                   {.level = 9, .classic = {.routine = Routine::TSpins}}},
        GamePreset{"Keep the DAS charge",
                   "End each piece with DAS still charged.",
                   {.level = 18, .classic = {.routine = Routine::Charge}}},
        GamePreset{"Tap over a tower",
                   "Get each I over the tower.",
                   {.level = 18, .classic = {.tower = Tower::Left}}},
        GamePreset{"The transition",
                   "Start ten lines before level 19.",
                   {.level = 18, .drills = Drill::Transition}},
        GamePreset{"Long droughts",
                   "Every other I is thrown back.",
                   {.level = 18, .drills = Drill::Drought}},
        GamePreset{"Rising garbage",
                   "A row rises every eight pieces.",
                   {.level = 15, .drills = Drill::Dig}}};
    return all;
}
} // namespace sf
