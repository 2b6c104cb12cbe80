#include "insights/occasions.h"

#include "coach/board_facts.h"
#include "review/race.h"
#include "review/round_end.h"
#include "rules/modern/garbage.h"
#include "rules/standing.h"

namespace sf {
namespace {
constexpr int highStack = 8;
constexpr int veryHighStack = 12;

/// What any board and any place on it can have.
Occasion occasionAt(const GameState& state, Frame spawn, Piece aim)
{
    const BoardFacts board(state, std::nullopt);
    const Shape cells = aim.cells();
    const auto [left, right] = std::ranges::minmax(cells, {}, &Point::x);
    Occasion occasion{state.tally.pieces, spawn, aim};
    occasion.set(Fact::Placed);
    occasion.set(Fact::LeftWall, left.x == 0);
    occasion.set(Fact::RightWall, right.x == state.memory.columns() - 1);
    occasion.set(Fact::HighStack, board.height() >= highStack);
    occasion.set(Fact::VeryHighStack, board.height() >= veryHighStack);
    occasion.set(Fact::Tuck, manoeuvreOf(state.memory, aim) != Manoeuvre::Drop);
    occasion.set(Fact::Digging, board.holes() > 0 && garbage::rowsOn(state.memory) == 0);
    occasion.set(Fact::Cramped, board.cleanPlacesFor(state.piece.type, 0) <= 1);
    return occasion;
}

void addClassicFacts(Occasion& occasion, const GameState& state, const Verdict& verdict,
                     const Coach& coach)
{
    // Beyond a tetris the coach's cost is mostly for a top-out, which is counted where it happened.
    constexpr double mostCost = 1200;
    const BoardFacts board(state, std::nullopt);
    const auto burns = [&](Piece piece) { return board.after(piece).cleared() % 4 != 0; };
    occasion.cost = static_cast<float>(std::min(verdict.loss / (state.level + 1), mostCost));
    occasion.set(Fact::Fast, stintOf(state.level) >= 1);
    occasion.set(Fact::Killscreen, stintOf(state.level) == 2);
    occasion.set(Fact::Drought, state.tally.drought >= shortestDrought);
    occasion.set(Fact::ReadyForTetris, board.hasTetrisSlot());
    if (state.setup.drills.has(Drill::HiddenNext))
        return;
    occasion.set(Fact::CouldBurnBeforeI,
                 state.next[0] == Tetromino::I && !burns(verdict.best.piece) &&
                     std::ranges::any_of(board.placementsOf(state.piece.type, 0), burns));
    occasion.set(Fact::Burned, occasion.has(Fact::WrongPlace) && burns(verdict.played.piece));
    const std::optional<Placement> blind = coach.advise(state, {.nextIsKnown = false}).choice();
    occasion.set(Fact::AdjustmentDue, blind && blind->piece.cells() != verdict.best.piece.cells());
}

void addMatchFacts(Occasion& occasion, const GameState& state, const Verdict& verdict)
{
    constexpr int openerPieces = 14;
    const modern::Sequel afterPlayed(state, {verdict.played});
    const modern::Sequel afterBest(state, {verdict.best});
    const modern::Sequel::Step& played = afterPlayed.now();
    const modern::Sequel::Step& best = afterBest.now();
    const bool isError = occasion.has(Fact::WrongPlace);
    const auto spends = [&](const modern::Sequel::Step& step) {
        return step.move.piece.type == state.piece.type && step.tSpinRows == 0 &&
               step.tetrises == 0;
    };
    occasion.set(Fact::Opener, state.tally.pieces <= openerPieces);
    occasion.set(Fact::CouldCancel, best.cancelled > 0);
    occasion.set(Fact::CouldDig, best.dug > 0 && best.cancelled == 0);
    occasion.set(Fact::ClearedLess,
                 isError && played.cancelled + played.dug < best.cancelled + best.dug);
    occasion.set(Fact::TWorthKeeping, state.piece.type == Tetromino::T && !spends(best));
    occasion.set(Fact::IWorthKeeping, state.piece.type == Tetromino::I && !spends(best));
    occasion.set(Fact::TSpinAtHand, best.tSpinRows > 0);
    occasion.set(Fact::SpentPiece, isError && spends(played));
    occasion.set(Fact::CouldKeepShaftOpen,
                 afterBest.before.garbage > 0 && !afterBest.coversGarbageHole());
    occasion.set(Fact::CoveredShaft,
                 isError && afterPlayed.coversGarbageHole() && !afterBest.coversGarbageHole());
}

Occasion occasionOf(const Timeline& timeline, const Verdict& verdict, const Coach& coach)
{
    const GameState state = stateOfChoice(timeline, verdict.frame);
    const Discipline discipline = disciplineOf(state.setup);
    const Piece played = verdict.played.piece;
    const Piece best = verdict.best.piece;
    Occasion occasion = occasionAt(state, verdict.frame, best);
    const bool isWrong = verdict.grade >= Grade::Inaccuracy && (!verdict.isTight || verdict.slip);
    occasion.set(Fact::Slipped,
                 isWrong && (verdict.isExecution() || (discipline == Discipline::Classic &&
                                                       isOneTapShort(state.piece, played, best))));
    occasion.set(Fact::WrongPlace, isWrong && !verdict.isExecution());
    occasion.set(Fact::Hole, occasion.has(Fact::WrongPlace) && BoardFacts(state, played).holes() >
                                                                   BoardFacts(state, best).holes());
    occasion.cost = static_cast<float>(verdict.loss);
    if (discipline == Discipline::Classic)
        addClassicFacts(occasion, state, verdict, coach);
    else if (discipline == Discipline::Match)
        addMatchFacts(occasion, state, verdict);
    return occasion;
}

/// The opponent's losses are what the player's own are compared with.
Occasion occasionOfRound(const Timeline& round)
{
    const bool isLost = round.lastState().phase == Phase::Over;
    const Ending::Kind kind = roundEndOf(isLost ? round : *round.opponent()).kind;
    const Frame safe = lastSafeFrameOf(round);
    Occasion occasion{.number = round.at(safe).tally.pieces, .frame = safe, .cost = 100};
    occasion.set(Fact::Round);
    occasion.set(Fact::Lost, isLost);
    occasion.set(Fact::Spike, kind == Ending::Kind::Spike);
    occasion.set(Fact::Cheese, kind == Ending::Kind::Cheese);
    return occasion;
}
} // namespace

Frame lastSafeFrameOf(const Timeline& round)
{
    // With less time than this there would be nothing to do differently.
    constexpr Frame leastFrames = 6 * 60;
    Frame safe = round.first();
    for (const Move move : movesOf(round))
        if (move.spawn + leastFrames <= round.last() && isAtSafeHeight(round.at(move.spawn)))
            safe = move.spawn;
    return safe;
}

std::vector<Occasion> occasionsOfRace(const Timeline& timeline)
{
    const PieceTimes times(timeline);
    const double press = secondsForAPress(timeline, times);
    std::vector<Occasion> occasions;
    for (int number = 1; const Move move : times.moves()) {
        const auto [state, played] = decisionOf(timeline, move);
        Occasion occasion = occasionAt(state, move.spawn, played.piece);
        const std::optional<FinesseFault> fault = finesseFaultOf(timeline, move);
        occasion.set(Fact::KeysKnown,
                     timeline.lastState().tally.presses > 0 && !occasion.has(Fact::Tuck));
        occasion.set(Fact::Held, played.usesHold);
        occasion.set(Fact::NeedlessKeys, fault.has_value());
        occasion.set(Fact::Pause, number > 1 && times.isPause(number));
        occasion.cost =
            static_cast<float>(occasion.has(Fact::Pause) ? times.secondsOf(number) - times.usual()
                               : fault                   ? press * fault->needless
                                                         : 0);
        occasions.push_back(occasion);
        ++number;
    }
    return occasions;
}

std::vector<Occasion> occasionsOf(const Timeline& timeline, const Review& review,
                                  const Ending& ending, const Coach& coach)
{
    std::vector<Occasion> occasions;
    for (const Verdict& verdict : review.verdicts)
        if (verdict.stakes != Stakes::Lost) {
            occasions.push_back(occasionOf(timeline, verdict, coach));
            occasions.back().set(Fact::BeganTheEnd, ending.number == verdict.number);
        }
    if (timeline.opponent() != nullptr && timeline.lastState().ended() &&
        doubtOf(*timeline.opponent()).isEmpty())
        occasions.push_back(occasionOfRound(timeline));
    return occasions;
}
} // namespace sf
