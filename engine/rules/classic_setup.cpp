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
    return std::string("Classic ") + (setup.classic.region == Region::Ntsc ? "NTSC" : "PAL") +
           (setup.classic.type == GameType::A ? " A-type" : " B-type");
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
