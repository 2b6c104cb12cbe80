#include "coach/training.h"

#include "coach/parallel.h"
#include "coach/practice_table.h"
#include "core/error.h"

#include <string>

namespace sf {
namespace {
/// The examples of one step of learning. Each is from another game, so they are unrelated.
constexpr int batchSize = 256;
constexpr int mostTables = 8 * batchSize;
constexpr int tablesPerJob = 32;

using Turns = std::vector<std::optional<PracticeTable::Turn>>;

/// Sums over one part of the training.
struct Totals {
    double moves = 0;
    double miss = 0;
    double points = 0;
    double rows = 0;
    double topOuts = 0;
};

void learnFrom(const Turns& turns, Learner& learner, float rate, Totals& totals)
{
    int inBatch = 0;
    for (const auto& turn : turns) {
        if (!turn)
            return;
        totals.moves += 1;
        totals.miss += learner.observe(turn->features, turn->target);
        totals.points += cartridge::linePoints[turn->rows];
        totals.rows += turn->rows;
        totals.topOuts += turn->toppedOut ? 1 : 0;
        if (++inBatch % batchSize == 0)
            learner.update(rate);
    }
}

/// A player that always tops out has nothing to learn from, so tidiness helps it at first.
float guidanceAfter(std::int64_t moves)
{
    const float left = std::max(1 - static_cast<float>(moves) / 5e6F, 0.0F);
    return 200 * left * left;
}
} // namespace

Training::Training(const TrainingPlan& plan) : m_plan(plan), m_learner({plan.seed}) {}

TrainingProgress Training::runPart(int threads)
{
    const std::int64_t batches = std::max<std::int64_t>(m_plan.moves / parts / batchSize, 1);
    const std::int64_t tableCount = std::min<std::int64_t>(batches * batchSize, mostTables);
    const std::int64_t rounds = batches * batchSize / tableCount;
    // Each part has new games, so a checkpoint needs only the learner.
    std::vector<PracticeTable> tables;
    tables.reserve(tableCount);
    for (int index = 0; index < tableCount; ++index)
        tables.emplace_back(m_plan.seed + 1 + std::uint64_t{mostTables} * m_partsDone + index,
                            index % 8 == 0);
    const float left = 1 - static_cast<float>(m_partsDone) / parts;
    const float rate = 1e-5F + 6e-4F * left * left;

    // The games play on with a copy of the network while it learns from their last moves.
    const auto player = std::make_unique<Network>();
    Turns played(tables.size());
    Turns learning(tables.size());
    Totals totals;
    for (std::int64_t round = 0; round < rounds; ++round, std::swap(played, learning)) {
        *player = m_learner.network();
        const float guidance = guidanceAfter((m_partsDone * rounds + round) * tableCount);
        forEachInParallel(1 + tables.size() / tablesPerJob, threads, [&](std::size_t job) {
            if (job == 0)
                learnFrom(learning, m_learner, rate, totals);
            else
                for (std::size_t index = (job - 1) * tablesPerJob; index < job * tablesPerJob;
                     ++index)
                    played[index] = tables[index].play(*player, guidance);
            return true;
        });
    }
    learnFrom(learning, m_learner, rate, totals);
    return {++m_partsDone * rounds * tableCount, totals.miss / totals.moves,
            totals.points / std::max(totals.rows, 1.0), 1000 * totals.topOuts / totals.moves};
}

std::string Training::checkpointHeader(int partsDone) const
{
    return "stackframe-checkpoint 1\nseed " + std::to_string(m_plan.seed) + ", moves " +
           std::to_string(m_plan.moves) + ", part " + std::to_string(partsDone) + '\n';
}

std::vector<char> Training::checkpoint() const
{
    std::vector<char> bytes = m_learner.save();
    const std::string header = checkpointHeader(m_partsDone);
    bytes.insert(bytes.begin(), header.begin(), header.end());
    return bytes;
}

void Training::resume(std::span<const char> checkpoint)
{
    for (int partsDone = 0; partsDone <= parts; ++partsDone)
        if (const std::string header = checkpointHeader(partsDone);
            std::string_view(checkpoint.data(), checkpoint.size()).starts_with(header)) {
            m_learner.restore(checkpoint.subspan(header.size()));
            m_partsDone = partsDone;
            return;
        }
    throw Error("this is no checkpoint of a run with this seed and this number of moves");
}

std::unique_ptr<Network>
train(const TrainingPlan& plan,
      const std::function<void(const TrainingProgress&, const Network&)>& report)
{
    Training training(plan);
    while (!training.finished())
        report(training.runPart(coreCount()), training.network());
    return std::make_unique<Network>(training.network());
}
} // namespace sf
