#include "rules/modern/modern_setup.h"

#include "rules/modern/garbage.h"
#include "rules/rule_set.h"

namespace sf::modern {
namespace {
template <Goal Which>
bool isMode(const Setup& setup)
{
    return setup.modern.goal == Which;
}
} // namespace

std::span<const SetupOption> options()
{
    using Part = SetupOption::Part;
    static constexpr std::array<SetupOption::Choice, 7> goals{
        {{"marathon", "Marathon: 150 lines"},
         {"sprint", "Sprint: 40 lines against the clock"},
         {"ultra", "Ultra: two minutes"},
         {"endless", "Endless"},
         {"dig", "Dig race: clear the garbage"},
         {"sandbox", "Sandbox: no gravity and no end"},
         {"versus", "Versus the coach"}}};
    static constexpr std::array<SetupOption::Choice, 3> lengths{
        {{"10", "10 rows"}, {"18", "18 rows"}, {"100", "100 rows"}}};
    static constexpr std::array<SetupOption::Choice, 4> skills{
        {{"beginner", "Beginner: rarely attacks"},
         {"steady", "Steady: tetrises"},
         {"strong", "Strong: T-spins"},
         {"full", "Full strength"}}};
    static constexpr std::array<SetupOption::Choice, 2> rotations{
        {{"srs", "SRS, as in Jstris"}, {"srs+", "SRS+, as in TETR.IO"}}};
    static constexpr std::array<SetupOption::Choice, 2> matchRules{
        {{"guideline", "Guideline"}, {"league", "Tetra League"}}};
    static constexpr std::array all{
        SetupOption{.key = "goal",
                    .label = "Mode",
                    .kind = SetupOption::Kind::Choice,
                    .part = Part::Position,
                    .value = setupMember<&Setup::modern, &ModernSetup::goal>,
                    .choices = goals,
                    .isBasic = true},
        SetupOption{.key = "garbage",
                    .label = "Garbage",
                    .kind = SetupOption::Kind::Choice,
                    .value = setupMember<&Setup::modern, &ModernSetup::digLength>,
                    .choices = lengths,
                    .applies = isMode<Goal::Dig>,
                    .isBasic = true},
        SetupOption{
            .key = "matchRules",
            .label = "Attacks",
            .tip = "Tetra League adds all-spins, surge, the combo multiplier and the opener phase",
            .kind = SetupOption::Kind::Choice,
            .value = setupMember<&Setup::modern, &ModernSetup::matchRules>,
            .choices = matchRules,
            .applies = isMode<Goal::Versus>,
            .isBasic = true},
        SetupOption{.key = "skill",
                    .label = "Coach's skill",
                    .kind = SetupOption::Kind::Choice,
                    .value = setupMember<&Setup::modern, &ModernSetup::coachSkill>,
                    .choices = skills,
                    .applies = isMode<Goal::Versus>,
                    .isBasic = true},
        SetupOption{.key = "speed",
                    .label = "Coach's pieces a second",
                    .tip = "A beginner places about 0.5, and an expert 2.5",
                    .value = setupMember<&Setup::modern, &ModernSetup::coachSpeed>,
                    .low = 10,
                    .high = 240,
                    .applies = isMode<Goal::Versus>,
                    .isBasic = true,
                    .step = 6,
                    .perUnit = 60},
        SetupOption{.key = "firstTo",
                    .label = "Rounds to win",
                    .value = setupMember<&Setup::modern, &ModernSetup::firstTo>,
                    .low = 1,
                    .high = 15,
                    .applies = isMode<Goal::Versus>,
                    .isBasic = true},
        SetupOption{.key = "das",
                    .label = "DAS",
                    .tip = "How long a held direction waits before it repeats",
                    .part = Part::Handling,
                    .value = setupMember<&Setup::modern, &ModernSetup::dasTenths>,
                    .low = 10,
                    .high = 300,
                    .countsFrames = true,
                    .step = 5,
                    .perUnit = 10},
        SetupOption{.key = "arr",
                    .label = "ARR",
                    .tip = "The time between repeats",
                    .part = Part::Handling,
                    .value = setupMember<&Setup::modern, &ModernSetup::arrTenths>,
                    .high = 100,
                    .lowestLabel = "instant",
                    .countsFrames = true,
                    .step = 5,
                    .perUnit = 10},
        SetupOption{.key = "dasCut",
                    .label = "DAS cut",
                    .tip = "How long repeats pause after a rotation, and for a new piece",
                    .part = Part::Handling,
                    .value = setupMember<&Setup::modern, &ModernSetup::dasCut>,
                    .high = 20,
                    .lowestLabel = "none",
                    .countsFrames = true},
        SetupOption{.key = "instantDrop",
                    .label = "Instant soft drop",
                    .tip = "Down takes the piece to the stack at once, without locking it",
                    .kind = SetupOption::Kind::Switch,
                    .part = Part::Handling,
                    .value = {[](const Setup& setup) { return setup.modern.softDrop == 0 ? 1 : 0; },
                              [](Setup& setup, int on) {
                                  setup.modern.softDrop = on != 0 ? 0 : ModernSetup().softDrop;
                              }}},
        SetupOption{.key = "softDrop",
                    .label = "Soft drop, × gravity",
                    .tip = "How much faster the piece falls while Down is held",
                    .part = Part::Handling,
                    .value = setupMember<&Setup::modern, &ModernSetup::softDrop>,
                    .low = 1,
                    .high = 100,
                    .applies = [](const Setup& setup) { return setup.modern.softDrop > 0; }},
        SetupOption{.key = "rotation",
                    .label = "Kicks",
                    .tip = "In SRS+ the I kicks alike to both sides",
                    .kind = SetupOption::Kind::Choice,
                    .part = Part::Handling,
                    .value =
                        setupMember<&Setup::modern, &ModernSetup::rules, &ModernRules::rotation>,
                    .choices = rotations}};
    return all;
}

std::string modeName(const Setup& setup)
{
    constexpr std::array goals{"Marathon", "Sprint",  "Ultra", "Endless",
                               "Dig",      "Sandbox", "Versus"};
    const std::string name = std::string("Modern ") + goals[static_cast<int>(setup.modern.goal)];
    if (isMode<Goal::Versus>(setup) && setup.modern.matchRules == MatchRules::League)
        return "Modern League";
    return isMode<Goal::Dig>(setup) ? name + ' ' + std::to_string(garbage::raceLength(setup.modern))
                                    : name;
}

void validate(const Setup& setup)
{
    requireRange("DAS", setup.modern.dasTenths < 10 ? 0 : setup.modern.dasFrames(), 1, 30);
    requireRange("ARR", (setup.modern.arrTenths + 9) / 10, 0, 10);
    requireRange("the number of rounds to win", setup.modern.firstTo, 1, 15);
    requireRange("the soft-drop speed", setup.modern.softDrop, 0, 100);
    requireRange("the frames of the earlier rounds", setup.modern.earlier.frames, 0, maxFrames);
    requireRange("the DAS cut", setup.modern.dasCut, 0, 20);
    requireRange("the number of waiting attacks", setup.modern.rules.garbage.mostWaiting, 1,
                 std::ssize(Garbage().waiting));
    requireRange("the coach's pieces a minute", setup.modern.coachSpeed, 10, 240);
}

bool hasLevels(const Setup& setup)
{
    return isMode<Goal::Sprint>(setup) ? setup.revision < Revision::Third
                                       : setup.modern.goal <= Goal::Endless;
}
} // namespace sf::modern
