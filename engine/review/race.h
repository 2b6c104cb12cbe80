#pragma once

#include "history/queries.h"

#include <QString>

/// Where the time of a sprint or a dig race went. None of it needs the coach.
namespace sf {
/// How long each piece took, from the lock before it to its own.
class PieceTimes {
public:
    explicit PieceTimes(const Timeline& timeline);

    const std::vector<Move>& moves() const { return m_moves; }

    // Pieces are numbered from 1.
    Frame startOf(int number) const { return number > 1 ? m_moves.at(number - 2).lock : m_first; }

    double secondsOf(int number) const
    {
        return (m_moves.at(number - 1).lock - startOf(number)) / 60.0;
    }

    /// The median.
    double usual() const { return m_usual; }

    bool isPause(int number) const { return secondsOf(number) > 2 * m_usual; }

    /// The longest first.
    std::vector<int> pauses() const;
    /// What the pauses took beyond the usual time.
    double secondsPaused() const;

private:
    std::vector<Move> m_moves;
    Frame m_first;
    double m_usual = 0;
};

/// A piece that took more presses than the same placement needs.
struct FinesseFault {
    int number = 0;
    Piece piece;
    int needless = 0;
    finesse::KeyLog keys; ///< Empty for a game that was stored without them.

    int column() const { return std::ranges::min(piece.cells(), {}, &Point::x).x; }

    /// The same for pieces that end up alike.
    int route() const
    {
        return (4 * indexOf(piece.type) +
                piece.turn % boxOf(ShapeSet::Cartridge, piece.type).turns) *
                   16 +
               column();
    }
};

std::optional<FinesseFault> finesseFaultOf(const Timeline& timeline, Move move);
std::vector<FinesseFault> finesseFaultsOf(const Timeline& timeline);
/// What one more press adds to the time of a piece, for this player in this run.
double secondsForAPress(const Timeline& timeline, const PieceTimes& times);

/// Such as "DAS right, rotate left".
QString pressesText(std::span<const finesse::Press> presses);
/// Such as "Flat J to columns 8–10".
QString routeText(Piece piece);

enum class PauseCause : std::uint8_t { Start, SoftDrop, Keys, NoPlace, Hold, Hole, Queue, Unknown };
PauseCause causeOfPause(const Timeline& timeline, Move move);
QString causeText(PauseCause cause, const Timeline& timeline, Move move);
} // namespace sf
