#include "rules/modern_setup.h"

namespace sf::modern {
std::span<const SetupOption> options()
{
    using Part = SetupOption::Part;
    static constexpr std::array<SetupOption::Choice, 4> goals{
        {{"marathon", "Marathon: 150 lines"},
         {"sprint", "Sprint: 40 lines against the clock"},
         {"ultra", "Ultra: two minutes"},
         {"endless", "Endless"}}};
    static constexpr std::array all{
        SetupOption{.key = "goal",
                    .label = "Mode",
                    .kind = SetupOption::Kind::Choice,
                    .part = Part::Position,
                    .value = setupMember<&Setup::modern, &ModernSetup::goal>,
                    .choices = goals},
        SetupOption{.key = "das",
                    .label = "DAS, in frames",
                    .tip = "How long a held direction waits before it repeats",
                    .part = Part::Handling,
                    .value = setupMember<&Setup::modern, &ModernSetup::das>,
                    .low = 1,
                    .high = 30},
        SetupOption{.key = "arr",
                    .label = "ARR, in frames",
                    .tip = "The time between repeats",
                    .part = Part::Handling,
                    .value = setupMember<&Setup::modern, &ModernSetup::arr>,
                    .high = 10,
                    .lowestLabel = "0: instant"},
        SetupOption{.key = "softDrop",
                    .label = "Soft drop, × gravity",
                    .tip = "How much faster the piece falls while Down is held",
                    .part = Part::Handling,
                    .value = setupMember<&Setup::modern, &ModernSetup::softDrop>,
                    .high = 100,
                    .lowestLabel = "instant"}};
    return all;
}

std::string modeName(const Setup& setup)
{
    constexpr std::array goals{"Marathon", "Sprint", "Ultra", "Endless"};
    return std::string("Modern ") + goals[static_cast<int>(setup.modern.goal)];
}
} // namespace sf::modern
