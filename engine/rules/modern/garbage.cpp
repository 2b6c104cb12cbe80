#include "rules/modern/garbage.h"

#include "rules/modern/srs.h"
#include "rules/rule_set.h"

#include <utility>

namespace sf::garbage {
namespace {
int rowsIn(std::span<const WaitingAttack> attacks)
{
    int rows = 0;
    for (auto attack = attacks.begin(); attack != attacks.end() && attack->rows > 0; ++attack)
        rows += attack->rows;
    return rows;
}
} // namespace

Queue::Queue(GameState& state)
    : Queue(std::span(state.garbage.waiting).first(state.setup.modern.rules.garbage.mostWaiting),
            state.garbage, state.setup)
{}

void Queue::add(WaitingAttack attack)
{
    WaitingAttack& place =
        *std::ranges::find(m_waiting.first(m_waiting.size() - 1), 0, &WaitingAttack::rows);
    if (place.rows > 0)
        place.rows = static_cast<std::int16_t>(std::min(place.rows + attack.rows, 255));
    else if (attack.rows > 0)
        place = attack;
}

int Queue::cancel(int rows, int pieceNumber)
{
    const bool doubles =
        pieceNumber <= m_rules.attack.openerPieces && rowsIn(m_waiting) >= m_counters.rowsSent;
    const int most = doubles ? 2 * rows : rows;
    int cancelled = std::min<int>(most, m_counters.risingRows);
    std::shift_left(m_counters.risingHoles.begin(), m_counters.risingHoles.end(), cancelled);
    m_counters.risingRows -= cancelled;
    while (cancelled < most && m_waiting.front().rows > 0)
        cancelled += takeOldest(most - cancelled, Way::IsCancelled);
    const int sent = std::max(rows - cancelled, 0);
    m_counters.rowsSent = std::min(m_counters.rowsSent + sent, maxLines);
    return sent;
}

int Queue::total() const
{
    return rowsIn(m_waiting) + m_counters.risingRows;
}

bool Queue::movesHoleWithinAttack()
{
    const double chance =
        m_quirks != nullptr ? m_quirks->changeWithin : m_rules.garbage.changeWithin / 100.0;
    return m_counters.holesDrawn == 0 || (draw() < chance && !m_counters.holeIsNew);
}

void Queue::settle(bool cleared, Frame frame, Frame dueBy)
{
    const GarbageRules& rules = m_rules.garbage;
    const auto pause = [&](int frames) {
        if (rules.rowByRow)
            m_counters.nextRowAt = std::max(m_counters.nextRowAt, frame + frames);
    };
    if (cleared)
        return pause(rules.pauseAfterClear);
    const auto isDue = [dueBy](const WaitingAttack& attack) {
        return attack.rows > 0 && attack.due <= dueBy;
    };
    // Attacks that are due go ahead of those that are not, and otherwise keep their order.
    for (auto front = m_waiting.begin(), next = front; next != m_waiting.end() && next->rows > 0;
         ++next)
        if (isDue(*next))
            std::rotate(front++, next, next + 1);
    bool startsAttack = true;
    for (int room = std::min<int>(rules.mostAtOnce,
                                  std::ssize(m_counters.risingHoles) - m_counters.risingRows);
         room > 0 && isDue(m_waiting.front()); --room) {
        if (m_waiting.front().hole >= 0)
            m_counters.hole = m_waiting.front().hole;
        else if (m_rules.tables == Tables::Guideline ? startsAttack : movesHoleWithinAttack())
            chooseHole();
        m_counters.holeIsNew = false;
        m_counters.risingHoles[m_counters.risingRows++] = m_counters.hole;
        startsAttack = m_waiting.front().rows == 1;
        takeOldest(1, Way::Rises);
        pause(rules.rowFrames);
    }
}

std::optional<int> Queue::nextRow(Frame frame)
{
    if (m_counters.risingRows == 0 || frame < m_counters.nextRowAt)
        return std::nullopt;
    if (m_rules.garbage.rowByRow)
        m_counters.nextRowAt = frame + m_rules.garbage.rowFrames;
    const int hole = m_counters.risingHoles.front();
    std::shift_left(m_counters.risingHoles.begin(), m_counters.risingHoles.end(), 1);
    --m_counters.risingRows;
    return hole;
}

int Queue::chooseHole()
{
    const int last = m_counters.hole;
    const bool isFirst = m_counters.holesDrawn == 0;
    if (m_quirks != nullptr && m_quirks->choose) {
        m_counters.hole = m_quirks->choose(isFirst ? std::nullopt : std::optional(last));
    } else if (m_rules.tables == Tables::Guideline) {
        // Holes have a generator of their own, so that the pieces do not depend on them.
        constexpr std::uint64_t stride = 0x9e3779b97f4a7c15;
        const std::uint64_t number =
            Random{m_seed + (std::uint64_t{1} << 32) + m_counters.holesDrawn * stride}.next();
        m_counters.hole = isFirst ? number % 10 : (last + 1 + number % 9) % 10;
    } else {
        const bool avoidsLast = m_rules.garbage.neverSameHole && !isFirst;
        const auto hole = static_cast<int>(draw() * (srs::columns - (avoidsLast ? 1 : 0)));
        m_counters.hole = hole + (avoidsLast && hole >= last ? 1 : 0);
    }
    m_counters.holesDrawn = std::max<int>(static_cast<std::uint16_t>(m_counters.holesDrawn + 1), 1);
    return m_counters.hole;
}

double Queue::draw()
{
    ParkMiller dice(m_counters.dice != 0 ? m_counters.dice : static_cast<std::int64_t>(m_seed));
    const double number = dice.draw();
    m_counters.dice = static_cast<std::uint32_t>(dice.state());
    return number;
}

int Queue::takeOldest(int rows, Way way)
{
    const int taken = std::min<int>(m_waiting.front().rows, rows);
    m_waiting.front().rows = static_cast<std::int16_t>(m_waiting.front().rows - taken);
    if (m_waiting.front().rows > 0)
        return taken;
    const bool hadOwnHole = std::exchange(m_waiting.front(), {}).hole >= 0;
    std::rotate(m_waiting.begin(), m_waiting.begin() + 1,
                std::ranges::find(m_waiting.subspan(1), 0, &WaitingAttack::rows));
    const bool isOld = m_quirks != nullptr && m_quirks->isOld;
    if (m_rules.tables == Tables::Guideline || hadOwnHole || (isOld && way == Way::IsCancelled))
        return taken;
    const double chance = m_quirks == nullptr ? m_rules.garbage.changeBetween / 100.0
                          : way == Way::Rises ? m_quirks->changeBetween
                                              : m_quirks->betweenWhenCancelled;
    if (draw() < chance) {
        chooseHole();
        m_counters.holeIsNew = !isOld;
    }
    return taken;
}

int total(const Garbage& garbage)
{
    return rowsIn(garbage.waiting) + garbage.risingRows;
}

int heightOnceRisen(const GameState& state)
{
    return state.tally.stack.height + total(state.garbage);
}

bool isGarbageRow(const Memory& board, int y)
{
    const auto row = board.bytes().subspan(board.indexOf({0, y}), board.columns());
    return std::ranges::find(row, garbageCell) != row.end();
}

int rowsOn(const Memory& board)
{
    int rows = 0;
    while (rows < board.rows() && isGarbageRow(board, board.rows() - 1 - rows))
        ++rows;
    return rows;
}

int raceLength(const ModernSetup& setup)
{
    return std::array{10, 18, 100}[static_cast<int>(setup.digLength)];
}

int rowsLeft(const GameState& state)
{
    return raceLength(state.setup.modern) - state.garbage.holesDrawn + rowsOn(state.memory);
}

void topUp(GameState& state, bool cleared)
{
    for (int rows = rowsOn(state.memory);
         rows < (cleared ? 3 : 9) && state.garbage.holesDrawn < raceLength(state.setup.modern);
         ++rows)
        addGarbageRow(state.memory, Queue(state).chooseHole());
}
} // namespace sf::garbage
