#include "coach/classic/ranking.h"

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

    void findBest(std::span<Candidate> candidates, const Question& question,
                  int deepest = ClassicModel::depth)
    {
        for (int depth = 0; depth <= deepest; ++depth) {
            const auto leader = static_cast<float>(candidates.front().value);
            const auto contends = [&](std::size_t index) {
                return index < std::min(searchRounds[depth].most, candidates.size()) &&
                       candidates[index].value >= leader - searchRounds[depth].margin;
            };
            if (depth > 1 && !contends(1))
                return;
            std::vector<Candidate*> passedOver;
            float best = std::numeric_limits<float>::lowest();
            for (std::size_t index = 0; index < candidates.size(); ++index) {
                if (question.isCancelled())
                    return;
                if (!contends(index)) {
                    passedOver.push_back(&candidates[index]);
                    continue;
                }
                const float worth = worthOf(candidates[index], depth) - candidates[index].handicap;
                candidates[index].value = worth;
                candidates[index].depth = depth;
                best = std::max(best, worth);
            }
            // A deeper look moves the values, so the others move along to stay comparable.
            for (Candidate* candidate : passedOver)
                candidate->value = static_cast<float>(candidate->value) + (best - leader);
            std::ranges::stable_sort(candidates, std::ranges::greater(), &Candidate::value);
        }
    }

    /// Gives a candidate that dropped out early as close a look as the last contenders had.
    void measureAgainst(const Candidate& best, Candidate& other)
    {
        constexpr int closely = 2;
        if (other.depth >= closely)
            return;
        if (!m_worthOfBest)
            m_worthOfBest = worthOf(best, closely) - best.handicap;
        other.value =
            best.value - std::max(*m_worthOfBest - worthOf(other, closely) + other.handicap, 0.0F);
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
    std::optional<float> m_worthOfBest;
};

ByPiece glanceAt(Piece placement, const ClassicModel& model, const SearchNode& root)
{
    const SearchNode node = ClassicModel::after(root, placement);
    ByPiece values = node.outlook.finished() ? ByPiece() : model.evaluate(node);
    for (float& value : values)
        value += node.gained;
    return values;
}

} // namespace

float meanAfter(Tetromino previous, const ByPiece& values)
{
    return std::inner_product(values.begin(), values.end(), pieceOdds[indexOf(previous)].begin(),
                              0.0F);
}

std::optional<Piece> quickChoice(Tetromino type, Tetromino next, const ClassicModel& model,
                                 const SearchNode& node)
{
    std::vector<Piece> placements;
    if (!node.outlook.finished())
        ClassicModel::placements(node, type, placements);
    if (placements.empty())
        return std::nullopt;
    std::vector<Candidate> candidates;
    candidates.reserve(placements.size());
    for (const Piece piece : placements)
        candidates.push_back({{piece}, candidates.size(), next});
    Ranking(model, node).findBest(candidates, {}, 1);
    return candidates.front().placement.piece;
}

void rankCandidates(std::vector<Candidate>& candidates, const ClassicModel& model,
                    const SearchNode& root, const Question& question)
{
    Ranking ranking(model, root);
    const bool lastIsOutOfReach = !candidates.back().choice;
    ranking.findBest(std::span(candidates).first(candidates.size() - (lastIsOutOfReach ? 1 : 0)),
                     question);
    for (int index = 1; index < std::ssize(candidates) && !question.isCancelled(); ++index)
        if (index < question.count || candidates[index].isPlayed)
            ranking.measureAgainst(candidates.front(), candidates[index]);
    sortListed(candidates, question);
}

void sortListed(std::vector<Candidate>& candidates, const Question& question)
{
    const auto listed = std::min<std::size_t>(question.count, candidates.size());
    std::ranges::stable_sort(std::span(candidates).first(listed).subspan(1), std::ranges::greater(),
                             &Candidate::value);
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
