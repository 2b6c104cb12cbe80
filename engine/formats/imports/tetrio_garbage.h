#pragma once

#include "formats/imports/tetrio_run.h"

#include <deque>

namespace sf::tetrio {
/// The garbage that is on its way to a player, and from them.
class Garbage {
public:
    explicit Garbage(const Options& options) : m_options(options), m_dice(options.seed) {}

    /// Attacks that cross on the way cancel each other. Throws `Error` if too many are waiting.
    void receive(const Input& input);
    void confirm(const Input& input);
    /// Cancels waiting garbage, and sends what is left.
    void attack(int rows);
    /// Takes the rows that are due on this frame, and gives their holes.
    std::vector<std::uint8_t> rise(int frame);

private:
    struct Batch {
        int id;
        int rows;
        double confirmedAt = 0;
    };

    void takeFromFront(int rows);

    const Options& m_options;
    Dice m_dice;
    std::deque<Batch> m_waiting;
    std::deque<Batch> m_outbox;
    int m_sent = 0;
    std::optional<int> m_hole;
};

/// A lock that cleared rows. Both streaks are 0 for the first clear of one.
struct Clear {
    int rows;
    Spin spin;
    int combo;
    int backToBack;
};

int attackOf(const Clear& clear, const Options& options, double multiplier);
} // namespace sf::tetrio
