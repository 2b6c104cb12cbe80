#include "history/sighting.h"

#include "core/error.h"
#include "rules/modern/garbage.h"
#include "rules/modern/modern_frame.h"
#include "rules/modern/scoring.h"
#include "rules/rules.h"

#include <utility>

namespace sf {
namespace {
Events takeCounts(GameState& state, const seen::Counts& counts)
{
    const bool levelsUp = counts.level > state.level;
    state.score = counts.score;
    state.lines = counts.lines;
    state.level = counts.level;
    state.tally.attack = counts.attack;
    state.tally.presses = counts.presses;
    return levelsUp ? Event::LevelUp : Events();
}

Events show(GameState& state, const seen::Spawn& spawn)
{
    for (const int hole : spawn.garbage)
        addGarbageRow(state.memory, hole);
    state.piece = spawn.piece;
    state.next = spawn.next;
    state.phase = Phase::Fall;
    return spawn.garbage.empty() ? Event::Spawned : Event::Spawned | Event::StackChanged;
}

Events show(GameState& state, const seen::Hold& hold)
{
    if (state.hold == Tetromino::None)
        ++state.tally.dealt[indexOf(hold.piece.type)];
    state.hold = state.piece.type;
    state.holdUsed = true;
    state.piece = hold.piece;
    state.next = hold.next;
    return Event::Held;
}

Events show(GameState& state, const seen::Move& move)
{
    const Piece before = std::exchange(state.piece, move.piece);
    state.das = move.das;
    return before.turn != move.piece.turn ? Event::Turned
           : before.x != move.piece.x     ? Event::Moved
                                          : Events();
}

Events show(GameState& state, const seen::Lock& lock)
{
    state.piece = lock.piece;
    if (lock.keys && lock.spin == Spin::None) {
        state.modern.keys = *lock.keys;
        state.modern.keyLog = lock.keyLog;
        modern::judgeFinesse(state);
        state.modern.fumbleAge = ModernVariables().fumbleAge; // Tips are for whoever is playing.
    }
    state.memory.write(lock.piece);
    state.phase = Phase::Spawn;
    state.holdUsed = false;
    const Clear clear = clearRows(state.memory, lock.spin);
    Feat feat = traitsOf(state.setup).hasStreaks
                    ? scoreLock(state.modern.streaks, clear, state.setup.modern.rules).feat
                    : Feat{.rows = clear.rows, .spin = lock.spin};
    feat.frame = state.frame;
    feat.piece = lock.piece.type;
    if (feat.rows != 0 || feat.spin != Spin::None)
        state.feat = feat;
    state.cleared = std::min(std::popcount(feat.rows), 4);
    const Events events = takeCounts(state, lock.counts) | Event::Locked | Event::StackChanged;
    if (feat.rows == 0)
        return events;
    modern::noteSplits(state);
    state.tally.perfectClears += feat.perfect ? 1 : 0;
    return events | Event::Cleared;
}

Events show(GameState& state, const seen::Incoming& incoming)
{
    state.garbage.waiting = {};
    for (const auto& [rows, framesLeft] : incoming.waiting)
        garbage::Queue(state).add(
            {state.frame + framesLeft, static_cast<std::int16_t>(std::min(rows, 255))});
    return {};
}

Events show(GameState& state, const seen::Rise& rise)
{
    addGarbageRow(state.memory, rise.hole);
    state.piece = rise.piece;
    return Event::StackChanged;
}

Events show(GameState& state, const seen::NextBox& box)
{
    Drills& drills = state.setup.drills;
    drills = box.isShown ? drills.without(Drill::HiddenNext) : drills | Drill::HiddenNext;
    return {};
}

Events show(GameState& state, const seen::Loss& /*loss*/)
{
    state.sight = Sight::Lost;
    return Event::Gap;
}

Events show(GameState& state, const seen::Jump& jump)
{
    // Where the piece that was falling went is not known, so it does not count.
    if (state.phase == Phase::Fall) {
        --state.tally.pieces;
        --state.tally.dealt[indexOf(state.piece.type)];
    }
    state.memory.clear();
    std::ranges::copy(jump.cells, state.memory.bytes().begin());
    state.phase = Phase::Spawn;
    takeCounts(state, jump.counts);
    return Event::StackChanged;
}

Events show(GameState& state, const seen::End& end)
{
    state.score = end.score;
    if (end.kind == seen::End::Kind::Unfinished)
        return {};
    state.phase = end.kind == seen::End::Kind::Won ? Phase::Won : Phase::Over;
    return Event::Ended;
}

bool liesOnBoard(const Memory& memory, Piece piece)
{
    const int top = memory.size().ceiling == Ceiling::Solid ? 0 : -2;
    return std::ranges::all_of(piece.cells(), [&](Point cell) {
        return cell.y >= top && memory.contains({cell.x, std::max(cell.y, 0)});
    });
}
} // namespace

void requirePossible(const GameState& state, const Sighting& sighting)
{
    const bool fits = std::visit(
        [&]<typename What>(const What& what) {
            constexpr bool spawns = std::is_same_v<What, seen::Spawn>;
            if constexpr (requires { what.piece; })
                return state.phase == (spawns ? Phase::Spawn : Phase::Fall) &&
                       liesOnBoard(state.memory, what.piece);
            else
                return !state.ended();
        },
        sighting.what);
    if (!fits)
        throw Error("frame " + std::to_string(sighting.frame) +
                    ": a piece is off the board or out of turn");
}

Events applySighting(GameState& state, const Sighting& sighting)
{
    state.sight = Sight::Observed;
    const Events events =
        std::visit([&](const auto& what) { return show(state, what); }, sighting.what);
    countEvents(state, events);
    ruleSetOf(state.setup.rules).adopt(state);
    return events;
}
} // namespace sf
