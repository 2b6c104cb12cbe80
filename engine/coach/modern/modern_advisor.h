#pragma once

#include "coach/advisor.h"
#include "coach/modern/judges.h"

namespace sf {
/// Plays Modern for what the mode rewards, with the hold, the previews and what is left in the bag.
class ModernAdvisor final : public Advisor {
public:
    ModernAdvisor(const Setup& setup, const CoachSettings& settings)
        : m_goal(setup.modern.goal), m_settings(settings)
    {}

    ValueUnit unit() const override;

    Advice advise(const GameState& state, const Question& question) const override;

private:
    std::unique_ptr<modern::Judge> judgeFor(const GameState& state, const Question& question) const;
    /// From the judge's scale to the unit.
    double inUnit(float value, const GameState& state, const Question& question,
                  const modern::Judge& judge) const;

    Goal m_goal;
    CoachSettings m_settings;
};

namespace modern {
Situation situationOf(const GameState& state);
/// With at most `previews` of the next pieces, and none that the rules hide. The state must outlive
/// the result.
Horizon horizonOf(const GameState& state, int previews);
} // namespace modern
} // namespace sf
