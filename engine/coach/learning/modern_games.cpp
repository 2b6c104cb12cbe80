#include "coach/learning/modern_games.h"

#include <utility>

namespace sf::modern {
SparringTable::SparringTable(Skill skill, std::uint64_t seed, bool rough)
    : m_skill(skill), m_random{seed}, m_rough(rough)
{
    newGame();
}

SparringTable::Turn SparringTable::play(const ValueNetwork& network, float guidance)
{
    return m_skill == Skill::Dig ? play(DigJudge(network), guidance)
                                 : play(AttackJudge(network, {}), guidance);
}

SparringTable::Turn SparringTable::play(const Judge& judge, float guidance)
{
    // The search sees fewer pieces the deeper it goes, so the network has to do with any number.
    const int inView = m_random.below(2) == 0 ? maxPreviews : m_random.below(maxPreviews);
    Turn turn{{m_situation, horizonOf(inView)}, Judge::topOut};
    const Horizon horizon = horizonOf(maxPreviews + 1);
    const std::vector<Placement>& moves = m_finder.movesIn(m_situation, horizon);
    if (moves.empty()) {
        turn.toppedOut = true;
        newGame();
        return turn;
    }
    float best = std::numeric_limits<float>::lowest();
    Placement chosen;
    for (const Placement& move : moves) {
        Situation after = m_situation;
        const LockScore score = after.play(move, horizon);
        const float gain = judge.gainOf(m_situation, move, score, after);
        const float value =
            gain + (after.linesLeft == 0 ? 0 : judge.discount() * judge.prospectOf(after, horizon));
        const float guided = guidance > 0
                                 ? value - guidance * static_cast<float>(2 * after.stack.holes() +
                                                                         after.stack.height())
                                 : value;
        if (guided > best) {
            best = guided;
            chosen = move;
            turn.target = value;
            turn.gain = gain;
        }
    }
    if (m_random.below(m_rough ? 25 : 400) == 0)
        chosen = moves[m_random.below(static_cast<int>(moves.size()))];
    goOn(m_situation.play(chosen, horizon).feat.rows != 0);
    return turn;
}

Horizon SparringTable::horizonOf(int count)
{
    while (m_queue.size() < Horizon::longest) {
        std::array bag = tetrominoes;
        shuffleBy(bag, [this](int bound) { return m_random.below(bound); });
        m_queue.insert(m_queue.end(), bag.begin(), bag.end());
    }
    Horizon horizon{.count = count};
    std::copy_n(m_queue.begin(), count, horizon.pieces.begin());
    for (std::size_t left = (m_queue.size() - count) % tetrominoCount; left > 0; --left)
        horizon.bag |= 1U << indexOf(m_queue[count + left - 1]);
    return horizon;
}

void SparringTable::goOn(bool cleared)
{
    m_queue.erase(m_queue.begin(), m_queue.begin() + std::exchange(m_situation.next, 0));
    if (m_situation.linesLeft == 0 || m_random.below(400) == 0)
        newGame();
    else if (m_situation.digs)
        while (m_situation.garbage < std::min<int>(cleared ? 3 : 9, m_situation.linesLeft)) {
            raise(1);
            ++m_situation.garbage;
        }
    else if (m_rough && !cleared && m_random.below(16) == 0)
        raise(1 + m_random.below(4));
}

void SparringTable::raise(int rows)
{
    m_hole = (m_hole + 1 + m_random.below(srs::columns - 1)) % srs::columns;
    for (; rows > 0; --rows)
        m_situation.stack.raise(m_hole);
}

void SparringTable::newGame()
{
    m_queue.clear();
    m_situation = {.digs = m_skill == Skill::Dig};
    if (!m_situation.digs)
        return;
    if (m_random.below(2) == 0)
        m_situation.linesLeft = 10 + m_random.below(10);
    for (; m_situation.garbage < 9; ++m_situation.garbage)
        raise(1);
}
} // namespace sf::modern
