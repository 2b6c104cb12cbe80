#include "coach/review/hang.h"

namespace sf {
namespace {
int holesAfter(const Memory& board, Piece piece)
{
    BitBoard bits(board);
    bits.place(piece);
    return bits.holes();
}

/// Whether going on to that side would have been plainly better, and so was what was meant.
bool isBetterBeyond(const Memory& board, Piece played, int side, std::span<const Piece> good)
{
    if (std::ranges::any_of(good, [&](Piece piece) {
            return piece.turn == played.turn && (piece.x - played.x) * side > 0;
        }))
        return true;
    for (Piece piece = played.moved(side, 1 - played.y); board.fits(piece);
         piece = piece.moved(side, 0))
        if (holesAfter(board, board.dropped(piece)) < holesAfter(board, played))
            return true;
    return false;
}
} // namespace

std::optional<Slip> findSlip(const History& history, Move move, std::span<const Piece> good)
{
    // Later than this, the player was charging against the stack, and not trying to get over.
    constexpr int latest = 16;
    const GameState spawn = history.at(move.spawn);
    const Traits traits = traitsOf(spawn.setup);
    if (spawn.sight != Sight::Played || !traits.keepsCharge)
        return std::nullopt;
    const Piece played = history.at(move.lock).piece;
    const int side = played.x < spawn.piece.x ? -1 : 1;
    const Button direction = side < 0 ? Button::Left : Button::Right;
    std::optional<Frame> lastRoom;
    for (GameState state = spawn; state.phase == Phase::Fall && state.frame < move.lock;) {
        const GameState before = state;
        history.advance(state);
        const bool hasRoom = spawn.memory.fits(played.moved(side, before.piece.y - played.y));
        lastRoom = hasRoom ? state.frame : lastRoom;
        const bool pushes = before.piece.x == played.x && state.held.has(direction);
        const bool isBlocked = !hasRoom && state.das == traits.dasFull;
        if (!pushes || !lastRoom || (!isBlocked && state.phase == Phase::Fall))
            continue;
        // If the piece locks first, the charge says when the shift would have come.
        const int late = state.frame - *lastRoom + traits.dasFull - state.das;
        if (late < 1 || late > latest || !isBetterBeyond(spawn.memory, played, side, good))
            return std::nullopt;
        return Slip{*lastRoom, std::abs(played.x - spawn.piece.x) + 1, late,
                    before.held.has(direction) ? std::optional<int>(spawn.das) : std::nullopt};
    }
    return std::nullopt;
}

std::string sentenceFor(const Slip& slip)
{
    constexpr std::array ordinals{"first", "second", "third", "fourth", "fifth", "sixth"};
    constexpr std::array counts{"one frame", "two frames", "three frames"};
    return (slip.charge ? "spawned with DAS " + std::to_string(*slip.charge) + "; the " : "the ") +
           ordinals.at(std::min<std::size_t>(slip.shift, ordinals.size()) - 1) + " shift came " +
           (slip.framesLate <= 3 ? counts.at(slip.framesLate - 1)
                                 : std::to_string(slip.framesLate) + " frames") +
           " late";
}
} // namespace sf
