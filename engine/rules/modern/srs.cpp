#include "rules/modern/srs.h"

namespace sf::srs {
std::span<const Point> listKicks(RotationSystem system, Piece piece, int quarters)
{
    // By system, then whether the piece is an I, its state, and the quarters.
    static constexpr auto all = [] {
        std::array<Kicks, 96> table{};
        for (int index = 0; index < 96; ++index)
            table[index] =
                kicksOf(static_cast<RotationSystem>(index >> 5),
                        (index & 16) != 0 ? Tetromino::I : Tetromino::T, index >> 2 & 3, index & 3);
        return table;
    }();
    const Kicks& kicks = all[static_cast<int>(system) << 5 | (piece.type == Tetromino::I ? 16 : 0) |
                             piece.turn << 2 | quarters];
    return std::span(kicks.shifts).first(kicks.count);
}

std::optional<Kicked> turned(const Memory& memory, Piece piece, int quarters, RotationSystem system)
{
    const Piece rotated =
        Piece::at(piece.type, piece.set, (piece.turn + quarters) & 3, piece.pivot());
    int test = firstTestOf(quarters);
    for (const Point kick : listKicks(system, piece, quarters)) {
        if (const Piece candidate = rotated.moved(kick.x, -kick.y); memory.fits(candidate))
            return Kicked{candidate, test};
        ++test;
    }
    return std::nullopt;
}

Spin spinOf(const Memory& memory, Kicked kicked, const ModernRules& rules)
{
    const Piece piece = kicked.piece;
    const bool upgrades = kicked.test == 5 && lastKickUpgrades(piece, rules);
    return spinUnder(rules.spins, memory, piece,
                     piece.type == Tetromino::T ? spinByCorners(memory, piece, upgrades)
                                                : Spin::None);
}
} // namespace sf::srs
