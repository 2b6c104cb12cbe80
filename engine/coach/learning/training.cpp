#include "coach/learning/training.h"

#include "coach/learning/classic_games.h"

#include <string>

namespace sf {
namespace {
constexpr int mostTables = 8 * batchSize;

/// Sums over one part of the training.
struct Totals {
    double moves = 0;
    double miss = 0;
    double points = 0;
    double rows = 0;
    double topOuts = 0;
};

/// Returns how far off the prediction was, in points.
float learnFrom(Learner<Network>& learner, const PracticeTable::Turn& turn, float rate)
{
    return runWith(bestInstructions(), [&] {
        const auto& [piece, points, wantedRisk] = turn.target;
        const Network::Activations seen = learner.network().run(turn.features);
        const float miss = seen.points.at(piece) - points;
        Units<Network::outputs> error;
        error.set(piece, std::clamp(miss / Network::pointsPerOutput, -2.0F, 2.0F));
        // A small risk is multiplied by a large stake, so it has to be learnt more finely.
        const float risk = seen.risk.at(piece);
        Units<Network::outputs> riskError;
        riskError.set(piece, std::max((risk - wantedRisk) / (risk + 0.05F), -4.0F));
        const int regime = turn.features.regime();
        auto narrowError = learner.backwards(&Network::third, seen.second, error, regime);
        narrowError.add(learner.backwards(&Network::danger, seen.second, riskError, regime));
        learner.finishExample(turn.features.present(), seen.first, narrowError, regime, rate);
        return std::abs(miss);
    });
}

/// A player that always tops out has nothing to learn from, so tidiness helps it at first.
float guidanceAfter(std::int64_t moves)
{
    const float left = std::max(1 - static_cast<float>(moves) / 5e6F, 0.0F);
    return 200 * left * left;
}
} // namespace

Training::Training(const TrainingPlan& plan) : m_plan(plan), m_learner({plan.seed})
{
    // Top-outs are rare, and a first guess of even odds would drown the points in noise.
    for (int regime = 1; regime <= Network::regimes; ++regime)
        m_learner.network().danger[regime * (Network::narrow + 1) - 1].lanes[0] -= 2;
}

Training::Extent Training::extentOf(int part) const
{
    // The later parts only let the weights settle, so they are a fifth as long.
    const std::int64_t moves = m_plan.moves / (part < parts / 2 ? 30 : 150);
    const std::int64_t batches = std::max<std::int64_t>(moves / batchSize, 1);
    const std::int64_t tables = std::min<std::int64_t>(batches * batchSize, mostTables);
    return {tables, batches * batchSize / tables};
}

std::int64_t Training::movesBefore(int part) const
{
    std::int64_t moves = 0;
    while (part-- > 0)
        moves += extentOf(part).tables * extentOf(part).rounds;
    return moves;
}

TrainingProgress Training::runPart(int threads)
{
    const std::int64_t tableCount = extentOf(m_partsDone).tables;
    const std::int64_t movesDone = movesBefore(m_partsDone);
    // Each part has new games, so a checkpoint needs only the learner.
    std::vector<PracticeTable> tables;
    tables.reserve(tableCount);
    for (int index = 0; index < tableCount; ++index)
        tables.emplace_back(m_plan.seed + 1 + std::uint64_t{mostTables} * m_partsDone + index,
                            index % 8 == 0);
    const float left = 1 - static_cast<float>(m_partsDone) / parts;
    const float rate = 1e-5F + 6e-4F * left * left;

    Totals totals;
    const auto play = [&](PracticeTable& table, const Network& player, std::int64_t round) {
        return table.play(player, guidanceAfter(movesDone + round * tableCount));
    };
    playAndLearn(tables, network(), extentOf(m_partsDone).rounds, threads, play,
                 [&](const PracticeTable::Turn& turn) {
                     totals.moves += 1;
                     totals.miss += learnFrom(m_learner, turn, rate);
                     totals.points += cartridge::linePoints[turn.rows];
                     totals.rows += turn.rows;
                     totals.topOuts += turn.toppedOut ? 1 : 0;
                 });
    return {movesBefore(++m_partsDone), totals.miss / totals.moves,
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

} // namespace sf
