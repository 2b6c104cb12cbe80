#include "review/ending.h"

#include "formats/summary.h"
#include "formats/time_text.h"
#include "review/figures.h"
#include "review/kind.h"
#include "review/round_end.h"
#include "review/words.h"
#include "rules/modern/garbage.h"
#include "rules/rules.h"

#include <QObject>

namespace sf {
namespace {
QString storyOfWin(const Timeline& loser)
{
    const RoundEnd end = roundEndOf(loser);
    if (!doubtOf(loser).isEmpty())
        return QObject::tr("The opponent topped out first.");
    if (end.kind == Ending::Kind::Spike)
        return QObject::tr("You won with a spike of %1, which met their stack at %2 rows.")
            .arg(end.rows)
            .arg(end.height);
    if (end.kind == Ending::Kind::Cheese)
        return QObject::tr("The opponent topped out under cheese that they could not dig in time.");
    constexpr Frame tenSeconds = 600;
    constexpr int fewRows = 4;
    const GameState before = loser.at(loser.last() - tenSeconds);
    const int rows = rowsArriving(loser, before.frame, loser.last());
    return rows < fewRows ? QObject::tr("The opponent topped out by their own stacking, with "
                                        "little garbage in the last ten seconds.")
                          : QObject::tr("In the last ten seconds you sent %1 rows, and their stack "
                                        "rose from %2 to the top.")
                                .arg(rows)
                                .arg(before.tally.stack.height);
}

} // namespace

QString doubtOf(const Timeline& timeline)
{
    return timeline.past() ? QString::fromStdString(timeline.past()->venue().doubt) : QString();
}

Ending endingOf(const Timeline& timeline, const Review& review, std::span<const Episode> episodes)
{
    using enum Ending::Kind;
    const GameState& last = timeline.lastState();
    const QString pieces = formatCount(last.tally.locks);
    const Traits traits = traitsOf(last.setup);
    if (!doubtOf(timeline).isEmpty())
        return timeline.past()->lastState().phase == Phase::Won
                   ? Ending{Won, QObject::tr("The file records a win.")}
                   : Ending{Unfinished,
                            QObject::tr("The replay does not show how the game ended.")};
    if (!last.ended())
        return {Unfinished, QObject::tr("The game stops after %1 pieces, unfinished.").arg(pieces)};
    if (last.phase == Phase::Won)
        return timeline.opponent() != nullptr ? Ending{Won, storyOfWin(*timeline.opponent())}
               : traits.counters.has(Counter::Score) && traits.counters.has(Counter::Clock)
                   ? Ending{Finished, QObject::tr("The game ran to the end of its time.")}
                   : Ending{Finished, QObject::tr("The goal was reached in %1.")
                                          .arg(formatTime(secondsOf(timeline)))};
    if (timeline.opponent() != nullptr && !doubtOf(*timeline.opponent()).isEmpty())
        return {Pressure, QObject::tr("The opponent's side does not replay as it was played, so "
                                      "the coach cannot say what decided the round.")};
    if (const int cap = last.setup.classic.lineCap; cap > 0 && last.lines >= cap)
        return {Finished, QObject::tr("The game reached the cap of %1 lines.").arg(cap)};
    if (2 * garbage::heightOnceRisen(last) < traits.board.rows - traits.hiddenRows)
        return {GivenUp, QObject::tr("The game was given up after %1 pieces.").arg(pieces)};
    if (review.verdicts.empty())
        return {traits.isMatch ? roundEndOf(timeline).kind : Stacking,
                QObject::tr("The stack reached the top at piece %1.").arg(pieces)};
    return reviewKindOf(last.setup).topOutOf(struggleIn(timeline, review, episodes));
}
} // namespace sf
