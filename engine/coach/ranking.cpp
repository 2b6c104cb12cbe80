#include "coach/ranking.h"

#include <numeric>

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
                const float worth = worthOf(candidates[index], depth) - candidates[index].handicap;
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

ByPiece glanceAt(Piece placement, const ClassicModel& model, const SearchNode& root)
{
    const SearchNode node = ClassicModel::after(root, placement);
    ByPiece values = node.outlook.finished() ? ByPiece() : model.evaluate(node);
    for (float& value : values)
        value += node.gained;
    return values;
}

float meanAfter(Tetromino previous, const ByPiece& values)
{
    return std::inner_product(values.begin(), values.end(), pieceOdds[indexOf(previous)].begin(),
                              0.0F);
}

} // namespace

void rankCandidates(std::vector<Candidate>& candidates, const ClassicModel& model,
                    const SearchNode& root, const Question& question)
{
    Ranking(model, root).rank(candidates, question);
}

float luckOf(Tetromino next, std::span<const Candidate> candidates, const ClassicModel& model,
             const SearchNode& root)
{
    ByPiece best;
    best.fill(std::numeric_limits<float>::lowest());
    for (const Candidate& candidate : candidates)
        std::ranges::transform(best, glanceAt(candidate.placement.piece, model, root), best.begin(),
                               std::ranges::max);
    return best[indexOf(next)] - meanAfter(candidates.front().placement.piece.type, best);
}

std::optional<Piece> likeliestPlace(Tetromino type, const ClassicModel& model,
                                    const SearchNode& node)
{
    std::vector<Piece> placements;
    if (!node.outlook.finished())
        ClassicModel::placements(node, type, placements);
    if (placements.empty())
        return std::nullopt;
    return std::ranges::max(
        placements, {}, [&](Piece piece) { return meanAfter(type, glanceAt(piece, model, node)); });
}
} // namespace sf
