#include "review/round_story.h"

#include "coach/board_facts.h"
#include "review/figures.h"
#include "review/findings/comparison.h"
#include "review/race.h"
#include "review/round_end.h"
#include "review/story.h"
#include "review/words.h"
#include "rules/standing.h"

#include <QObject>

namespace sf {
namespace {
/// Empty unless the player was much slower in the last seconds than before them.
QString storyOfStall(const Timeline& round)
{
    constexpr int seconds = 7;
    constexpr double muchSlower = 0.62;
    const GameState& last = round.lastState();
    const GameState before = round.at(last.frame - 60 * seconds);
    const double earlier = fightFiguresOf(round).seconds() - seconds;
    const double pace = 1.0 * (last.tally.locks - before.tally.locks) / seconds;
    if (earlier < 2 || pace >= muchSlower * before.tally.locks / earlier)
        return {};
    return QObject::tr("In the last %1 seconds you slowed to %2 pieces a second, from %3.")
        .arg(seconds)
        .arg(pace, 0, 'f', 1)
        .arg(before.tally.locks / earlier, 0, 'f', 1);
}

int ownRowsOf(const GameState& state)
{
    return state.tally.stack.height - garbage::rowsOn(state.memory);
}

/// The last piece by which the player had got a high stack down again, and was ahead. Else null.
const Verdict* recoveryIn(const Struggle& struggle)
{
    constexpr int bearable = 13;
    constexpr int realDrop = 4;
    constexpr double ahead = 55;
    const Verdict* recovery = nullptr;
    for (int peak = 0; const Verdict& verdict : struggle.verdicts) {
        const int height = garbage::heightOnceRisen(struggle.timeline.at(verdict.frame));
        peak = std::max(peak, height);
        if (height <= std::min(bearable, peak - realDrop) && verdict.expected >= ahead)
            recovery = &verdict;
    }
    return recovery;
}

QString storyOfExchange(const Timeline& round, const Verdict& start)
{
    const GameState from = round.at(start.frame);
    const GameState& last = round.lastState();
    return QObject::tr("Your chance was %1. In the next %3 seconds you faced %2 rows of garbage, "
                       "and attacked with %4.")
        .arg(formatPercent(start.expected / 100))
        .arg(garbage::total(from.garbage) + rowsArriving(round, from.frame, last.frame))
        .arg(qRound((last.frame - from.frame) / traitsOf(last.setup).frameRate))
        .arg(last.tally.attack - from.tally.attack);
}

/// Tells of the longest run of pieces in which the player's own stack kept them from the garbage.
/// False if there was none to speak of.
bool addStalledDig(Story& story, const Timeline& round, std::span<const Verdict> verdicts)
{
    constexpr int fewestPieces = 6;
    constexpr int fewestRows = 4;

    struct Run {
        int first = 0;
        int pieces = 0;
        int covered = 0; ///< Of those pieces, how many came while the hole was covered.
        int ownRows = 0; ///< The most.
        int attack = 0;
    };

    Run longest;
    for (Run run; const Verdict& verdict : verdicts) {
        const GameState state = round.at(verdict.frame);
        const modern::Sequel sequel(state, {verdict.played});
        if (sequel.before.garbage < fewestRows || sequel.now().dug > 0) {
            run = {};
            continue;
        }
        run.first = run.pieces++ == 0 ? verdict.number : run.first;
        run.covered += topHoleIn(sequel.before).value_or(modern::GarbageHole()).cover > 0 ? 1 : 0;
        run.attack += sequel.now().attack;
        run.ownRows = std::max(run.ownRows, ownRowsOf(state));
        longest = run.pieces >= longest.pieces ? run : longest;
    }
    const int last = longest.first + longest.pieces - 1;
    // A short one that was over long before the end is beside the point.
    if (longest.pieces < fewestPieces || 2 * longest.pieces < verdicts.back().number - last)
        return false;
    const bool wasCovered = 4 * longest.covered >= 3 * longest.pieces;
    // To stack beside an open hole for big attacks is good play.
    if (!wasCovered && longest.attack >= bigAttack)
        return false;
    story.add(longest.first,
              (wasCovered
                   ? QObject::tr("From piece %1 to %2 you dug nothing: the garbage hole was "
                                 "covered by your own stack, up to %3 rows of it.")
                   : QObject::tr("From piece %1 to %2 you dug nothing, and stacked up to %3 rows "
                                 "of your own on the garbage."))
                  .arg(longest.first)
                  .arg(last)
                  .arg(longest.ownRows));
    return true;
}

/// Tells of the last time that much garbage rose at once, and the round went on.
void addBigRise(Story& story, const Struggle& struggle, int from)
{
    constexpr int manyRows = 7;
    constexpr std::ptrdiff_t lastPieces = 3;
    const std::span<const Verdict> verdicts = struggle.verdicts;
    for (std::ptrdiff_t index = std::ssize(verdicts) - 1 - lastPieces;
         index >= 0 && verdicts[index].number >= from; --index) {
        const GameState before = struggle.timeline.at(verdicts[index].lock);
        const int rows = garbage::rowsOn(struggle.timeline.at(verdicts[index + 1].lock).memory) -
                         garbage::rowsOn(before.memory);
        if (rows >= manyRows)
            return story.add(verdicts[index].number,
                             QObject::tr("After piece %1, %2 rows rose at once, to a height of %3.")
                                 .arg(verdicts[index].number)
                                 .arg(rows)
                                 .arg(before.tally.stack.height + rows));
    }
}

/// Tells of one piece over which the player stopped for seconds.
void addFreeze(Story& story, const Struggle& struggle)
{
    constexpr double longSeconds = 4;
    const PieceTimes times(struggle.timeline);
    const auto secondsOf = [&](const Verdict& verdict) { return times.secondsOf(verdict.number); };
    if (const Verdict& slowest = *std::ranges::max_element(struggle.verdicts, {}, secondsOf);
        secondsOf(slowest) >= std::max(longSeconds, 4 * times.usual()))
        story.add(slowest.number, QObject::tr("Piece %1 took you %2 seconds.")
                                      .arg(slowest.number)
                                      .arg(qRound(secondsOf(slowest))));
}

/// Whether the last rows came from the opponent or from the player. A last chance tells the end
/// itself.
QString storyOfLastRows(const Struggle& struggle, bool hadLastChance)
{
    constexpr std::size_t lastPieces = 3;
    constexpr int manyRows = 3;
    constexpr int towerRows = 3;
    const GameState& last = struggle.timeline.lastState();
    const GameState lately = struggle.timeline.at(
        struggle.verdicts.last(std::min(struggle.verdicts.size(), lastPieces)).front().frame);
    const int risen = garbage::rowsOn(last.memory) - garbage::rowsOn(lately.memory);
    const BoardFacts board(last, std::nullopt);
    const int right = last.memory.columns() - 1;
    const int overSides =
        board.centreHeight() - std::max({board.heightOf(0), board.heightOf(1),
                                         board.heightOf(right - 1), board.heightOf(right)});
    if (hadLastChance)
        return risen >= manyRows ? QObject::tr("At the end %1 more rows rose.").arg(risen)
                                 : QString();
    const Shape lastPiece = struggle.verdicts.back().played.piece.cells();
    const bool wentToTheMiddle = std::ranges::any_of(
        lastPiece, [&](Point cell) { return std::abs(2 * cell.x - right) <= 3; });
    if (risen <= 0 || (risen < manyRows && wentToTheMiddle))
        return QObject::tr("At piece %1 your own stack reached the place where pieces spawn.")
            .arg(last.tally.locks);
    if (overSides >= towerRows)
        return QObject::tr("Your last pieces went into the middle columns, %1 rows above the "
                           "sides, and rising garbage pushed them to the top.")
            .arg(overSides);
    return risen >= manyRows
               ? QObject::tr("At the end %1 more rows rose, and topped you out.").arg(risen)
               : QObject::tr("With %1 rows of your own on the garbage, a little more of it ended "
                             "the round.")
                     .arg(ownRowsOf(last));
}
} // namespace

Ending defeatIn(const Struggle& struggle)
{
    using enum Ending::Kind;
    constexpr Frame suddenly = 6 * 60;
    constexpr int lowStack = 10;
    const Timeline& round = struggle.timeline;
    const RoundEnd end = roundEndOf(round);
    const Verdict* origin = struggle.origin != nullptr ? &struggle.origin->first : nullptr;
    const Verdict* worst = struggle.worstOfAftermath();
    const bool metASafeStack =
        end.kind == Spike && origin == nullptr && struggle.spoiler == nullptr &&
        (end.height <= lowStack ||
         (worst == nullptr && round.last() - struggle.verdicts.front().frame <= suddenly));
    const bool hadLastChance = !metASafeStack && worst == &struggle.verdicts.back();
    const QString blow =
        end.kind != Spike
            ? storyOfLastRows(struggle, hadLastChance)
            : (hadLastChance
                   ? QObject::tr("A spike of %1 rows in the last four seconds met a stack of %2.")
                   : QObject::tr("A spike of %1 rows in the last four seconds met a stack of %2 "
                                 "and topped you out."))
                  .arg(end.rows)
                  .arg(end.height);
    if (metASafeStack)
        return {Spike, (blow + u' ' + storyOfStall(round)).trimmed()};

    Story story(struggle);
    const Verdict* recovery = origin == nullptr ? recoveryIn(struggle) : nullptr;
    const Verdict& start = origin != nullptr             ? *origin
                           : recovery != nullptr         ? *recovery
                           : struggle.spoiler != nullptr ? *struggle.spoiler
                                                         : struggle.verdicts.front();
    if (recovery != nullptr)
        story.add(start.number, QObject::tr("By piece %1 you had it down to %2 again.")
                                    .arg(start.number)
                                    .arg(round.at(start.frame).tally.stack.height));
    if (end.kind != Spike)
        story.add(start.number, storyOfExchange(round, start));
    const bool wasStalled = addStalledDig(
        story, round,
        {std::ranges::lower_bound(struggle.verdicts, start.number, {}, &Verdict::number),
         struggle.verdicts.end()});
    if (end.kind != Spike)
        addBigRise(story, struggle, start.number);
    addFreeze(story, struggle);
    const int beforeTheLast = struggle.verdicts.back().number - 1;
    if (end.kind == Cheese)
        story.add(beforeTheLast,
                  wasStalled ? QObject::tr("The garbage on top was cheese.")
                             : QObject::tr(
                                   "The garbage on top was cheese, and could not be dug in time."));
    story.add(beforeTheLast, blow);
    return story.end(end.kind != Spike && origin != nullptr && origin->isExecution() ? Misdrop
                                                                                     : end.kind,
                     storyOfStall(round));
}
} // namespace sf
