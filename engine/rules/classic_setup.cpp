#include "rules/classic_setup.h"

#include "core/error.h"
#include "rules/cartridge.h"
#include "rules/menus.h"
#include "rules/rule_set.h"

namespace sf::classic {
namespace {
template <GameType Type>
constexpr SetupOption onlyIn(SetupOption option)
{
    option.applies = [](const Setup& setup) { return setup.classic.type == Type; };
    return option;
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
