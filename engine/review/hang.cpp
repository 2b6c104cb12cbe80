#include "review/hang.h"

#include "coach/classic/bit_board.h"
#include "history/piece_path.h"
#include "rules/rules.h"

namespace sf {
namespace {
int usefulChargeIn(const Setup& setup)
{
    return traitsOf(setup).dasFull * 5 / 8;
}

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

/// How a piece went towards one side.
struct Approach {
    std::vector<Frame> shifts;
    std::optional<Frame> lastRoom; ///< For one more shift from where it ended.
    Frame landed = 0;
};

Approach approachOf(const History& history, Move move, int side)
{
    const Piece played = history.at(move.lock).piece;
    Approach path;
    for (const Shift shift : pathOf(history, move).shifts)
        path.shifts.push_back(shift.frame);
    for (GameState state = history.at(move.spawn);
         state.phase == Phase::Fall && state.frame < move.lock;) {
        const Piece before = state.piece;
        if (state.memory.fits(played.moved(side, before.y - played.y)))
            path.lastRoom = state.frame + 1;
        history.advance(state);
        path.landed = state.frame;
    }
    return path;
}

int columnOf(Piece piece, int side)
{
    const auto [left, right] = std::ranges::minmax(piece.cells(), {}, &Point::x);
    return 1 + (side < 0 ? left.x : right.x);
}

/// Adds why the shifts were late: a press that threw the charge away, or a slow start.
Slip withCause(Slip slip, const History& history, Move move, const Approach& path,
               Technique technique)
{
    constexpr int promptStart = 8;
    const int charged = usefulChargeIn(history.setup());
    if (path.shifts.empty() || path.shifts.front() - move.spawn > promptStart) {
        slip.cause = Slip::Cause::LateStart;
        slip.causeFrame = path.shifts.empty() ? move.lock : path.shifts.front();
    }
    // Without a charge, the second shift comes a whole DAS delay after the first.
    const Frame second = path.shifts.size() > 1 ? path.shifts[1] : path.landed;
    if (path.shifts.empty() || (technique != Technique::Das && !slip.charge) ||
        second - path.shifts.front() < charged + 2)
        return slip;
    slip.cause = Slip::Cause::LostCharge;
    slip.causeFrame = path.shifts.front();
    const Frame earlier =
        history.previousFrameWith(Event::Spawned, move.spawn).value_or(move.spawn);
    for (GameState state = history.at(earlier); state.frame <= path.shifts.front();
         history.advance(state))
        if (state.dasLost >= charged)
            slip.causeFrame = state.frame;
    return slip;
}

/// The piece was still shifting at a steady rate when the stack got in its way.
std::optional<Slip> findSlipInPath(const History& history, Move move, std::span<const Piece> good,
                                   Technique technique)
{
    const GameState spawn = history.at(move.spawn);
    const Piece played = history.at(move.lock).piece;
    const int side = played.x < spawn.piece.x ? -1 : 1;
    const Approach path = approachOf(history, move, side);
    const auto shifts = static_cast<int>(path.shifts.size());
    if (shifts == 0 || shifts != std::abs(played.x - spawn.piece.x) || !path.lastRoom)
        return std::nullopt;
    const int dasFull = traitsOf(spawn.setup).dasFull;
    const int usualGap =
        technique == Technique::Das && shifts == 1 && path.shifts.front() - move.spawn > dasFull / 2
            ? dasFull
            : dasFull * 3 / 8;
    const bool wasMeant = std::ranges::any_of(good, [&](Piece piece) {
        return piece.turn == played.turn && (piece.x - played.x) * side > 0;
    });
    constexpr int unseen = 2; // Most captures have a picture for every other frame.
    const bool wasStopped = *path.lastRoom <= path.shifts.back() + usualGap + unseen;
    if (!wasMeant || !wasStopped)
        return std::nullopt;
    return withCause({.frame = std::min(*path.lastRoom, move.lock),
                      .shift = shifts + 1,
                      .column = columnOf(played, side)},
                     history, move, path, technique);
}
} // namespace

std::optional<Slip> findSlip(const History& history, Move move, std::span<const Piece> good,
                             Technique technique)
{
    // Later than this, the player was charging against the stack, and not trying to get over.
    constexpr int latest = 16;
    const GameState spawn = history.at(move.spawn);
    const Traits traits = traitsOf(spawn.setup);
    if (!traits.keepsCharge)
        return std::nullopt;
    if (spawn.sight != Sight::Played)
        return findSlipInPath(history, move, good, technique);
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
        return withCause(
            {.frame = *lastRoom,
             .shift = std::abs(played.x - spawn.piece.x) + 1,
             .framesLate = late,
             .charge = before.held.has(direction) ? std::optional<int>(spawn.das) : std::nullopt,
             .column = columnOf(played, side)},
            history, move, approachOf(history, move, side), technique);
    }
    return std::nullopt;
}

bool isCharged(const GameState& state)
{
    return state.das >= usefulChargeIn(state.setup);
}

bool isOneTapShort(Piece spawn, Piece played, Piece intended)
{
    const auto turnsTo = [&](Piece piece) {
        const int turns = (piece.turn - spawn.turn) & (boxOf(piece.set, piece.type).turns - 1);
        return turns == 3 ? 1 : turns;
    };
    if (played.type != intended.type)
        return false;
    if (played.turn == intended.turn)
        return std::abs(played.x - intended.x) == 1 &&
               std::abs(intended.x - spawn.x) > std::abs(played.x - spawn.x);
    return played.x == intended.x && turnsTo(intended) == turnsTo(played) + 1;
}

bool isOneTapAway(Piece played, Piece intended)
{
    const int turns = std::abs(played.turn - intended.turn);
    return played.type == intended.type &&
           std::abs(played.x - intended.x) + (turns == 3 ? 1 : turns) == 1;
}

std::string sentenceFor(const Slip& slip)
{
    constexpr std::array ordinals{"first", "second", "third", "fourth", "fifth", "sixth"};
    constexpr std::array counts{"one frame", "two frames", "three frames"};
    return (slip.charge ? "spawned with DAS " + std::to_string(*slip.charge) + "; the " : "the ") +
           ordinals.at(std::min<std::size_t>(slip.shift, ordinals.size()) - 1) + " shift came " +
           (slip.framesLate == 0   ? "too"
            : slip.framesLate <= 3 ? counts.at(slip.framesLate - 1)
                                   : std::to_string(slip.framesLate) + " frames") +
           " late";
}
} // namespace sf
