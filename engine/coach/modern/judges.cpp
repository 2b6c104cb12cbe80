#include "coach/modern/judges.h"

#include "coach/modern/beam.h"
#include "rules/modern/finesse.h"

#include <cmath>

namespace sf::modern {
namespace {
float valueBy(const ValueNetwork& network, Instructions instructions, const Situation& situation,
              const Horizon& horizon)
{
    return runWith(instructions, [&] { return network.run({situation, horizon}).value; });
}

float costOfHeight(int height, int safeHeight, float weight)
{
    const auto excess = static_cast<float>(std::max(height - safeHeight, 0));
    return weight * excess * excess;
}

/// Steps between columns, apart from one well, which an I or a burn will take care of.
float costOfRoughness(const Stack& stack)
{
    int well = 0;
    for (int x = 1; x < srs::columns; ++x)
        well = stack.heightOf(x) <= stack.heightOf(well) ? x : well;
    float cost = 0;
    for (int x = well == 0 ? 2 : 1, left = x - 1; x < srs::columns; ++x)
        if (x != well) {
            const auto step =
                static_cast<float>(std::abs(stack.heightOf(x) - stack.heightOf(left)));
            cost += 0.25F * step + 0.12F * step * std::min(step, 6.0F);
            left = x;
        }
    return cost;
}
} // namespace

float AttackJudge::gainOf(const Situation& /*before*/, const Placement& /*move*/,
                          const LockScore& score, const Situation& /*after*/) const
{
    if (score.feat.spin != Spin::None && !m_manner.spins)
        return topOut / 10;
    if (score.feat.rows == 0)
        return -par;
    return (m_manner.playsForScore ? static_cast<float>(score.points) / pointsPerRow
                                   : static_cast<float>(score.attack())) -
           par;
}

float AttackJudge::prospectOf(const Situation& situation, const Horizon& horizon) const
{
    // The network would dig slots that such an opponent never fills.
    const float holes = m_manner.spins ? 0 : 2 * static_cast<float>(situation.stack.holes());
    return valueBy(m_network, m_manner.instructions, situation, horizon) - holes -
           costOfHeight(situation.stack.height(), m_manner.safeHeight, 0.08F);
}

void FightJudge::face(const Situation& opponent, const Horizon& horizon)
{
    const float prospect = prospectOf(opponent, horizon);
    MoveFinder finder(Gravity::Light, m_instructions);
    const std::vector<Placement> moves = finder.movesIn(opponent, horizon);
    m_opponentValue =
        moves.empty()
            ? prospect
            : Beam(*this, opponent, horizon, finder).search(moves, {6}, [] { return false; }).value;
    Situation hit = opponent;
    for (std::size_t rows = 1; rows < m_harm.size(); ++rows) {
        ++hit.waiting;
        m_harm[rows] = std::max(m_harm[rows - 1],
                                prospect - prospectOf(hit, horizon) - static_cast<float>(rows));
    }
}

double FightJudge::logOddsOfWinning(float value) const
{
    // Fitted to the coach's own matches, in which a small lead says little and a large one is
    // final.
    // The player to move has the wider search, and so the better line.
    constexpr double headStart = 2;
    const double lead = value - m_opponentValue - headStart;
    return 0.025 * lead + 0.0001 * lead * lead * lead;
}

float FightJudge::gainOf(const Situation& before, const Placement& /*move*/, const LockScore& score,
                         const Situation& /*after*/) const
{

    const int sent = rowsSent(before, score);
    // The other board moves on too, so its present danger says less about a later attack.
    return static_cast<float>(sent) - AttackJudge::par +
           m_harm[std::min<std::size_t>(sent, m_harm.size() - 1)] /
               (1 + 0.5F * static_cast<float>(before.next));
}

float FightJudge::prospectOf(const Situation& situation, const Horizon& horizon) const
{
    const Tetromino next = horizon.at(situation.next);
    return next != Tetromino::None && situation.blocks(next, *horizon.rules)
               ? topOut
               : valueBy(m_network, m_instructions, situation, horizon);
}

float DigJudge::gainOf(const Situation& before, const Placement& /*move*/,
                       const LockScore& /*score*/, const Situation& after) const
{
    return piecesPerRow * static_cast<float>(before.garbage - after.garbage) - 1;
}

float DigJudge::prospectOf(const Situation& situation, const Horizon& horizon) const
{
    return valueBy(m_network, m_instructions, situation, horizon);
}

int SprintJudge::keysFor(const Stack& stack, const Placement& move)
{
    constexpr int keysForATuck = 4; // Two presses, and the wait for the soft drop.
    const Shape cells = move.piece.cells();
    const bool isTucked = std::ranges::any_of(
        cells, [&](Point cell) { return stack.heightOf(cell.x) > srs::flipped(cell.y); });
    return static_cast<int>(finesse::shortestWay(move.piece).size()) + 1 + (move.usesHold ? 1 : 0) +
           (isTucked ? keysForATuck : 0);
}

float SprintJudge::gainOf(const Situation& before, const Placement& move, const LockScore& score,
                          const Situation& /*after*/) const
{
    // Four rows at once are the mark of clean stacking, and worth the presses that the I takes.
    return static_cast<float>((std::popcount(score.feat.rows) == 4 ? 3 : 0) -
                              keysFor(before.stack, move));
}

float SprintJudge::prospectOf(const Situation& situation, const Horizon& /*horizon*/) const
{
    const Stack& stack = situation.stack;
    // Cells above the rows that are still needed are wasted.
    const int needed = std::min<int>(situation.linesLeft, srs::rows);
    int cellsToCome = srs::columns * situation.linesLeft;
    int holes = 0;
    int cover = 0;
    for (int x = 0; x < srs::columns; ++x) {
        const Stack::Column column = stack.columns[x];
        cellsToCome -= std::popcount(column & ((Stack::Column{1} << needed) - 1));
        holes += std::popcount(~column & column >> 1);
        cover += std::popcount(column >> std::countr_one(column));
    }
    if (situation.linesLeft == 255)
        cellsToCome = stack.cellCount() / 4;
    const float share = std::min(static_cast<float>(situation.linesLeft) / 4, 1.0F);
    const float mess = 6.0F * static_cast<float>(holes) + 1.0F * static_cast<float>(cover) +
                       costOfRoughness(stack);
    return -keysPerPiece * static_cast<float>(cellsToCome) / 4 - share * mess -
           costOfHeight(stack.height(), 13, 0.4F);
}
} // namespace sf::modern
