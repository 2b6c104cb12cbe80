#include "coach/advice.h"

#include "coach/casual_advisor.h"
#include "coach/classic_advisor.h"
#include "coach/modern/modern_advisor.h"
#include "rules/rules.h"

namespace sf {
bool isSteerable(const GameState& state)
{
    return ruleSetOf(state.setup.rules).isSteerable(state);
}

std::unique_ptr<const Advisor> Coach::advisorFor(const Setup& setup) const
{
    if (setup.rules == Rules::Classic)
        return std::make_unique<ClassicAdvisor>(*m_network, m_settings);
    if (setup.rules == Rules::Modern)
        return std::make_unique<ModernAdvisor>(setup, m_settings);
    return std::make_unique<CasualAdvisor>();
}

int Coach::tapInterval(const Setup& setup) const
{
    return advisorFor(setup)->tapInterval(setup);
}

bool Coach::preparesSpawn(const Setup& setup) const
{
    return setup.rules == Rules::Classic && m_settings.technique == Technique::Das;
}

Advice Coach::advise(const GameState& from, const Question& asked) const
{
    GameState state = from;
    state.setup.drills = state.setup.drills.without(Drill::Dig); // Its next hole is not known yet.
    std::vector<Buttons> lead;
    while (!isSteerable(state) && !state.ended())
        step(state, lead.emplace_back(forcedButtons(state).value_or(Buttons())));
    if (asked.revealed)
        state.next[traitsOf(state.setup).previews - 1] = *asked.revealed;
    if (state.ended() || traitsOf(state.setup).hasPracticeField)
        return {};
    Question question = asked;
    if (state.tally.pieces != from.tally.pieces) {
        question.nextIsKnown =
            asked.nextIsKnown && (asked.coversSpawn || traitsOf(state.setup).previews > 1);
        question.coversSpawn = true;
        // The preview that the spawn brings has not been seen yet.
        question.previews =
            std::min(asked.previews, traitsOf(state.setup).previews - (asked.coversSpawn ? 0 : 1));
    }

    if (state.setup.drills.has(Drill::HiddenNext))
        question.nextIsKnown = false;
    Advice advice = advisorFor(state.setup)->advise(state, question);
    if (question.isCancelled())
        return {};
    if (!lead.empty())
        lead.back() |= advice.beforeSpawn;
    for (Suggestion& suggestion : advice.best) {
        suggestion.buttons.insert(suggestion.buttons.begin(), lead.begin(), lead.end());
        suggestion.manoeuvre = manoeuvreOf(state.memory, suggestion.placement.piece);
    }
    return advice;
}
} // namespace sf
