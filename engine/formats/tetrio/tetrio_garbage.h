#pragma once

#include "formats/tetrio/quick_play.h"

namespace sf::tetrio {
/// The attacks that one player sends and receives over the network.
class Exchange {
public:
    Exchange(const Options& options, const Memory& board);

    /// Null outside Quick Play.
    const QuickPlay* quickPlay() const { return m_quickPlay ? &*m_quickPlay : nullptr; }

    /// Takes any input but a key.
    void take(const Input& input, int frame);
    /// Fires a lock's attacks, and gives their rows. Call it once the full rows have gone.
    int attack(Piece piece, const Clear& clear, const LockScore& score, int pieceNumber, int frame);
    /// As `garbage::Queue::settle`.
    void settle(bool cleared, int frame, int dueBy);
    std::optional<int> nextRow(int frame);
    void endFrame(int frame);
    /// What is waiting, if that has changed since this was last asked.
    std::optional<seen::Incoming> news(int frame);

private:
    struct Sent {
        int id;
        int rows;
    };

    void receive(const Input& input);
    std::span<WaitingAttack> waiting();

    const Options& m_options;
    Setup m_setup;
    std::array<WaitingAttack, 200> m_waiting{};
    GarbageCounters m_counters;
    garbage::HoleQuirks m_holes;
    garbage::Queue m_queue{m_waiting, m_counters, m_setup, &m_holes};
    std::optional<QuickPlay> m_quickPlay;
    std::deque<Sent> m_outbox; ///< Our attacks that the opponent has not seen yet.
    int m_attacksSent = 0;
    int m_arrived = 0; ///< Rows since the last news.
    int m_toldRows = 0;
    bool m_isTold = true;
};
} // namespace sf::tetrio
