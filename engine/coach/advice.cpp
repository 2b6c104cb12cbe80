#include "coach/advice.h"

#include "coach/classic_advisor.h"
#include "coach/survival_advisors.h"
#include "rules/rules.h"

namespace sf {
namespace {
std::vector<Candidate> candidatesOf(const Choices& choices, const GameState& state,
                                    const Question& question)
{
    const auto following = [&](const Placement& placement) {
        return !question.nextIsKnown
                   ? Tetromino::None
                   : state.next[placement.usesHold && state.hold == Tetromino::None ? 1 : 0];
    };
    std::vector<Candidate> candidates;
    for (const Placement& placement : choices.placements())
        candidates.push_back({placement, candidates.size(), following(placement)});
    if (!question.played)
        return candidates;
    const Placement played = *question.played;
    const auto same = std::ranges::find_if(candidates, [&](const Candidate& c) {
        return c.placement.usesHold == played.usesHold &&
               c.placement.piece.cells() == played.piece.cells();
    });
    if (same != candidates.end())
        same->isPlayed = true;
    else
        candidates.push_back({played, std::nullopt, following(played), true});
    return candidates;
}
} // namespace

bool isSteerable(const GameState& state)
{
    return ruleSetOf(state.setup.rules).isSteerable(state);
}

std::unique_ptr<const Advisor> Coach::advisorFor(const Setup& setup) const
{
    if (setup.rules == Rules::Classic)
        return std::make_unique<ClassicAdvisor>(*m_network, m_settings);
    if (setup.rules == Rules::Modern)
        return std::make_unique<ModernAdvisor>();
    return std::make_unique<CasualAdvisor>();
}

int Coach::tapInterval(const Setup& setup) const
{
    return advisorFor(setup)->tapInterval(setup);
}

Advice Coach::advise(const GameState& from, const Question& asked) const
{
    GameState state = from;
    state.setup.drills = state.setup.drills.without(Drill::Dig); // Its next hole is not known yet.
    std::vector<Buttons> lead;
    while (!isSteerable(state) && !state.ended())
        step(state, lead.emplace_back(forcedButtons(state).value_or(Buttons())));
    if (state.ended())
        return {};
    Question question = asked;
    if (state.tally.pieces != from.tally.pieces && traitsOf(state.setup).previews == 1)
        question.nextIsKnown = false;

    const std::unique_ptr<const Advisor> advisor = advisorFor(state.setup);
    const Choices choices(state, advisor->tapInterval(state.setup));
    std::vector<Candidate> candidates = candidatesOf(choices, state, question);
    if (candidates.empty())
        return {};
    advisor->rank(candidates, state, question);
    if (question.isCancelled())
        return {};
    Advice advice{.unit = advisor->unit()};
    for (const Candidate& candidate : candidates) {
        if (candidate.isPlayed)
            advice.playedValue = candidate.value;
        if (!candidate.choice || std::ssize(advice.best) == question.count)
            continue;
        advice.best.push_back({candidate.placement, candidate.value, lead});
        std::ranges::copy(choices.buttonsFor(*candidate.choice),
                          std::back_inserter(advice.best.back().buttons));
    }
    return advice;
}
} // namespace sf
