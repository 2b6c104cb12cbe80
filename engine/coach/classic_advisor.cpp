#include "coach/classic_advisor.h"

#include "coach/models.h"
#include "rules/rules.h"

#include <cmath>

namespace sf {
namespace {
/// Each round looks one placement deeper, at fewer candidates.
struct Round {
    std::size_t most;
    float margin;
};

constexpr std::array<Round, 4> searchRounds{{{999, 1e9F}, {10, 500}, {5, 100}, {2, 28}}};

class Ranking {
public:
    Ranking(const ClassicModel& model, const SearchNode& root) : m_search(model), m_root(root) {}

    /// Sorts the candidates, best first, by their points over par. As many as the question asks
    /// for are searched nearly as deep as the best.
    void rank(std::vector<Candidate>& candidates, const Question& question)
    {
        const auto wanted = static_cast<std::size_t>(question.count);
        for (int depth = 0; depth <= ClassicModel::depth; ++depth) {
            const auto leader = static_cast<float>(candidates.front().value);
            const auto contends = [&](std::size_t index) {
                return ((index < wanted || candidates[index].isPlayed) && depth < 3) ||
                       (index < searchRounds[depth].most &&
                        candidates[index].value >= leader - searchRounds[depth].margin);
            };
            bool hasRival = false;
            for (std::size_t index = 1; index < candidates.size(); ++index)
                hasRival = hasRival || contends(index);
            if (depth > 1 && !hasRival)
                return;
            std::vector<Candidate*> passedOver;
            float best = std::numeric_limits<float>::lowest();
            for (std::size_t index = 0; index < candidates.size(); ++index) {
                if (question.isCancelled())
                    return;
                if (index > 0 && !contends(index)) {
                    passedOver.push_back(&candidates[index]);
                    continue;
                }
                const float worth = worthOf(candidates[index], depth);
                candidates[index].value = worth;
                best = std::max(best, worth);
            }
            // A deeper look moves the values, so the others move along to stay comparable.
            for (Candidate* candidate : passedOver)
                candidate->value = static_cast<float>(candidate->value) + (best - leader);
            std::ranges::stable_sort(candidates, std::ranges::greater(), &Candidate::value);
        }
    }

private:
    float worthOf(const Candidate& candidate, int depth)
    {
        const Piece piece = candidate.placement.piece;
        const SearchNode node = ClassicModel::after(m_root, piece);
        if (candidate.following != Tetromino::None)
            return m_search.worth(node, candidate.following, depth);
        float total = 0;
        for (const Tetromino next : tetrominoes)
            total += pieceOdds[indexOf(piece.type)][indexOf(next)] *
                     m_search.worth(node, next, std::min(depth, 2));
        return total;
    }

    Search<ClassicModel> m_search;
    SearchNode m_root;
};

Outlook outlookOf(const GameState& state, int tapInterval, std::optional<int> endLines)
{
    const Setup& setup = state.setup;
    const Region region = setup.classic.region;
    Outlook outlook{.framesPerRow = cartridge::framesPerRow(region, state.level),
                    .tapInterval = tapInterval};
    if (setup.classic.type == GameType::B) {
        outlook.linesToGo = std::max(state.lines, 1);
        outlook.playsToWin = true;
        return outlook;
    }
    if (endLines && *endLines > state.lines)
        outlook.linesToGo = *endLines - state.lines;
    for (int ahead = 1, level = state.level; ahead <= 40 && !setup.drills.has(Drill::FixedLevel);
         ++ahead) {
        level = cartridge::levelAt(state.lines + ahead, level);
        if (const int speed = cartridge::framesPerRow(region, level);
            speed != outlook.framesPerRow) {
            outlook.linesToSpeedUp = ahead;
            outlook.fasterFramesPerRow = speed;
            break;
        }
    }
    return outlook;
}
} // namespace

int ClassicAdvisor::tapInterval(const Setup& setup) const
{
    // Rounded up, so that the coach never asks for faster taps than the player has.
    return std::clamp(
        static_cast<int>(std::ceil(std::round(traitsOf(setup).frameRate) / m_settings.tapHertz)), 2,
        Pace::slowestTaps);
}

void ClassicAdvisor::rank(std::vector<Candidate>& candidates, const GameState& state,
                          const Question& question) const
{
    const SearchNode root{BitBoard(state.memory),
                          outlookOf(state, tapInterval(state.setup), m_settings.endLines)};
    const ClassicModel model(m_network, m_settings.instructions);
    Ranking(model, root).rank(candidates, question);
    for (Candidate& candidate : candidates)
        candidate.value = (candidate.value + root.outlook.stake()) * (state.level + 1);
}

std::array<double, 4> ClassicAdvisor::gradeThresholds(const GameState& state) const
{
    // On level 0 a needless single costs about 220 points.
    const double scale = state.level + 1;
    return {15 * scale, 100 * scale, 250 * scale, 750 * scale};
}
} // namespace sf
