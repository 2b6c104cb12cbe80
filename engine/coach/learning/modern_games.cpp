#include "coach/learning/modern_games.h"

#include <numeric>
#include <utility>

namespace sf::modern {
SparringTable::SparringTable(Skill skill, std::uint64_t seed, bool rough)
    : m_skill(skill), m_rules(skill != Skill::Fight ? &quarterTurnRules
                              : seed % 2 == 0       ? &guidelineRules
                                                    : &leagueRules),
      m_random{seed}, m_rough(rough)
{
    newGame();
}

SparringTable::Turn SparringTable::play(const ValueNetwork& network, float guidance)
{
    if (m_skill == Skill::Fight) {
        std::swap(m_side, m_other);
        return play(FightJudge(network), 0);
    }
    return m_skill == Skill::Dig ? play(DigJudge(network), guidance)
                                 : play(AttackJudge(network, {}), guidance);
}

SparringTable::Turn SparringTable::play(const Judge& judge, float guidance)
{
    // The search sees fewer pieces the deeper it goes, so the network has to do with any number.
    const int inView = m_random.below(2) == 0 ? maxPreviews : m_random.below(maxPreviews);
    Turn turn{{m_side.situation, horizonOf(inView)}, Judge::topOut};
    receive();
    const Horizon horizon = horizonOf(maxPreviews + 1);
    const std::vector<Placement>& moves = m_finder.movesIn(m_side.situation, horizon);
    if (moves.empty()) {
        turn.toppedOut = true;
        newGame();
        return turn;
    }
    float best = std::numeric_limits<float>::lowest();
    Placement chosen;
    for (const Placement& move : moves) {
        Situation after = m_side.situation;
        const LockScore score = after.play(move, horizon);
        const float gain = judge.gainOf(m_side.situation, move, score, after);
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
    const Situation before = m_side.situation;
    const LockScore score = m_side.situation.play(chosen, horizon);
    m_other.arriving = m_skill == Skill::Fight ? rowsSent(before, score) : 0;
    goOn(score.feat.rows != 0);
    return turn;
}

Horizon SparringTable::horizonOf(int count)
{
    while (m_side.queue.size() < Horizon::longest) {
        std::array bag = tetrominoes;
        shuffleBy(bag, [this](int bound) { return m_random.below(bound); });
        m_side.queue.insert(m_side.queue.end(), bag.begin(), bag.end());
    }
    Horizon horizon{.count = count, .rules = m_rules};
    std::copy_n(m_side.queue.begin(), count, horizon.pieces.begin());
    for (std::size_t left = (m_side.queue.size() - count) % tetrominoCount; left > 0; --left)
        horizon.bag |= 1U << indexOf(m_side.queue[count + left - 1]);
    return horizon;
}

void SparringTable::goOn(bool cleared)
{
    m_side.queue.erase(m_side.queue.begin(),
                       m_side.queue.begin() + std::exchange(m_side.situation.next, 0));
    if (m_side.situation.linesLeft == 0 || m_random.below(400) == 0)
        newGame();
    else if (m_side.situation.digs)
        while (m_side.situation.garbage <
               std::min<int>(cleared ? 3 : 9, m_side.situation.linesLeft)) {
            raise(1);
            ++m_side.situation.garbage;
        }
    else if (m_skill == Skill::Fight)
        // People and searching bots send larger bursts than these players, who look at one piece.
        m_other.arriving += m_random.below(m_rough ? 12 : 30) == 0 ? 1 + m_random.below(8) : 0;
    else if (m_rough && !cleared && m_random.below(16) == 0)
        raise(1 + m_random.below(4));
}

void SparringTable::receive()
{
    Situation& situation = m_side.situation;
    std::deque<int>& attacks = m_side.attacks;
    for (int gone = std::reduce(attacks.begin(), attacks.end()) - situation.waiting; gone > 0;) {
        const int rows = std::min(gone, attacks.front());
        if (situation.risen > 0) {
            raise(rows);
            situation.garbage += rows;
        }
        gone -= rows;
        attacks.front() -= rows;
        if (attacks.front() == 0)
            attacks.pop_front();
    }
    situation.risen = 0;
    if (const int rows = std::exchange(m_side.arriving, 0);
        rows > 0 && situation.waiting + rows < 100) {
        attacks.push_back(rows);
        situation.waiting += rows;
        situation.travelling = m_rules->garbage.travel > 0 ? rows : 0;
    }
}

void SparringTable::raise(int rows)
{
    m_side.hole = (m_side.hole + 1 + m_random.below(srs::columns - 1)) % srs::columns;
    for (; rows > 0; --rows)
        m_side.situation.stack.raise(m_side.hole);
}

void SparringTable::newGame()
{
    m_side = m_other = {{.digs = m_skill == Skill::Dig, .fights = m_skill == Skill::Fight}};
    if (!m_side.situation.digs)
        return;
    if (m_random.below(2) == 0)
        m_side.situation.linesLeft = 10 + m_random.below(10);
    for (; m_side.situation.garbage < 9; ++m_side.situation.garbage)
        raise(1);
}
} // namespace sf::modern
