#include "rules/classic/classic_setup.h"

#include "core/error.h"
#include "rules/classic/cartridge.h"
#include "rules/classic/menus.h"
#include "rules/classic/practice_field.h"
#include "rules/rule_set.h"

namespace sf::classic {
namespace {
template <GameType Type>
constexpr SetupOption onlyIn(SetupOption option)
{
    option.applies = [](const Setup& setup) { return setup.classic.type == Type; };
    return option;
}

bool isOpenField(const Setup& setup)
{
    return setup.classic.type == GameType::A && setup.classic.tower == Tower::None &&
           !hasSetUps(setup.classic);
}
} // namespace

std::span<const SetupOption> options()
{
    using Kind = SetupOption::Kind;
    using Part = SetupOption::Part;
    static constexpr std::array<SetupOption::Choice, 2> regions{
        {{"ntsc", "NTSC: 60 frames a second"}, {"pal", "PAL: 50 frames a second"}}};
    static constexpr std::array<SetupOption::Choice, 2> types{
        {{"a", "A-type: endless"}, {"b", "B-type: 25 lines"}}};
    static constexpr std::array<SetupOption::Choice, 3> towers{
        {{"none", "None"}, {"left", "At the left wall"}, {"right", "At the right wall"}}};
    static constexpr std::array<SetupOption::Choice, 5> routines{
        {{"none", "None"},
         {"tucks", "Tuck set-ups"},
         {"spins", "Spin set-ups"},
         {"t-spins", "Random T-spins"},
         {"charge", "Keep the DAS charge"}}};
    static constexpr std::array all{
        SetupOption{.key = "region",
                    .label = "Region",
                    .kind = Kind::Choice,
                    .part = Part::Position,
                    .value = setupMember<&Setup::classic, &ClassicSetup::region>,
                    .choices = regions},
        SetupOption{.key = "type",
                    .label = "Type",
                    .kind = Kind::Choice,
                    .part = Part::Position,
                    .value = setupMember<&Setup::classic, &ClassicSetup::type>,
                    .choices = types},
        onlyIn<GameType::B>({.key = "height",
                             .label = "Height",
                             .tip = "How much garbage the board starts with",
                             .value = setupMember<&Setup::classic, &ClassicSetup::height>,
                             .high = 5}),
        onlyIn<GameType::A>(
            {.key = "doubleFrom",
             .label = "Double speed from",
             .tip = "The level from which pieces fall two rows a frame; 39 in tournaments",
             .value = setupMember<&Setup::classic, &ClassicSetup::doubleFrom>,
             .high = 255,
             .lowestLabel = "never"}),
        onlyIn<GameType::A>({.key = "lineCap",
                             .label = "Line cap",
                             .tip = "The game ends at this many lines",
                             .value = setupMember<&Setup::classic, &ClassicSetup::lineCap>,
                             .high = 9990,
                             .lowestLabel = "none"}),
        SetupOption{.key = "capped",
                    .label = "Cap the score at 999,999",
                    .tip = "As the cartridge does",
                    .kind = Kind::Switch,
                    .value = setupMember<&Setup::classic, &ClassicSetup::capped>},
        onlyIn<GameType::A>(
            {.key = "pace",
             .label = "Pace towards",
             .tip = "Shows how far you are ahead of this score at 230 lines, or behind it",
             .value = setupMember<&Setup::classic, &ClassicSetup::paceTarget>,
             .high = 2000,
             .lowestLabel = "no target",
             .suffix = "k points",
             .step = 50}),
        SetupOption{.key = "floor",
                    .label = "Raise the floor by",
                    .tip = "These rows are solid, and never clear",
                    .part = Part::Practice,
                    .value = setupMember<&Setup::classic, &ClassicSetup::floor>,
                    .high = 12,
                    .lowestLabel = "no rows",
                    .applies = isOpenField},
        SetupOption{.key = "walls",
                    .label = "Narrow the field by",
                    .tip = "These columns are solid",
                    .part = Part::Practice,
                    .value = setupMember<&Setup::classic, &ClassicSetup::walls>,
                    .high = 6,
                    .lowestLabel = "no columns",
                    .applies = isOpenField},
        onlyIn<GameType::A>(
            {.key = "tower",
             .label = "Tap over a tower",
             .tip = "Every piece is an I, which has to get over the tower for a tetris",
             .kind = Kind::Choice,
             .part = Part::Practice,
             .value = setupMember<&Setup::classic, &ClassicSetup::tower>,
             .choices = towers}),
        SetupOption{.key = "towerHeight",
                    .label = "Tower's height",
                    .part = Part::Practice,
                    .value = setupMember<&Setup::classic, &ClassicSetup::towerHeight>,
                    .low = 4,
                    .high = 16,
                    .applies = [](const Setup& setup) { return hasTower(setup.classic); }},
        SetupOption{.key = "routine",
                    .label = "Drill",
                    .tip = "Counts how many pieces succeed",
                    .kind = Kind::Choice,
                    .part = Part::Practice,
                    .value = setupMember<&Setup::classic, &ClassicSetup::routine>,
                    .choices = routines,
                    .applies =
                        [](const Setup& setup) {
                            return setup.classic.type == GameType::A && !hasTower(setup.classic);
                        }},
        drillOption<Drill::HiddenNext>("hidden-next", "Hide the next box",
                                       "As Select does on the cartridge"),
        onlyIn<GameType::A>(drillOption<Drill::Transition>(
            "transition", "Start ten lines before the transition",
            "Lines and level are set just short of the next rise in speed"))};
    return all;
}

std::string modeName(const Setup& setup)
{
    const ClassicSetup& classic = setup.classic;
    std::string name = classic.region == Region::Ntsc ? "Classic NTSC" : "Classic PAL";
    if (classic.type == GameType::B)
        return name + " B-type";
    name += " A-type";
    if (classic.doubleFrom > 0)
        name += ", double from " + std::to_string(classic.doubleFrom);
    if (classic.lineCap > 0)
        name += ", " + std::to_string(classic.lineCap) + " lines";
    return name;
}

void validate(const Setup& setup)
{
    requireRange("the height", setup.classic.height, 0, 5);
    requireRange("the first frame", setup.classic.entry.frame, 1, maxFrames);
    requireRange("the floor", setup.classic.floor, 0, 12);
    requireRange("the walls", setup.classic.walls, 0, 6);
    requireRange("the tower's height", setup.classic.towerHeight, 4, 16);
    requireRange("the pace's target", setup.classic.paceTarget, 0, 2000);
    requireRange("the clock", setup.classic.entry.clock, 0, 3);
    requireRange("the generator", setup.classic.entry.rng, 2, 0xffff);
    if (setup.classic.dealer != Dealer::Sequence)
        return;
    if (setup.seed > 0xffffff)
        throw Error("a fixed-sequence seed has six hex digits");
    if (cartridge::jams(setup.seed >> 8))
        throw Error("a seed that starts 0000 or 0001 jams the generator");
}

std::vector<Buttons> prepare(Setup& setup)
{
    ClassicSetup& classic = setup.classic;
    if (classic.region == Region::Ntsc && classic.dealer == Dealer::Cartridge && setup.level < 20) {
        std::vector<Buttons> path = pathThroughMenus(setup);
        classic.entry = runMenus(path).value_or(setup).classic.entry;
        return path;
    }
    Random random{setup.seed};
    classic.entry.rng = 2 + random.below(0xfffe);
    classic.entry.clock = random.below(4);
    return {};
}
} // namespace sf::classic
