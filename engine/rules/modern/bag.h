#pragma once

#include "core/game_state.h"

namespace sf {
/// The order of a whole bag, for the shuffles that make one at a time. Moves `random` on past it.
inline std::array<Tetromino, tetrominoCount> shuffledBag(Shuffle shuffle, Random& random,
                                                         bool isFirst)
{
    using enum Tetromino;
    if (shuffle == Shuffle::Benchmark) {
        std::array bag{I, J, L, O, S, T, Z};
        shuffleBy(bag, [&](int bound) { return random.next() % bound; });
        return bag;
    }
    std::array bag{Z, L, O, S, I, J, T};
    ParkMiller dice(static_cast<std::int64_t>(random.state));
    shuffleBy(bag, [&](int bound) { return dice.below(bound); });
    random.state = dice.state();
    while (isFirst && shuffle == Shuffle::TetrioWithoutSzoFirst &&
           (bag[0] == S || bag[0] == Z || bag[0] == O))
        std::ranges::rotate(bag, bag.begin() + 1);
    return bag;
}

inline Tetromino drawFromBag(GameState& state)
{
    std::uint8_t& left = state.modern.bag;
    if (left == 0)
        left = (1 << tetrominoCount) - 1;
    const Shuffle shuffle = state.setup.modern.rules.shuffle;
    if (shuffle == Shuffle::Own) {
        unsigned rest = left;
        for (int skip = state.random.below(std::popcount(left)); skip > 0; --skip)
            rest &= rest - 1;
        left ^= 1 << std::countr_zero(rest);
        return tetrominoes[std::countr_zero(rest)];
    }
    // The generator stays at a bag's start until that bag is empty.
    Random after = state.random;
    const auto order = shuffledBag(shuffle, after, after.state == state.setup.seed);
    const Tetromino type = *std::ranges::find_if(
        order, [&](Tetromino piece) { return (left >> indexOf(piece) & 1) != 0; });
    left ^= 1 << indexOf(type);
    if (left == 0)
        state.random = after;
    return type;
}
} // namespace sf
