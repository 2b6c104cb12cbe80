#include "history/queries.h"

#include "history/piece_path.h"
#include "rules/options.h"

#include <cmath>

namespace sf {
namespace {
/// The first frame from `low` to `high` for which `holds`, which once true stays true.
template <typename Predicate>
Frame firstFrameWhere(Frame low, Frame high, Predicate holds)
{
    while (low < high) {
        const Frame middle = low + (high - low) / 2;
        if (holds(middle))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

/// The pieces of the current bag that have not come into view yet, as bits.
std::uint8_t countedBag(const History& history, const GameState& state)
{
    const int dealt = state.tally.pieces + maxPreviews + (state.hold != Tetromino::None ? 1 : 0);
    const int ofThisBag = dealt % tetrominoCount;
    std::vector<Tetromino> latest(state.next.rbegin(), state.next.rend());
    // The one before the previews may have been swapped with the held piece.
    const Frame spawn = history.previousFrameWith(Event::Spawned, state.frame + 1).value_or(0);
    const Tetromino held = spawn > history.first() ? history.at(spawn - 1).hold : Tetromino::None;
    latest.push_back(held != Tetromino::None && held != state.hold ? state.hold : state.piece.type);
    unsigned bag = ofThisBag == 0 ? 0 : (1U << tetrominoCount) - 1;
    for (const Tetromino type : std::span(latest).first(ofThisBag))
        bag &= ~(1U << indexOf(type));
    return std::popcount(bag) + ofThisBag == tetrominoCount ? bag : 0;
}
} // namespace

std::optional<Frame> frameThatWrote(const History& history, Frame frame, Point cell)
{
    const GameState target = history.at(frame);
    if (target.memory[cell] == emptyCell)
        return std::nullopt;
    // The rules only ask whether a cell is empty. So dye an earlier frame's cells and replay: if
    // the dye turns up in the cell, it was there already. This follows rows however they move.
    constexpr Cell dye = 0xff;
    const auto existedOn = [&](Frame earlier) {
        GameState state = history.at(earlier);
        for (Cell& byte : state.memory.bytes())
            byte = byte == emptyCell ? emptyCell : dye;
        while (state.frame < target.frame)
            history.advance(state);
        return state.memory[cell] == dye;
    };
    Frame low = target.frame;
    for (Frame reach = Block::length; low > history.first() && existedOn(low); reach *= 2)
        low = std::max(target.frame - reach, history.first());
    return firstFrameWhere(low, target.frame, existedOn);
}

std::optional<Frame> frameOfPiece(const History& history, int number)
{
    if (history.lastState().tally.pieces < number)
        return std::nullopt;
    return firstFrameWhere(history.first(), history.last(),
                           [&](Frame frame) { return history.at(frame).tally.pieces >= number; });
}

std::vector<Point> differingCells(const Memory& a, const Memory& b)
{
    std::vector<Point> cells;
    for (int index = 0; index < a.columns() * a.rows(); ++index)
        if (const Point cell = a.pointOf(index); (a[cell] == emptyCell) != (b[cell] == emptyCell))
            cells.push_back(cell);
    return cells;
}

std::vector<Tetromino> piecesAfter(const Timeline& timeline, Frame frame, int most)
{
    const int previews = traitsOf(timeline.setup()).previews;
    std::vector<Tetromino> pieces;
    for (GameState state = timeline.at(frame);
         state.frame < timeline.last() && std::ssize(pieces) + 2 <= most;) {
        const bool holdWasEmpty = state.hold == Tetromino::None;
        const Events events = timeline.advance(state);
        if (events.has(Event::Edited | Event::Spawned) &&
            timeline.positionEditFor(state.frame) != timeline.positionEditFor(frame))
            break;
        const int dealt = (events.has(Event::Spawned) ? 1 : 0) +
                          (events.has(Event::Held) && holdWasEmpty ? 1 : 0);
        pieces.insert(pieces.end(), state.next.begin() + std::max(previews - dealt, 0),
                      state.next.begin() + previews);
    }
    return pieces;
}

GameState stateAsPlayed(const Timeline& timeline, Frame frame)
{
    GameState state = timeline.at(frame);
    if (timeline.positionEditFor(state.frame) != nullptr)
        return state;
    const Traits traits = traitsOf(state.setup);
    if (traits.keepsCharge && timeline.isObserved(state.frame) && !timeline.past()->showsCharge())
        state.das = likelyChargeAt(*timeline.past(), state.frame);
    // A capture often first shows a piece after its first shift, when the choice is half made.
    if (traits.keepsCharge && timeline.isObserved(state.frame) && state.phase == Phase::Fall &&
        timeline.previousFrameWith(Event::Spawned, state.frame + 1) == state.frame)
        if (const Piece spawned =
                ruleSetOf(state.setup.rules).spawned(state.piece.type, state.setup);
            state.memory.fits(spawned))
            state.piece = spawned;
    // Pieces that are dealt again in a retry came out of bags too, and so do not count as typed.
    const bool replaysPieces = state.scriptUsed < std::ssize(timeline.scriptAfter(state.frame));
    if (traits.previews == maxPreviews && (timeline.isObserved(state.frame) || replaysPieces)) {
        state.modern.bag = countedBag(timeline, state);
        state.scriptUsed = 0;
    }
    return state;
}

Edit replayFrom(const Timeline& timeline, Frame frame, const TakeOver& how)
{
    Edit edit{frame, Edit::Kind::Queue, {.queue = piecesAfter(timeline, frame)}};
    const GameState played = stateAsPlayed(timeline, frame);
    if (played.piece != timeline.at(frame).piece)
        edit = {frame, Edit::Kind::Position, positionAt(timeline, frame)};
    else if (played.das != timeline.at(frame).das)
        edit.position.das = played.das;
    if (!timeline.isObserved(frame))
        return edit;
    const Setup& observed = timeline.past()->setup();
    Setup setup = withHandlingOf(observed, how.player.value_or(observed));
    setup.modern.rules = observed.modern.rules;
    if (traitsOf(setup).isMatch)
        edit.opposition = how.opposition;
    if (const auto& rival = timeline.past()->opponent();
        rival && edit.opposition == Opposition::Coach) {
        setup.modern.coachSkill = how.player.value_or(observed).modern.coachSkill;
        setup.modern.coachSpeed =
            std::clamp<long>(std::lround(60 * fightFiguresOf(*rival).piecesPerSecond()), 10, 240);
    }
    if (setup != observed)
        edit.setup = setup;
    return edit;
}

Position positionAt(const Timeline& timeline, Frame frame)
{
    const GameState state = stateAsPlayed(timeline, frame);
    // A thousand is more than anyone plays from a position, and still fits in a fumen.
    const std::vector<Tetromino> observed = timeline.isObserved(state.frame)
                                                ? piecesAfter(timeline, state.frame, 1000)
                                                : std::vector<Tetromino>();
    const Script rest =
        timeline.isObserved(state.frame)
            ? observed
            : timeline.scriptAfter(state.frame).subspan(timeline.at(frame).scriptUsed);
    Position position = positionOf(state);
    position.queue.insert(position.queue.end(), rest.begin(), rest.end());
    return position;
}

std::optional<std::int64_t> transitionScoreOf(const History& history)
{
    const std::optional<Frame> frame = traitsOf(history.setup()).hasTransition
                                           ? history.nextFrameWith(Event::LevelUp, history.first())
                                           : std::nullopt;
    return frame ? std::optional(history.at(*frame).score) : std::nullopt;
}

std::vector<Move> movesOf(const History& history)
{
    return movesAfter(history, history.first());
}

std::vector<Move> movesAfter(const History& history, Frame start)
{
    std::vector<Move> moves;
    Frame spawn = start;
    history.forEachMark(start + 1, history.last(), [&](const Mark& mark) {
        if (mark.events.has(Event::Spawned))
            spawn = mark.frame;
        // An edit that respawns the piece on its lock frame hides that lock.
        if (mark.events.has(Event::Locked) && history.at(mark.frame).phase != Phase::Fall)
            moves.push_back({spawn, mark.frame});
    });
    return moves;
}
} // namespace sf
