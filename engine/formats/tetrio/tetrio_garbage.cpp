#include "formats/tetrio/tetrio_garbage.h"

#include "core/error.h"
#include "core/position.h"

#include <limits>
#include <utility>

namespace sf::tetrio {
namespace {
/// The time of an attack that the server has not confirmed.
constexpr Frame unconfirmed = std::numeric_limits<Frame>::max();
} // namespace

Exchange::Exchange(const Options& options, const Memory& board)
    : m_options(options),
      m_setup{.seed = static_cast<std::uint64_t>(options.seed), .modern = {.rules = options.rules}},
      m_holes{options.changeBetween, options.changeWithin, options.changeBetween,
              options.hasOldHoles}
{
    if (options.isQuickPlay())
        m_quickPlay.emplace(options, board, m_queue, m_holes);
}

std::span<WaitingAttack> Exchange::waiting()
{
    return {m_waiting.begin(), std::ranges::find(m_waiting, 0, &WaitingAttack::rows)};
}

void Exchange::take(const Input& input, int frame)
{
    if (m_waiting.back().rows > 0)
        throw Error("more than the limit of 200 attacks are waiting at once");
    if (input.kind == Input::Kind::GarbageSent)
        return m_quickPlay ? m_quickPlay->receive(input, frame) : receive(input);
    if (input.kind == Input::Kind::Knockout)
        return m_quickPlay ? m_quickPlay->noteKnockout() : void();
    for (WaitingAttack& attack : waiting())
        if (attack.due == unconfirmed && attack.id == static_cast<std::uint8_t>(input.id)) {
            attack.due = std::min(input.frame, maxFrames) + m_options.rules.garbage.travel;
            m_isTold = false;
        }
}

void Exchange::receive(const Input& input)
{
    // Attacks that cross on the way cancel each other.
    while (!m_outbox.empty() && m_outbox.front().id <= input.acknowledged)
        m_outbox.pop_front();
    int rows = input.amount;
    while (rows > 0 && input.acknowledged && !m_outbox.empty()) {
        const int cancelled = std::min(rows, m_outbox.front().rows);
        rows -= cancelled;
        m_outbox.front().rows -= cancelled;
        if (m_outbox.front().rows == 0)
            m_outbox.pop_front();
    }
    m_arrived += rows;
    m_queue.add({unconfirmed, static_cast<std::int16_t>(rows), static_cast<std::int8_t>(input.hole),
                 static_cast<std::uint8_t>(input.id)});
}

int Exchange::attack(Piece piece, const Clear& clear, const LockScore& score, int pieceNumber,
                     int frame)
{
    int total = 0;
    const auto fire = [&](double amount) {
        amount = m_options.hasGarbage ? std::min(amount, 1e4) : 0;
        const int rows =
            m_options.roundsAtRandom ? roundedAtRandom(amount, m_queue) : static_cast<int>(amount);
        const int before = m_queue.total();
        const int sent = m_queue.cancel(rows, pieceNumber);
        total += rows;
        if (m_quickPlay)
            m_quickPlay->noteAttack(before - m_queue.total(), sent);
        else if (sent > 0)
            m_outbox.push_back({++m_attacksSent, sent});
    };
    const auto [surge1, surge2, surge3, ofClear, ofPerfectClear] = score.attacks;
    if (m_quickPlay)
        m_quickPlay->noteLock(piece, clear, frame);
    for (const double part : {surge1, surge2, surge3})
        fire(part);
    if (m_quickPlay)
        m_quickPlay->noteSpecialClear(piece, clear, frame);
    fire(ofClear);
    if (m_quickPlay && clear.perfect)
        m_quickPlay->notePerfectClear();
    fire(ofPerfectClear);
    return total;
}

void Exchange::settle(bool cleared, int frame, int dueBy)
{
    if (!cleared && !m_quickPlay)
        std::ranges::stable_sort(waiting(), {}, &WaitingAttack::due);
    const int rising = m_counters.risingRows;
    m_queue.settle(cleared, frame, dueBy);
    if (m_quickPlay && m_counters.risingRows > rising)
        m_quickPlay->noteGarbageTaken(frame);
}

std::optional<int> Exchange::nextRow(int frame)
{
    const std::optional<int> hole = m_queue.nextRow(frame);
    if (hole && m_quickPlay)
        m_quickPlay->noteRowRisen(frame);
    return hole;
}

void Exchange::endFrame(int frame)
{
    if (!m_quickPlay)
        return;
    m_arrived += m_quickPlay->releaseParts(frame);
    m_arrived += m_quickPlay->releaseAttacks(frame);
    m_quickPlay->climb(frame);
}

std::optional<seen::Incoming> Exchange::news(int frame)
{
    const bool isSame = std::exchange(m_toldRows, m_queue.total()) == m_queue.total();
    if (std::exchange(m_isTold, true) && isSame && m_arrived == 0)
        return std::nullopt;
    seen::Incoming incoming{std::min(std::exchange(m_arrived, 0), maxLines)};
    if (m_counters.risingRows > 0)
        incoming.waiting.push_back({m_counters.risingRows, 0});
    for (const WaitingAttack& attack : waiting())
        if (incoming.waiting.size() == Garbage().waiting.size())
            incoming.waiting.back().rows += attack.rows;
        else
            incoming.waiting.push_back({attack.rows, attack.due == unconfirmed
                                                         ? m_options.rules.garbage.travel
                                                         : std::max(attack.due - frame, 0)});
    return incoming;
}
} // namespace sf::tetrio
