#include "coach/perfect/set_cover.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

namespace sf::perfect {
namespace {
using Chosen = std::vector<int>;
using Stop = std::function<bool()>;

int setCountOf(const Demands& demands)
{
    int count = 0;
    for (const std::vector<int>& sets : demands)
        count = std::max(count, sets.back() + 1);
    return count;
}

/// For each set, the demands that it meets.
Demands transposed(const Demands& demands)
{
    Demands met(setCountOf(demands));
    for (int demand = 0; demand < std::ssize(demands); ++demand)
        for (const int set : demands[demand])
            met[set].push_back(demand);
    return met;
}

void take(Demands& demands, int set, Chosen& chosen)
{
    chosen.push_back(set);
    std::erase_if(demands, [set](const std::vector<int>& sets) {
        return std::ranges::binary_search(sets, set);
    });
}

/// False if that leaves a demand with no set.
bool forbid(Demands& demands, const std::function<bool(int set)>& isForbidden)
{
    for (std::vector<int>& sets : demands)
        std::erase_if(sets, isForbidden);
    return std::ranges::none_of(demands, &std::vector<int>::empty);
}

/// Drops each demand that is met whenever another is. Those with the fewest sets then come first.
void dropEasyDemands(Demands& demands, const Stop& mustStop)
{
    std::ranges::stable_sort(demands, {}, &std::vector<int>::size);
    Demands byFirstSet(setCountOf(demands));
    Demands kept;
    bool stops = false;
    for (std::size_t index = 0; std::vector<int> & sets : demands) {
        stops = stops || (++index % 1024 == 0 && mustStop());
        const auto hasHarderFrom = [&](int set) {
            return std::ranges::any_of(byFirstSet[set], [&](int other) {
                return std::ranges::includes(sets, kept[other]);
            });
        };
        if (!stops && std::ranges::any_of(sets, hasHarderFrom))
            continue;
        byFirstSet[sets.front()].push_back(static_cast<int>(kept.size()));
        kept.push_back(std::move(sets));
    }
    demands = std::move(kept);
}

/// Drops each set that meets nothing but what another meets. False if there is none.
bool dropWeakSets(Demands& demands)
{
    const Demands met = transposed(demands);
    std::vector<bool> isWeak(met.size());
    for (int set = 0; set < std::ssize(met); ++set)
        isWeak[set] =
            !met[set].empty() && std::ranges::any_of(demands[met[set].front()], [&](int other) {
                return std::pair(met[other].size(), set) > std::pair(met[set].size(), other) &&
                       std::ranges::includes(met[other], met[set]);
            });
    forbid(demands, [&](int set) { return isWeak[set]; });
    return std::find(isWeak.begin(), isWeak.end(), true) != isWeak.end();
}

/// Gives the sets that had to be taken.
Chosen reduce(Demands& demands, const Stop& mustStop)
{
    Chosen forced;
    do {
        dropEasyDemands(demands, mustStop);
        while (!demands.empty() && demands.front().size() == 1)
            take(demands, demands.front().front(), forced);
    } while (!mustStop() && dropWeakSets(demands));
    return forced;
}

/// Into parts that have no set in common.
std::vector<Demands> split(Demands demands)
{
    std::vector<int> leaders(setCountOf(demands));
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](int set) {
        while (leaders[set] != set)
            set = leaders[set] = leaders[leaders[set]];
        return set;
    };
    for (const std::vector<int>& sets : demands)
        for (const int set : sets)
            leaders[leaderOf(set)] = leaderOf(sets.front());
    std::vector<Demands> parts(leaders.size());
    for (std::vector<int>& sets : demands)
        parts[leaderOf(sets.front())].push_back(std::move(sets));
    std::erase_if(parts, [](const Demands& part) { return part.empty(); });
    std::ranges::stable_sort(parts, {}, &Demands::size);
    return parts;
}

Chosen greedyCover(const Demands& demands)
{
    const Demands met = transposed(demands);
    std::vector<std::size_t> gains(met.size());
    std::ranges::transform(met, gains.begin(), &std::vector<int>::size);
    std::vector<bool> isMet(demands.size());
    Chosen chosen;
    for (auto best = std::ranges::max_element(gains); *best > 0;
         best = std::ranges::max_element(gains)) {
        chosen.push_back(static_cast<int>(best - gains.begin()));
        for (const int demand : met[chosen.back()])
            if (!isMet[demand]) {
                isMet[demand] = true;
                for (const int set : demands[demand])
                    --gains[set];
            }
    }
    return chosen;
}

/// A Lagrangian bound: each demand gets a price, and the prices are moved towards the highest
/// bound.
struct Bound {
    Bound(const Demands& demands, int limit, const Stop& mustStop)
    {
        constexpr int rounds = 150;
        const Demands met = transposed(demands);
        std::vector<double> prices;
        for (const std::vector<int>& sets : demands)
            prices.push_back(1.0 / static_cast<double>(met[std::ranges::max(sets, {}, [&](int set) {
                                                           return met[set].size();
                                                       })].size()));
        std::vector<double> costs(met.size());
        double stride = 1;
        for (int round = 0; round < rounds && whole() < limit && (round == 0 || !mustStop());
             ++round, stride *= 0.975) {
            double sum = std::reduce(prices.begin(), prices.end());
            std::vector<double> shortfalls(demands.size(), 1);
            for (std::size_t set = 0; set < met.size(); ++set) {
                costs[set] =
                    std::accumulate(met[set].begin(), met[set].end(), 1.0,
                                    [&](double cost, int demand) { return cost - prices[demand]; });
                if (costs[set] >= 0)
                    continue;
                sum += costs[set];
                for (const int demand : met[set])
                    --shortfalls[demand];
            }
            if (sum > value) {
                value = sum;
                extraCosts = costs;
            }
            movePrices(prices, shortfalls, stride * (limit - sum));
        }
    }

    static void movePrices(std::vector<double>& prices, const std::vector<double>& shortfalls,
                           double distance)
    {
        double length = 1e-9;
        for (std::size_t demand = 0; demand < prices.size(); ++demand)
            length += prices[demand] > 0 || shortfalls[demand] > 0
                          ? shortfalls[demand] * shortfalls[demand]
                          : 0;
        for (std::size_t demand = 0; demand < prices.size(); ++demand)
            prices[demand] = std::max(prices[demand] + distance / length * shortfalls[demand], 0.0);
    }

    int whole(double extra = 0) const { return static_cast<int>(std::ceil(value + extra - 1e-6)); }

    double value = -1;
    std::vector<double>
        extraCosts; ///< What taking each set adds to the bound, where that is positive.
};

std::optional<Chosen> coverBelow(Demands demands, int limit, const Stop& mustStop);

/// Tries each set of the demand that has the fewest.
std::optional<Chosen> branch(Demands demands, int limit, const Stop& mustStop)
{
    const Bound bound(demands, limit, mustStop);
    if (bound.whole() >= limit ||
        !forbid(demands, [&](int set) { return bound.whole(bound.extraCosts[set]) >= limit; }))
        return std::nullopt;
    std::vector<int> sets = std::ranges::min(demands, {}, &std::vector<int>::size);
    std::ranges::stable_sort(sets, {}, [&](int set) { return bound.extraCosts[set]; });
    std::optional<Chosen> best;
    for (const int set : sets) {
        Demands rest = demands;
        Chosen chosen;
        take(rest, set, chosen);
        if (const std::optional<Chosen> more = coverBelow(std::move(rest), limit - 1, mustStop)) {
            chosen.insert(chosen.end(), more->begin(), more->end());
            limit = static_cast<int>(chosen.size());
            best = chosen;
        }
        if (bound.whole() >= limit || !forbid(demands, [set](int other) { return other == set; }))
            break;
    }
    return best;
}

/// The smallest cover of fewer than `limit` sets, if there is one.
std::optional<Chosen> coverBelow(Demands demands, int limit, const Stop& mustStop)
{
    if (mustStop())
        return std::nullopt;
    Chosen chosen = reduce(demands, mustStop);
    for (Demands& part : split(std::move(demands))) {
        const std::optional<Chosen> more =
            branch(std::move(part), limit - static_cast<int>(chosen.size()), mustStop);
        if (!more)
            return std::nullopt;
        chosen.insert(chosen.end(), more->begin(), more->end());
    }
    return std::ssize(chosen) < limit ? std::optional(chosen) : std::nullopt;
}
} // namespace

SetCover smallestCover(Demands demands, const Stop& mustStop)
{
    SetCover cover{reduce(demands, mustStop)};
    cover.atLeast = static_cast<int>(cover.chosen.size());
    for (Demands& part : split(std::move(demands))) {
        Chosen best = greedyCover(part);
        const auto limit = static_cast<int>(best.size());
        const int least = Bound(part, limit, mustStop).whole();
        best = branch(std::move(part), limit, mustStop).value_or(best);
        cover.chosen.insert(cover.chosen.end(), best.begin(), best.end());
        cover.atLeast += mustStop() ? least : static_cast<int>(best.size());
    }
    return cover;
}
} // namespace sf::perfect
