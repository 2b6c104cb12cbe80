#pragma once

#include "coach/modern/stack.h"

#include <utility>

/// Finds all places of a Modern piece over a low stack at once, in vector registers. It is slow to
/// compile, so only srs_search.cpp and perft.cpp include it.
namespace sf::flood {
/// Calls `body` with each number below `Count` as a compile-time constant.
template <int Count, typename Body>
void unrolled(Body body)
{
    [&]<int... Index>(std::integer_sequence<int, Index...>) {
        (body(std::integral_constant<int, Index>()), ...);
    }(std::make_integer_sequence<int, Count>());
}

/// Calls `visit` with the type as a compile-time constant.
template <typename Visit>
void withType(Tetromino type, Visit visit)
{
    unrolled<tetrominoCount>([&](auto index) {
        if (type == tetrominoes[index])
            visit(std::integral_constant<Tetromino, tetrominoes[index]>());
    });
}

/// Up to this height, sixteen rows hold the stack and a piece that moves freely above it.
inline constexpr int lowStack = 13;
inline constexpr int laneTotal = 16;
/// The lane of column 0. An I's anchor can lie outside the field.
inline constexpr int firstLane = 2;

/// A set of places: a lane for each column and a bit for each row. The lanes are signed, so a shift
/// down repeats the top row, as the open air above it does.

struct Plane {
    using Vector [[gnu::vector_size(2 * laneTotal)]] = std::int16_t;
    using Words = std::array<std::uint64_t, 4>;
    Vector lanes{};

    // With a destructor it is passed in memory. Otherwise code for AVX2 and code without it would
    // disagree on how, wherever a call between them is not inlined.
    ~Plane() {} // NOLINT(modernize-use-equals-default)

    /// The cells of a stack that are empty.
    static Plane freeIn(const Stack& stack)
    {
        Plane free;
        for (int x = 0; x < srs::columns; ++x)
            free.lanes[firstLane + x] = static_cast<std::int16_t>(~stack.columns[x]);
        return free;
    }

    Plane operator&(const Plane& other) const { return {lanes & other.lanes}; }

    Plane operator|(const Plane& other) const { return {lanes | other.lanes}; }

    Plane without(const Plane& other) const { return {lanes & ~other.lanes}; }

    unsigned rowsIn(int lane) const { return static_cast<std::uint16_t>(lanes[lane]); }

    std::uint64_t merged() const
    {
        const auto words = std::bit_cast<Words>((*this | moved<laneTotal / 2, 0>()).lanes);
        return words[0] | words[1];
    }

    bool empty() const { return merged() == 0; }

    bool coversEveryRow() const
    {
        const std::uint64_t halves = merged() | merged() >> 32;
        return ((halves | halves >> 16) & 0xffff) == 0xffff;
    }

    int count() const
    {
        const auto words = std::bit_cast<Words>(lanes);
        return std::popcount(words[0]) + std::popcount(words[1]) + std::popcount(words[2]) +
               std::popcount(words[3]);
    }

    template <int Right, int Up>
    Plane moved() const
    {
        // A rotation will do, since what wraps round lands outside the field.
        constexpr auto from = [](int lane) { return (lane - Right) & (laneTotal - 1); };
        const Vector aside = __builtin_shufflevector(
            lanes, lanes, from(0), from(1), from(2), from(3), from(4), from(5), from(6), from(7),
            from(8), from(9), from(10), from(11), from(12), from(13), from(14), from(15));
        return {Up >= 0 ? aside << std::max(Up, 0) : aside >> std::max(-Up, 0)};
    }

    /// The places that have only such places above them.
    Plane fromTheTop() const
    {
        Vector open = lanes & lanes >> 1;
        open &= open >> 2;
        open &= open >> 4;
        return {open & open >> 8};
    }

    /// With every place that can be reached by falling through `way`.
    Plane fallenThrough(const Plane& way) const
    {
        Vector open = way.lanes;
        Vector result = lanes | (open & lanes >> 1);
        open &= open >> 1;
        result |= open & result >> 2;
        open &= open >> 2;
        result |= open & result >> 4;
        open &= open >> 4;
        return {result | (open & result >> 8)};
    }
};

/// Floods all places of one piece, with a plane for each of its turns.
template <Tetromino Type, RotationSystem System = RotationSystem::Srs>
class SrsFlood {
public:
    /// Not a constructor, because the compiler would not inline one into the code for AVX2.
    void flood(const Plane& free, bool halfTurns)
    {
        m_free = free;
        m_halfTurns = halfTurns;
        // Drops and slides mostly find all, and for those S, Z and I need only two turns.
        unrolled<distinctTurns>([&](auto turn) {
            dropFromAnywhere<turn>();
            m_reached[turn] = slid(slid(m_reached[turn], turn), turn).fallenThrough(m_fits[turn]);
        });
        if (!anyRestingPlaceMissing())
            return;
        unrolled<turns - distinctTurns>(
            [&](auto twin) { dropFromAnywhere<distinctTurns + twin>(); });
        while (spread() && anyRestingPlaceMissing()) {
        }
    }

    /// Calls `visit(turn, places)` so that each set of four cells comes up once.
    template <typename Visit>
    void forEachTurn(Visit visit) const
    {
        unrolled<distinctTurns>([&](auto turn) {
            Plane places = resting(turn) & m_reached[turn];
            if constexpr (distinctTurns == 2) {
                // S, Z and I cover the same cells after a half turn, from a neighbouring anchor.
                constexpr Point own = shapeOf(ShapeSet::Srs, Type, turn)[0];
                constexpr Point twin = shapeOf(ShapeSet::Srs, Type, turn + 2)[0];
                places = places | (resting(turn + 2) & m_reached[turn + 2])
                                      .template moved<twin.x - own.x, own.y - twin.y>();
            }
            visit(turn, places);
        });
    }

    /// Calls `visit(turn, spins, fullSpins)` with the places where a T locks as a spin.
    template <typename Visit>
    void forEachSpin(Visit visit)
    {
        // Clockwise from the top left, so the front corners of turn n are n and n + 1.
        const std::array open{m_free.moved<1, -1>(), m_free.moved<-1, -1>(), m_free.moved<-1, 1>(),
                              m_free.moved<1, 1>()};
        const Plane twoOpen =
            (open[0] & open[1]) | (open[2] & open[3]) | ((open[0] | open[1]) & (open[2] | open[3]));
        Plane snug;
        unrolled<turns>(
            [&](auto turn) { snug = snug | (resting(turn) & m_reached[turn]).without(twoOpen); });
        if (snug.empty())
            return;
        while (spread()) {
        }
        unrolled<turns>([&](auto turn) {
            constexpr int left = (turn + 3) % 4;
            constexpr int right = (turn + 1) % 4;
            Plane turnedInto = kicked<left, 1>() | kicked<right, 3>();
            if (m_halfTurns)
                turnedInto = turnedInto | kicked<(turn + 2) % 4, 2>();
            const Plane spins = (resting(turn) & turnedInto).without(twoOpen);
            const Plane fifth = kicked<left, 1, 4>() | kicked<right, 3, 4>();
            visit(turn, spins, spins.without((open[turn] | open[right]).without(fifth)));
        });
    }

private:
    static constexpr int turns = Type == Tetromino::O ? 1 : 4;
    static constexpr int distinctTurns = boxOf(ShapeSet::Cartridge, Type).turns;

    Plane resting(int turn) const
    {
        return m_fits[turn].without(m_fits[turn].template moved<0, 1>());
    }

    template <int Turned>
    void dropFromAnywhere()
    {
        constexpr Shape cells = shapeOf(ShapeSet::Srs, Type, Turned);
        m_fits[Turned] =
            m_free.moved<-cells[0].x, cells[0].y>() & m_free.moved<-cells[1].x, cells[1].y>() &
            m_free.moved<-cells[2].x, cells[2].y>() & m_free.moved<-cells[3].x, cells[3].y>();
        m_reached[Turned] = m_fits[Turned].fromTheTop();
    }

    Plane slid(const Plane& places, int turn) const
    {
        return places | ((places.moved<1, 0>() | places.moved<-1, 0>()) & m_fits[turn]);
    }

    bool anyRestingPlaceMissing() const
    {
        Plane missing;
        unrolled<turns>(
            [&](auto turn) { missing = missing | resting(turn).without(m_reached[turn]); });
        return !missing.empty();
    }

    /// The places that a turn out of state `From` leads to, by the tests from `FirstTest` on.
    template <int From, int Quarters, int FirstTest = 0>
    Plane kicked() const
    {
        constexpr srs::Kicks kicks = srs::kicksOf(System, Type, From, Quarters);
        const Plane& fits = m_fits[(From + Quarters) & 3];
        Plane untried = m_reached[From];
        // Moving sideways is the slow step, so it is done once for all kicks that go as far.
        std::array<Plane, 5> bySide;
        unrolled<kicks.count>([&](auto test) {
            constexpr Point kick = kicks.shifts[test];
            if constexpr (test >= FirstTest)
                bySide[kick.x + 2] = bySide[kick.x + 2] | untried.moved<0, kick.y>();
            untried = untried.without(fits.moved<-kick.x, -kick.y>());
        });
        return fits & (bySide[0].moved<-2, 0>() | bySide[1].moved<-1, 0>() | bySide[2] |
                       bySide[3].moved<1, 0>() | bySide[4].moved<2, 0>());
    }

    /// Returns whether any new place was found.
    bool spread()
    {
        Plane found;
        unrolled<turns>([&](auto turn) {
            const Plane before = m_reached[turn];
            Plane places = slid(before, turn);
            if constexpr (turns == 4) {
                places = places | kicked<(turn + 3) % 4, 1>() | kicked<(turn + 1) % 4, 3>();
                if (m_halfTurns)
                    places = places | kicked<(turn + 2) % 4, 2>();
            }
            m_reached[turn] = places.fallenThrough(m_fits[turn]);
            found = found | places.without(before);
        });
        return !found.empty();
    }

    bool m_halfTurns = false;
    Plane m_free;
    std::array<Plane, turns> m_fits;
    std::array<Plane, turns> m_reached;
};
} // namespace sf::flood
