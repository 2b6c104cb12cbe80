#include "coach/advice.h"

#include "coach/casual/casual_advisor.h"
#include "coach/classic/classic_advisor.h"
#include "coach/classic/network.h"
#include "coach/modern/modern_advisor.h"
#include "history/timeline.h"

namespace sf {
bool isSteerable(const GameState& state)
{
    return ruleSetOf(state.setup.rules).isSteerable(state);
}

Hand handIn(const Setup& setup, const Hand& hand)
{
    return setup.rules == Rules::Classic ? hand.essentials() : Hand();
}

Question Question::about(const Position& position, int count)
{
    const auto previews =
        static_cast<int>(std::min<std::ptrdiff_t>(position.knownPreviews(), maxPreviews));
    return {.count = count, .nextIsKnown = previews > 0, .previews = previews};
}

std::unique_ptr<const Advisor> Coach::advisorFor(const Setup& setup) const
{
    if (setup.rules == Rules::Classic)
        return std::make_unique<ClassicAdvisor>(
            m_settings.network != nullptr ? *m_settings.network : Network::shipped(), m_settings);
    if (setup.rules == Rules::Modern)
        return std::make_unique<ModernAdvisor>(setup, m_settings);
    return std::make_unique<CasualAdvisor>();
}

bool Coach::preparesSpawn(const Setup& setup) const
{
    return handIn(setup, m_settings.hand).technique == Technique::Das;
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
    const bool spawns = state.tally.pieces != from.tally.pieces;
    if (spawns && !asked.revealed) {
        // The preview that the spawn brings has not been seen yet.
        question.previews =
            std::max(std::min(asked.previews, traitsOf(state.setup).shownPreviews - 1), 0);
        question.nextIsKnown = asked.nextIsKnown && question.previews > 0;
    }
    if (state.setup.drills.has(Drill::HiddenNext))
        question.nextIsKnown = false;
    Advice advice = advisorFor(state.setup)->advise(state, question);
    if (question.isCancelled())
        return {};
    for (Suggestion& suggestion : advice.best) {
        std::vector<Buttons>& buttons = suggestion.buttons;
        buttons.insert(buttons.begin(), lead.begin(), lead.end());
        // There is still time to press the direction for real.
        if (const std::size_t first = lead.size();
            spawns && first < buttons.size() && buttons[first].has(Button::Precharged)) {
            buttons[first] = buttons[first].without(Button::Precharged);
            buttons[first - 1] |= buttons[first] & sideways;
        }
        suggestion.manoeuvre = manoeuvreOf(state.memory, suggestion.placement.piece);
    }
    return advice;
}

std::optional<GameState> opponentAt(const Timeline& timeline, Frame frame)
{
    const Timeline* opponent = timeline.opponent();
    return opponent != nullptr ? std::optional(opponent->at(frame)) : std::nullopt;
}

} // namespace sf
