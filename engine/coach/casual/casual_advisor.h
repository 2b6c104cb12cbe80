#pragma once

#include "coach/advisor.h"

namespace sf {
/// Stacks for tetrises while that is safe, at full tap speed, looking at the falling piece and the
/// next. It also serves any rule set that has no advisor of its own.
class CasualAdvisor final : public Advisor {
public:
    ValueUnit unit() const override { return ValueUnit::Tidiness; }

    Advice advise(const GameState& state, const Question& question) const override;
};
} // namespace sf
