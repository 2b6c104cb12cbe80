#include "coach/modern/chance.h"

#include "rules/modern/garbage.h"

#include <cmath>

// docs/review.md gives the formula, and says what each weight was fitted to.
namespace sf::modern {
namespace {
double dangerTo(const GameState& state)
{
    const double height = std::min(garbage::heightOnceRisen(state), 26) / 20.0;
    return 0.19 * height + 1.07 * height * height * height;
}

/// It starts from half a row a second, so that one early attack says little.
double attackRateOf(const GameState& state)
{
    const EarlierRounds& earlier = state.setup.modern.earlier;
    return (earlier.attack + state.tally.attack + 10.0) / (earlier.frames + state.frame + 1200.0);
}
} // namespace

double chanceFrom(double logOdds)
{
    return 1 / (1 + std::exp(-logOdds));
}

double chanceOfWinning(const GameState& own, const GameState& other, double coachsOdds)
{
    constexpr double weightOfForm = 3.96;
    return chanceFrom(dangerTo(other) - dangerTo(own) + coachsOdds +
                      weightOfForm * std::log(attackRateOf(own) / attackRateOf(other)));
}
} // namespace sf::modern
