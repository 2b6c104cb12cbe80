#pragma once

#include "core/game_state.h"

#include <functional>

/// Modern's garbage: the attacks of a match, and the rows of a dig race.
namespace sf::garbage {
/// What a TETR.IO file can say about holes beyond `GarbageRules`. Chances are from 0 to 1.
struct HoleQuirks {
    double changeBetween = 1;
    double changeWithin = 0;
    double betweenWhenCancelled = 1;
    bool isOld = false; ///< Before May 2025, cancelling drew no random numbers.
    std::function<int(std::optional<int> lastHole)>
        choose; ///< If it is set, it chooses every hole.
};

/// The garbage that is on its way into one board. It works on values that the caller keeps.
class Queue {
public:
    Queue(std::span<WaitingAttack> waiting, GarbageCounters& counters, const Setup& setup,
          const HoleQuirks* quirks = nullptr)
        : m_waiting(waiting), m_counters(counters), m_rules(setup.modern.rules), m_seed(setup.seed),
          m_quirks(quirks)
    {}

    explicit Queue(GameState& state);

    /// With no place free, the attack joins the newest one.
    void add(WaitingAttack attack);
    /// Sets an attack against the garbage, and gives the rows that are left to be sent.
    int cancel(int rows, int pieceNumber);
    /// After a lock on `frame`. Unless it cleared rows, the attacks that were due by `dueBy` begin
    /// to rise.
    void settle(bool cleared, Frame frame, Frame dueBy);
    /// The hole of a row that rises on this frame. Call it until there is none.
    std::optional<int> nextRow(Frame frame);
    int chooseHole();

    /// The next number of TETR.IO's garbage generator, from 0 up to 1.
    double draw();
    /// The rows that are waiting or rising.
    int total() const;

private:
    enum class Way : std::uint8_t { Rises, IsCancelled };

    bool movesHoleWithinAttack();
    /// Takes up to `rows` from the oldest attack, and gives how many that was.
    int takeOldest(int rows, Way way);

    std::span<WaitingAttack> m_waiting;
    GarbageCounters& m_counters;
    const ModernRules& m_rules;
    std::uint64_t m_seed;
    const HoleQuirks* m_quirks;
};

/// The rows that are waiting or rising.
int total(const Garbage& garbage);
/// How high the stack will be once they have risen.
int heightOnceRisen(const GameState& state);
bool isGarbageRow(const Memory& board, int y);
/// The rows at the bottom of the board that are still garbage.
int rowsOn(const Memory& board);

int raceLength(const ModernSetup& setup);
/// Of a dig race, counting those that have not risen yet.
int rowsLeft(const GameState& state);
/// Refills a dig race: to nine rows, or only to three after a clear.
void topUp(GameState& state, bool cleared);
} // namespace sf::garbage
