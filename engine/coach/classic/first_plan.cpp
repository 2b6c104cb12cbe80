#include "coach/classic/first_plan.h"

namespace sf {
FirstPlanner::FirstPlanner(const ClassicModel& model, const SearchNode& root, const Reach& reach,
                           std::vector<Reach::Target> targets, int frames, float chargeWorth,
                           std::optional<Piece> played)
{
    valueTargets(model, root, std::move(targets), chargeWorth, played);
    int nearest = 0;
    const auto consider = [&](Reach::TargetSet open, const std::optional<Reach::Posture>& posture) {
        prospectOf(open);
        if ((open & m_ownTargets) == 0)
            return;
        const Prospect& prospect = prospectOf(open & m_ownTargets);
        // Of postures that are worth the same, the natural one is on the way to the likeliest
        // place.
        const Piece aim = prospect.plan.aim;
        const int distance =
            posture ? std::abs(posture->piece.x - aim.x) + (posture->piece.turn != aim.turn ? 1 : 0)
                    : 0;
        if (prospect.value > m_value || (prospect.value == m_value && distance < nearest)) {
            m_value = prospect.value;
            m_plan = prospect.plan;
            m_posture = posture;
            nearest = distance;
        }
    };
    for (std::size_t index = 0; index < m_targets.size(); ++index)
        if (reach.framesTo(m_targets[index].piece) <= frames)
            consider(1U << index, std::nullopt);
    for (const Reach::Posture& posture : reach.postures(frames, m_targets))
        consider(posture.targets, posture);
}

void FirstPlanner::valueTargets(const ClassicModel& model, const SearchNode& root,
                                std::vector<Reach::Target> all, float chargeWorth,
                                std::optional<Piece> played)
{
    Search search(model);
    std::vector<ByPiece> glances;
    ByPiece best;
    best.fill(std::numeric_limits<float>::lowest());
    for (const Reach::Target& target : all) {
        const SearchNode node = ClassicModel::after(root, target.piece);
        ByPiece& glance =
            glances.emplace_back(node.outlook.finished() ? ByPiece() : model.evaluate(node));
        for (int next = 0; next < tetrominoCount; ++next) {
            glance[next] += node.gained;
            best[next] = std::max(best[next], glance[next]);
        }
    }
    // A place is worth a closer look if it is nearly the best for some next piece.
    std::vector<std::pair<float, std::size_t>> order;
    for (const ByPiece& glance : glances) {
        float shortfall = std::numeric_limits<float>::max();
        for (int next = 0; next < tetrominoCount; ++next)
            shortfall = std::min(shortfall, best[next] - glance[next]);
        order.emplace_back(shortfall, order.size());
    }
    std::ranges::sort(order);

    const auto add = [&](const Reach::Target& target) {
        const SearchNode node = ClassicModel::after(root, target.piece);
        ByPiece values;
        for (const Tetromino next : tetrominoes)
            values[indexOf(next)] = search.worth(node, next, 1);
        if (target.keepsCharge) {
            m_targets.push_back(target);
            m_values.push_back(values);
        }
        if (chargeWorth > 0) {
            for (float& value : values)
                value -= chargeWorth;
            m_targets.push_back({target.piece, false});
            m_values.push_back(values);
        }
    };
    constexpr float hopeless = 700;
    constexpr std::size_t most = Reach::maxTargets - 4;
    for (const auto& [shortfall, index] : order)
        if (m_targets.size() < most && shortfall < hopeless)
            add(all[index]);
    m_ownTargets = static_cast<Reach::TargetSet>((1U << m_targets.size()) - 1);
    const auto found = played ? std::ranges::find(all, *played, &Reach::Target::piece) : all.end();
    if (found != all.end() && targetsAt(*played) == 0)
        add(*found);
}

Reach::TargetSet FirstPlanner::targetsAt(Piece piece) const
{
    Reach::TargetSet targets = 0;
    for (std::size_t index = 0; index < m_targets.size(); ++index)
        targets |= m_targets[index].piece == piece ? 1U << index : 0;
    return targets;
}

float FirstPlanner::bestOf(Reach::TargetSet targets, int next) const
{
    float best = std::numeric_limits<float>::lowest();
    for (; targets != 0; targets &= targets - 1)
        best = std::max(best, m_values[std::countr_zero(targets)][next]);
    return best;
}

const FirstPlanner::Prospect& FirstPlanner::prospectOf(Reach::TargetSet targets)
{
    const auto place = std::ranges::lower_bound(m_prospects, targets, {}, &Prospect::targets);
    if (place != m_prospects.end() && place->targets == targets)
        return *place;
    Prospect prospect{targets, 0, {}};
    std::array<float, Reach::maxTargets> chances{};
    const ByPiece& odds = pieceOdds[indexOf(m_targets.front().piece.type)];
    for (int next = 0; next < tetrominoCount; ++next) {
        const float best = bestOf(targets, next);
        std::size_t chosen = 0;
        while ((targets >> chosen & 1) == 0 || m_values[chosen][next] != best)
            ++chosen;
        prospect.value += odds[next] * best;
        prospect.plan.adjustments[next] = m_targets[chosen].piece;
        chances[chosen] += odds[next];
    }
    prospect.plan.aim = m_targets[std::ranges::max_element(chances) - chances.begin()].piece;
    return *m_prospects.insert(place, prospect);
}

std::optional<float> FirstPlanner::costByAnotherPlan(Piece played, Piece best, Tetromino next) const
{
    const Reach::TargetSet asPlayed = targetsAt(played);
    const Reach::TargetSet asBest = targetsAt(best);
    std::optional<float> least;
    for (const Prospect& prospect : m_prospects) {
        if ((prospect.targets & asPlayed) == 0 || (prospect.targets & asBest) != 0 || asBest == 0)
            continue;
        const float cost = std::max(m_value - prospect.value, 0.0F) +
                           bestOf(prospect.targets, indexOf(next)) -
                           bestOf(prospect.targets & asPlayed, indexOf(next));
        least = std::min(least.value_or(cost), cost);
    }
    return least;
}
} // namespace sf
