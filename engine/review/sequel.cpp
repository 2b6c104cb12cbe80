#include "review/sequel.h"

#include "coach/modern/modern_advisor.h"

namespace sf::modern {
bool hasSpinSlot(const Stack& stack)
{
    std::vector<Landing> landings;
    findLandings(stack, srs::spawned(Tetromino::T), Gravity::Light, bestInstructions(), landings);
    return std::ranges::any_of(landings, [&](const Landing& landing) {
        return landing.spin == Spin::Full && std::popcount(Stack(stack).place(landing.piece)) >= 2;
    });
}

Sequel::Sequel(const GameState& state, Continuation continuation)
    : before(situationOf(state)), after(before)
{
    const Horizon horizon = horizonOf(state, maxPreviews);
    Situation situation = after;
    const LockScore first = situation.play(continuation.move, horizon);
    feat = first.feat;
    add(first);
    cancelled = std::min<int>(after.waiting, attack);
    after = situation;
    const ModernRules& rules = state.setup.modern.rules;
    topsOut =
        srs::locksOut(continuation.move.piece, rules.headroom) ||
        (horizon.at(after.next) != Tetromino::None && after.blocks(horizon.at(after.next), rules));
    for (const Placement& move : continuation.line)
        add(situation.play(move, horizon));
    finalHeight = situation.stack.height() + situation.risen + situation.waiting;
}

void Sequel::add(const LockScore& score)
{
    const Feat& next = score.feat;
    const int cleared = std::popcount(next.rows);
    attack += score.attack();
    isPerfect = isPerfect || next.perfect;
    spinRows += next.spin == Spin::Full ? cleared : 0;
    tetrises += cleared == 4 ? 1 : 0;
    keepsChain = keepsChain && (cleared == 0 || cleared == 4 || next.spin != Spin::None);
}
} // namespace sf::modern
