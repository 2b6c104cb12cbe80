#include "rules/options.h"

#include "rules/rules.h"

namespace sf {
namespace {
SetupOption digOption()
{
    SetupOption option = drillOption<Drill::Dig>("dig", "Dig through rising garbage",
                                                 "A row rises every eight pieces");
    option.applies = [](const Setup& setup) { return !traitsOf(setup).hasPracticeField; };
    return option;
}
} // namespace

std::vector<SetupOption> optionsOf(const Setup& setup)
{
    const Traits traits = traitsOf(setup);
    const std::span<const SetupOption> own = ruleSetOf(setup.rules).options();
    std::vector<SetupOption> options(own.begin(), own.end());
    // Choices decide what kind of game it is, so they come before the level.
    options.insert(std::ranges::find_if(options,
                                        [](const SetupOption& option) {
                                            return option.kind != SetupOption::Kind::Choice;
                                        }),
                   {.key = "level",
                    .label = "Start level",
                    .tip = "Higher levels are faster and score more",
                    .value = {[](const Setup& chosen) { return int{chosen.level}; },
                              [](Setup& chosen, int level) { chosen.level = level; }},
                    .low = traits.minLevel,
                    .high = traits.maxStartLevel,
                    .isBasic = true});
    options.insert(
        options.end(),
        {drillOption<Drill::FixedLevel>("fixed-level", "Stay on one level",
                                        "The level never rises"),
         drillOption<Drill::Drought>("drought", "Long droughts", "Every other I is thrown back"),
         digOption(),
         drillOption<Drill::Invisible>("invisible", "Invisible stack",
                                       "The stack shows only when the game is over")});
    return options;
}

Setup withRules(Setup setup, Rules rules)
{
    setup.rules = rules;
    const Traits traits = traitsOf(setup);
    setup.level = std::clamp<int>(setup.level, traits.minLevel, traits.maxStartLevel);
    return setup;
}

Setup withoutIdleOptions(Setup setup)
{
    const Setup chosen = setup;
    setup.drills = {};
    for (const SetupOption& option : optionsOf(chosen))
        if (option.part == SetupOption::Part::Practice)
            option.value.write(setup, option.value.read(option.applies(chosen) ? chosen : Setup()));
    return setup;
}

bool usesPractice(const Setup& setup)
{
    return !setup.drills.empty() || traitsOf(setup).hasPracticeField ||
           traitsOf(setup).counters.has(Counter::Charge);
}

Setup forPosition(const Setup& setup, int level)
{
    Setup plain = openEnded(setup.rules);
    for (const SetupOption& option : ruleSetOf(setup.rules).options())
        if (option.part == SetupOption::Part::Position)
            option.value.write(plain, option.value.read(setup));
    if (ruleSetOf(plain.rules).opponentOf(plain))
        ruleSetOf(plain.rules).removeGoal(plain);
    plain.level = std::clamp(level, traitsOf(plain).minLevel, traitsOf(plain).maxStartLevel);
    return plain;
}

Setup withChoicesOf(const Setup& preset, const Setup& player)
{
    Setup setup = preset;
    const ModernSetup& kept = player.modern;
    setup.modern = withHandlingOf(withRules(preset, Rules::Modern), player).modern;
    setup.modern.coachSkill = kept.coachSkill;
    setup.modern.coachSpeed = kept.coachSpeed;
    setup.classic.region = player.classic.region;
    return setup;
}

Setup withOpponentOf(const Setup& preset, Setup setup)
{
    if (preset.modern.matchRules == MatchRules::League) {
        setup.modern.coachSkill = preset.modern.coachSkill;
        setup.modern.coachSpeed = preset.modern.coachSpeed;
    }
    return setup;
}

Setup withHandlingOf(Setup setup, const Setup& player)
{
    for (const SetupOption& option : ruleSetOf(setup.rules).options())
        if (option.part == SetupOption::Part::Handling)
            option.value.write(setup, option.value.read(player));
    return setup;
}

RoundScore roundScoreOf(const GameState& state)
{
    const ModernSetup& match = state.setup.modern;
    return {match.roundsWon + (state.phase == Phase::Won ? 1 : 0),
            match.roundsLost + (state.phase == Phase::Over ? 1 : 0), match.firstTo};
}

std::uint32_t matchIdOf(const Setup& setup)
{
    const std::uint32_t id = setup.modern.earlier.match;
    return id != 0 ? id : static_cast<std::uint32_t>(setup.seed) | 1;
}

Setup setupAfter(const GameState& last, int opponentsAttack)
{
    Setup setup = last.setup;
    const RoundScore score = roundScoreOf(last);
    const bool goesOn = traitsOf(setup).isMatch && !score.isDecided();
    setup.modern.roundsWon = goesOn ? score.won : 0;
    setup.modern.roundsLost = goesOn ? score.lost : 0;
    EarlierRounds& earlier = setup.modern.earlier;
    earlier =
        goesOn ? earlier.with(last.frame, last.tally.attack, opponentsAttack) : EarlierRounds();
    earlier.match = goesOn ? matchIdOf(last.setup) : 0;
    return setup;
}

Setup firstGame()
{
    return withRules({}, Rules::Modern);
}

Setup handlingTrial(const Setup& player)
{
    return withHandlingOf({.rules = Rules::Modern, .level = 1, .modern = {.goal = Goal::Sandbox}},
                          player);
}

Setup openEnded(Rules rules)
{
    Setup setup = withRules({}, rules);
    ruleSetOf(rules).removeGoal(setup);
    return setup;
}
} // namespace sf
