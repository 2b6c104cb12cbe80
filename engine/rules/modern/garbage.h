#pragma once

#include "core/game_state.h"

/// Modern's garbage: the attacks of a match, and the rows of a dig race.
namespace sf::garbage {
/// The garbage that is on its way into one board. It works on values that the caller keeps.
class Queue {
public:
    Queue(std::span<WaitingAttack> waiting, GarbageCounters& counters, const Setup& setup)
        : m_waiting(waiting), m_counters(counters), m_rules(setup.modern.rules), m_seed(setup.seed)
    {}

    explicit Queue(GameState& state);

    /// With no place free, the attack joins the newest one.
    void add(WaitingAttack attack);
    /// Sets an attack against the garbage, and gives the rows that are left to be sent.
    int cancel(int rows, int pieceNumber);
    /// After a lock. Unless it cleared rows, the attacks that are due begin to rise.
    void settle(bool cleared, Frame frame);
    /// The hole of a row that rises on this frame. Call it until there is none.
    std::optional<int> nextRow(Frame frame);
    int chooseHole();

private:
    double draw();
    /// Takes up to `rows` from the oldest attack, and gives how many that was.
    int takeOldest(int rows);

    std::span<WaitingAttack> m_waiting;
    GarbageCounters& m_counters;
    const ModernRules& m_rules;
    std::uint64_t m_seed;
};

/// The rows that are waiting or rising.
int total(const Garbage& garbage);
bool isGarbageRow(const Memory& board, int y);
/// The rows at the bottom of the board that are still garbage.
int rowsOn(const Memory& board);

int raceLength(const ModernSetup& setup);
/// Of a dig race, counting those that have not risen yet.
int rowsLeft(const GameState& state);
/// Refills a dig race: to nine rows, or only to three after a clear.
void topUp(GameState& state, bool cleared);
} // namespace sf::garbage
