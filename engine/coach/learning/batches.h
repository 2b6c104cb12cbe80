#pragma once

#include "coach/parallel.h"

#include <optional>

namespace sf {
/// The examples of one step of learning. Each is from another game, so they are unrelated.
inline constexpr int batchSize = 256;

/// Plays `rounds` moves at each table and learns from them, with the same result on any number of
/// threads. `play(table, network, round)` gives an example, and `learn` takes one. The games go on
/// with a copy of the network while it learns from their last moves.
template <typename Table, typename Net, typename Play, typename Learn>
void playAndLearn(std::vector<Table>& tables, const Net& network, std::int64_t rounds, int threads,
                  Play play, Learn learn)
{
    constexpr std::size_t tablesPerJob = 32;
    using Examples = std::vector<std::optional<decltype(play(tables.front(), network, rounds))>>;
    Examples played(tables.size());
    Examples earlier(tables.size());
    const auto learnFromEarlier = [&] {
        for (const auto& example : earlier)
            if (example)
                learn(*example);
    };
    const auto player = std::make_unique<Net>();
    for (std::int64_t round = 0; round < rounds; ++round, std::swap(played, earlier)) {
        *player = network;
        forEachInParallel(1 + tables.size() / tablesPerJob, threads, [&](std::size_t job) {
            if (job == 0)
                learnFromEarlier();
            else
                for (std::size_t index = (job - 1) * tablesPerJob; index < job * tablesPerJob;
                     ++index)
                    played[index] = play(tables[index], *player, round);
            return true;
        });
    }
    learnFromEarlier();
}
} // namespace sf
