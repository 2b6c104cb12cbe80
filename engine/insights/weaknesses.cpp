#include "insights/weaknesses.h"

#include <cmath>
#include <ranges>

namespace sf {
namespace {
/// The share of players without a habit who may be told of one, over all the habits tried.
constexpr double falseAlarms = 0.05;
/// Hard situations turn more of anybody's slips into errors, so a habit has to exceed that.
constexpr double leastRatio = 2;
constexpr int fewestFaults = 5;

struct Split {
    Rate here;
    Rate elsewhere;

    Split& operator+=(const Split& other)
    {
        here += other.here;
        elsewhere += other.elsewhere;
        return *this;
    }
};

/// A habit's counts, leaving out what the habits already found explain.
struct Trial {
    Trial(const Habit& tried, std::span<const GameOccasions> games, std::span<const Weakness> found)
        : weakness{&tried}
    {
        for (const GameOccasions& game : games) {
            Split split;
            for (const Occasion& occasion : game.occasions)
                if (occasion.has(tried.among) && !isExplained(occasion, found))
                    count(split, game.game, occasion);
            byGame.push_back(split);
            weakness.here += split.here;
            weakness.elsewhere += split.elsewhere;
        }
    }

    static bool isExplained(const Occasion& occasion, std::span<const Weakness> found)
    {
        return std::ranges::any_of(
            found, [&](const Weakness& one) { return one.habit->isChance(occasion); });
    }

    void count(Split& split, qint64 game, const Occasion& occasion)
    {
        const Habit& habit = *weakness.habit;
        const bool isHere = habit.isChance(occasion);
        const bool isFault = isHere && occasion.has(habit.fault);
        if (isHere)
            split.here += {isFault ? 1 : 0, 1};
        if (!isHere || habit.faultElsewhere)
            split.elsewhere +=
                {!isFault && occasion.has(habit.faultElsewhere.value_or(habit.fault)) ? 1 : 0, 1};
        if (!isFault)
            return;
        weakness.cost += occasion.cost;
        weakness.gamesEnded += occasion.has(Fact::BeganTheEnd) ? 1 : 0;
        weakness.examples.push_back({game, occasion});
    }

    /// How often the excess is gone when whole games are drawn again, so that one bad game proves
    /// nothing.
    double chanceInOtherGames() const
    {
        constexpr int draws = 2000;
        Random random;
        int gone = 0;
        for (int draw = 0; draw < draws; ++draw) {
            Split sum;
            for (std::size_t game = 0; game < byGame.size(); ++game)
                sum += byGame[random.below(static_cast<int>(byGame.size()))];
            gone += sum.here.share() <= sum.elsewhere.share() ? 1 : 0;
        }
        return 1.0 * gone / draws;
    }

    bool stands(double level) const
    {
        // Both sides of a match play under the same rules, so nothing else parts their endings.
        const double ratio = weakness.habit->among == Fact::Round ? 1 : leastRatio;
        return weakness.here.faults >= fewestFaults && weakness.elsewhere.chances > 0 &&
               chanceOfExcess(weakness.here, weakness.elsewhere, ratio) < level &&
               chanceInOtherGames() < level;
    }

    /// The log of how much likelier the counts are with two rates than with one. Of two habits with
    /// the same faults, the one that describes them more exactly has more.
    double evidence() const
    {
        const auto likelihood = [](Rate rate) {
            const auto term = [&](int count) {
                return count > 0 ? count * std::log(1.0 * count / rate.chances) : 0;
            };
            return term(rate.faults) + term(rate.chances - rate.faults);
        };
        return likelihood(weakness.here) + likelihood(weakness.elsewhere) -
               likelihood(Rate(weakness.here) += weakness.elsewhere);
    }

    Weakness weakness;
    std::vector<Split> byGame;
};

void putInOrder(std::vector<Example>& examples)
{
    std::ranges::reverse(examples);
    std::map<qint64, Example> costliest;
    for (const Example& example : examples)
        if (Example& kept = costliest.try_emplace(example.game, example).first->second;
            example.occasion.cost > kept.occasion.cost)
            kept = example;
    std::ranges::stable_partition(examples, [&](const Example& example) {
        return costliest[example.game].occasion.number == example.occasion.number;
    });
}

std::optional<Weakness> strengthIn(std::span<const Trial> trials,
                                   std::span<const GameOccasions> games,
                                   std::span<const Weakness> weaknesses, double level)
{
    std::optional<Weakness> best;
    const auto ratio = [](const Weakness& one) { return one.here.share() / one.elsewhere.share(); };
    for (const Trial& trial : trials) {
        if (!trial.weakness.habit->isHard)
            continue;
        // Beside a weakness, everything else would look strong.
        const Weakness one = Trial(*trial.weakness.habit, games, weaknesses).weakness;
        if (chanceOfExcess(one.elsewhere, one.here, 1) < level &&
            (!best || ratio(one) < ratio(*best)))
            best = one;
    }
    return best;
}

std::optional<Improvement> improvementIn(std::span<const Trial> trials, double level)
{
    // Faults come in runs, which makes a small change look surer than it is.
    constexpr double leastChange = 1.25;
    std::optional<Improvement> surest;
    for (const Trial& trial : trials) {
        Improvement change{trial.weakness.habit};
        for (std::size_t game = 0; game < trial.byGame.size(); ++game)
            (2 * game < trial.byGame.size() ? change.earlier : change.later) +=
                trial.byGame[game].here;
        if (const double chance = chanceOfExcess(change.earlier, change.later, leastChange);
            chance < level) {
            level = chance;
            surest = change;
        }
    }
    return surest;
}
} // namespace

double chanceOfExcess(Rate one, Rate other, double ratio)
{
    if (one.chances == 0 || other.chances == 0)
        return 1;
    // Given how many faults there were in all, those in `one` are binomial.
    const int faults = one.faults + other.faults;
    const double share = ratio * one.chances / (ratio * one.chances + other.chances);
    double logTerm = faults * std::log(share);
    double chance = 0;
    for (int count = faults; count >= one.faults; --count) {
        chance += std::exp(logTerm);
        if (count > 0)
            logTerm += std::log(count * (1 - share) / ((faults - count + 1) * share));
    }
    return chance;
}

Rate rateOf(const Habit& habit, std::span<const GameOccasions> games)
{
    return Trial(habit, games, {}).weakness.here;
}

Diagnosis diagnose(Discipline discipline, std::span<const GameOccasions> games)
{
    constexpr std::size_t mostTried = 5;
    constexpr std::size_t mostTold = 3;
    if (std::ssize(games) < fewestGames)
        return {};
    std::vector<Trial> trials;
    for (const Habit& habit : habitsOf(discipline))
        if (Trial trial(habit, games, {}); trial.weakness.here.chances >= fewestFaults)
            trials.push_back(std::move(trial));
    const double level = falseAlarms / static_cast<double>(std::max<std::size_t>(trials.size(), 1));
    std::vector<const Trial*> standing;
    for (const Trial& trial : trials)
        if (trial.stands(level))
            standing.push_back(&trial);
    std::ranges::stable_sort(standing, std::greater(), &Trial::evidence);

    std::vector<Weakness> found;
    for (const Trial* trial : standing | std::views::take(4 * mostTried))
        if (const Trial rest(*trial->weakness.habit, games, found);
            found.size() < mostTried && rest.stands(level)) {
            // The counts that are told are the plain ones, but a cost is counted only once.
            Weakness& weakness = found.emplace_back(trial->weakness);
            weakness.cost = rest.weakness.cost *
                            (1 - rest.weakness.elsewhere.share() / rest.weakness.here.share());
            putInOrder(weakness.examples);
        }
    std::ranges::stable_sort(found, std::greater(), &Weakness::cost);
    const std::optional<Weakness> strength = strengthIn(trials, games, found, level);
    found.resize(std::min(found.size(), mostTold));
    return {found, strength, improvementIn(trials, level)};
}
} // namespace sf
