#include "coach/modern/beam.h"

#include <numeric>

namespace sf::modern {
float Beam::weightAt(std::size_t depth) const
{
    float weight = 1;
    for (; depth > 0; --depth)
        weight *= m_judge.discount();
    return weight;
}

Line Beam::search(std::span<const Placement> firstMoves, Effort effort,
                  const std::function<bool()>& isCancelled)
{
    m_layers.clear();
    for (const Placement& move : firstMoves)
        addChild({m_root}, 0, move, 1);
    m_firstMoves = m_children;
    std::ranges::stable_sort(m_firstMoves, std::greater(), &Node::value);
    // Using an empty hold takes two pieces, and all lines have to be equally long.
    const int depth =
        std::min(effort.depth, m_horizon.count - (m_root.hold == Tetromino::None ? 1 : 0));
    while (!m_children.empty()) {
        keepBest(effort.width);
        if (isCancelled())
            return {};
        if (std::ssize(m_layers) >= depth)
            break;
        const float weight = weightAt(m_layers.size());
        std::uint32_t index = 0;
        for (const Node& node : m_layers.back()) {
            if (node.situation.linesLeft == 0)
                addChild(node, index, {}, weight);
            else
                for (const Placement& move : m_finder.movesIn(node.situation, m_horizon))
                    addChild(node, index, move, weight);
            ++index;
        }
    }
    if (m_layers.empty())
        return {};
    const bool topsOut = std::ssize(m_layers) < depth;
    Line line{{}, m_layers.back().front().value + (topsOut ? Judge::topOut : 0), topsOut};
    std::uint32_t index = 0;
    for (auto layer = m_layers.rbegin(); layer != m_layers.rend(); index = (*layer++)[index].parent)
        if (const Placement& move = (*layer)[index].move; move != Placement())
            line.moves.insert(line.moves.begin(), move);
    return line;
}

/// A game that is finished is carried on to the next layer by an empty move.
void Beam::addChild(const Node& parent, std::uint32_t parentIndex, const Placement& move,
                    float weight)
{
    Node child{parent.situation, move, parentIndex, parent.gained, 0, 0};
    Situation& after = child.situation;
    if (move != Placement()) {
        const LockScore score = after.play(move, m_horizon);
        child.gained += weight * m_judge.gainOf(parent.situation, move, score, after);
    }
    const auto [number, isNew] =
        m_seen.find(after.stack.hash() + indexOf(after.hold),
                    [&](std::uint32_t other) { return m_children[other].situation == after; });
    if (!isNew && m_children[number].gained >= child.gained)
        return;
    if (after.linesLeft > 0)
        child.prospect = isNew ? m_judge.prospectOf(after, m_horizon) : m_children[number].prospect;
    child.value = child.gained + weight * m_judge.discount() * child.prospect;
    if (isNew)
        m_children.push_back(child);
    else
        m_children[number] = child;
}

void Beam::keepBest(std::size_t width)
{
    // Ties go to the first, so that every standard library sorts alike.
    std::vector<std::pair<float, std::uint32_t>> order(m_children.size());
    for (std::uint32_t index = 0; index < order.size(); ++index)
        order[index] = {-m_children[index].value, index};
    const auto end = order.begin() + static_cast<std::ptrdiff_t>(std::min(width, order.size()));
    std::partial_sort(order.begin(), end, order.end());
    std::vector<Node>& layer = m_layers.emplace_back();
    for (auto entry = order.begin(); entry != end; ++entry)
        layer.push_back(m_children[entry->second]);
    m_children.clear();
    m_seen.clear();
}

std::vector<Placement> Beam::favourites() const
{
    std::vector<Placement> moves;
    const auto add = [&](const Placement& move) {
        if (std::ranges::count(moves, move) == 0)
            moves.push_back(move);
    };
    for (std::size_t depth = m_layers.size(); depth-- > 1;)
        for (const Node& node : m_layers[depth]) {
            const Node* first = &node;
            for (std::size_t layer = depth; layer > 0; --layer)
                first = &m_layers[layer - 1][first->parent];
            add(first->move);
        }
    for (const Node& node : m_firstMoves)
        add(node.move);
    return moves;
}

float Beam::valueOf(std::span<const Placement> moves) const
{
    Situation situation = m_root;
    float value = 0;
    for (std::size_t depth = 0; depth < moves.size(); ++depth) {
        const Situation before = situation;
        const LockScore score = situation.play(moves[depth], m_horizon);
        value += weightAt(depth) * m_judge.gainOf(before, moves[depth], score, situation);
    }
    return situation.linesLeft == 0
               ? value
               : value + weightAt(moves.size()) * m_judge.prospectOf(situation, m_horizon);
}
} // namespace sf::modern
