#include "formats/imports/tetrio_garbage.h"

#include "core/error.h"

#include <cmath>
#include <limits>

namespace sf::tetrio {
void Garbage::receive(const Input& input)
{
    constexpr std::size_t mostWaiting = 1000;
    while (!m_outbox.empty() && m_outbox.front().id <= input.acknowledged)
        m_outbox.pop_front();
    int rows = input.amount;
    while (rows > 0 && !m_outbox.empty()) {
        const int cancelled = std::min(rows, m_outbox.front().rows);
        rows -= cancelled;
        m_outbox.front().rows -= cancelled;
        if (m_outbox.front().rows == 0)
            m_outbox.pop_front();
    }
    if (m_waiting.size() == mostWaiting)
        throw Error("more than the limit of 1,000 attacks are waiting at once");
    if (rows > 0)
        m_waiting.push_back({input.id, rows, std::numeric_limits<double>::infinity()});
}

void Garbage::confirm(const Input& input)
{
    if (const auto batch = std::ranges::find(m_waiting, input.id, &Batch::id);
        batch != m_waiting.end())
        batch->confirmedAt = input.frame;
}

void Garbage::attack(int rows)
{
    while (rows > 0 && !m_waiting.empty()) {
        const int cancelled = std::min(rows, m_waiting.front().rows);
        rows -= cancelled;
        takeFromFront(cancelled);
    }
    if (rows > 0)
        m_outbox.push_back({++m_sent, rows});
}

std::vector<std::uint8_t> Garbage::rise(int frame)
{
    if (!std::ranges::is_sorted(m_waiting, {}, &Batch::confirmedAt))
        std::ranges::stable_sort(m_waiting, {}, &Batch::confirmedAt);
    std::vector<std::uint8_t> holes;
    while (static_cast<double>(holes.size()) < m_options.garbageCap && !m_waiting.empty() &&
           m_waiting.front().confirmedAt + m_options.garbageSpeed <= frame) {
        // The draw is spent even when the hole stays where it is.
        m_hole = m_hole.value_or(m_dice.below(10));
        holes.push_back(*m_hole);
        takeFromFront(1);
    }
    return holes;
}

void Garbage::takeFromFront(int rows)
{
    m_waiting.front().rows -= rows;
    if (m_waiting.front().rows > 0)
        return;
    m_waiting.pop_front();
    m_dice.below(10);
    m_hole = m_dice.below(10);
}

int attackOf(const Clear& clear, const Options& options, double multiplier)
{
    double attack =
        clear.spin == Spin::Full ? 2 * clear.rows : std::array{0, 0, 1, 2, 4}[clear.rows];
    if (clear.backToBack > 0 && !options.chainsBackToBack) {
        attack += 1;
    } else if (clear.backToBack > 0) {
        const double chain = std::log1p(0.8 * clear.backToBack);
        attack +=
            std::floor(1 + chain) + (clear.backToBack > 1 ? (1 + std::fmod(chain, 1)) / 3 : 0);
    }
    attack *= 1 + clear.combo / 4.0;
    if (clear.combo > 1)
        attack = std::max(attack, std::log1p(1.25 * clear.combo));
    return static_cast<int>(std::min(attack * multiplier, 1e4));
}
} // namespace sf::tetrio
