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

std::optional<GarbageHole> topHoleIn(const Situation& situation)
{
    for (int x = 0; situation.garbage > 0 && x < std::ssize(situation.stack.columns); ++x)
        if (const Stack::Column column = situation.stack.columns[x];
            (column >> (situation.garbage - 1) & 1) == 0)
            return GarbageHole{x, std::popcount(column >> situation.garbage)};
    return std::nullopt;
}

Sequel::Sequel(const GameState& state, Continuation continuation) : before(situationOf(state))
{
    const Horizon horizon = horizonOf(state, maxPreviews);
    Situation situation = before;
    const auto play = [&](const Placement& move) {
        const Situation earlier = situation;
        const LockScore score = situation.play(move, horizon);
        const int rows = std::popcount(score.feat.rows);
        const bool isTSpin = move.piece.type == Tetromino::T && score.feat.spin == Spin::Full;
        steps.push_back({move, situation, score.feat.perfect, rows, isTSpin ? rows : 0, rows / 4,
                         score.attack(), std::min<int>(earlier.waiting, score.attack()),
                         earlier.garbage - situation.garbage});
    };
    play(continuation.move);
    const ModernRules& rules = state.setup.modern.rules;
    const Tetromino next = horizon.at(situation.next);
    topsOut = srs::locksOut(continuation.move.piece, rules.headroom) ||
              (next != Tetromino::None && situation.blocks(next, rules));
    std::ranges::for_each(continuation.line, play);
}

bool Sequel::coversGarbageHole() const
{
    const std::optional<GarbageHole> hole = topHoleIn(before);
    return hole && now().dug == 0 && topHoleIn(now().after).value_or(*hole).cover > hole->cover;
}

int Sequel::total(int Step::*count, std::size_t pieces) const
{
    int sum = 0;
    for (const Step& step : std::span(steps).first(std::min(pieces, steps.size())))
        sum += step.*count;
    return sum;
}

std::optional<std::size_t> Sequel::piecesUntil(int Step::*count, int least, std::size_t most) const
{
    for (std::size_t pieces = 1; pieces <= most; ++pieces)
        if (total(count, pieces) >= least)
            return pieces;
    return std::nullopt;
}
} // namespace sf::modern
