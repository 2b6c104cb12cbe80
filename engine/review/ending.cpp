#include "review/ending.h"

#include "formats/summary.h"
#include "formats/time_text.h"
#include "review/kind.h"
#include "review/round_end.h"
#include "review/words.h"
#include "rules/modern/garbage.h"
#include "rules/rules.h"

#include <QObject>

namespace sf {
namespace {
int heightAt(const Timeline& timeline, const Verdict& verdict)
{
    const GameState state = timeline.at(verdict.frame);
    return state.tally.stack.height + garbage::total(state.garbage);
}

QString storyOfWin(const Timeline& loser)
{
    const RoundEnd end = roundEndOf(loser);
    if (!doubtOf(loser).isEmpty())
        return QObject::tr("The opponent topped out first.");
    if (end.kind == Ending::Kind::Spike)
        return QObject::tr("You won with a spike of %1, which met their stack at %2 rows.")
            .arg(end.rows)
            .arg(end.height);
    return end.kind == Ending::Kind::Cheese
               ? QObject::tr(
                     "The opponent topped out under cheese that they could not dig in time.")
               : QObject::tr("There was no final spike: the opponent was at %1 rows four seconds "
                             "before they topped out.")
                     .arg(end.height);
}

/// Whether it came shortly before the stack was last safe, and made holes that stayed to the end.
bool wasNeverMended(const Struggle& struggle, const Episode& episode)
{
    constexpr int shortly = 15;
    const auto holesAt = [&](const Verdict& verdict) {
        return struggle.timeline.at(verdict.frame).tally.stack.holes;
    };
    return episode.lastNumber >= struggle.verdicts.front().number - shortly &&
           std::ranges::all_of(struggle.review.verdicts, [&](const Verdict& later) {
               return later.number <= episode.first.number ||
                      holesAt(later) > holesAt(episode.first);
           });
}

Struggle struggleIn(const Timeline& timeline, const Review& review,
                    std::span<const Episode> episodes)
{
    constexpr std::size_t longest = 50;

    const Traits traits = traitsOf(timeline.setup());
    const int rows = traits.board.rows - traits.hiddenRows;
    const std::span<const Verdict> all = review.verdicts;
    const auto isSafe = [&](const Verdict& verdict) {
        return reviewKindOf(timeline.setup()).wasSafe(verdict) &&
               2 * heightAt(timeline, verdict) <= rows;
    };
    std::size_t length = 1;
    while (length < std::min(all.size(), longest) && !isSafe(all[all.size() - length]))
        ++length;
    Struggle struggle{timeline, review, all.last(length)};
    if (review.isBeginners())
        return struggle;
    // What goes wrong just under the top was a last chance, and not where the trouble began. Nor is
    // a missed spin on a low stack.
    std::vector<const Episode*> candidates;
    for (const Episode& episode : episodes)
        if (episode.teaches &&
            (episode.lastNumber >= struggle.verdicts.front().number - 1 ||
             (!traits.isMatch && wasNeverMended(struggle, episode))) &&
            heightAt(timeline, episode.first) < rows - 2 &&
            (episode.first.head() != Head::Attack || 2 * heightAt(timeline, episode.first) > rows))
            candidates.push_back(&episode);
    // The first that is not dwarfed by a later one.
    for (const Episode* candidate : candidates)
        if (struggle.origin == nullptr &&
            5 * candidate->cost >= std::ranges::max(candidates, {}, &Episode::cost)->cost)
            struggle.origin = candidate;
    return struggle;
}
} // namespace

QString Struggle::opening() const
{
    constexpr int soon = 5;
    const auto rowsAt = [&](const Verdict& verdict) {
        return timeline.at(verdict.frame).tally.stack.height;
    };
    const Verdict& safe = verdicts.front();
    QString safety = QObject::tr("The stack was last safe at piece %1, when it was %2 rows high.")
                         .arg(formatCount(safe.number))
                         .arg(rowsAt(safe));
    if (origin == nullptr)
        return safety;
    const QString number = formatCount(origin->first.number);
    const QString trouble = origin->first.number - safe.number < soon
                                ? QObject::tr("The trouble began at piece %1, on %2 rows.")
                                      .arg(number)
                                      .arg(rowsAt(origin->first))
                                : safety + u' ' +
                                      QObject::tr("It had %1 when piece %2 went wrong.")
                                          .arg(rowsAt(origin->first))
                                          .arg(number);
    return trouble + u' ' + lessonOf(timeline, origin->first, review.hand).headline;
}

Ending Struggle::ending(Ending::Kind kind, const QString& rest) const
{
    return {kind, opening() + u' ' + rest,
            origin != nullptr ? std::optional(origin->first.number) : std::nullopt};
}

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
    if (2 * (last.tally.stack.height + garbage::total(last.garbage)) <
        traits.board.rows - traits.hiddenRows)
        return {GivenUp, QObject::tr("The game was given up after %1 pieces.").arg(pieces)};
    if (review.verdicts.empty())
        return {traits.isMatch ? roundEndOf(timeline).kind : Stacking,
                QObject::tr("The stack reached the top at piece %1.").arg(pieces)};
    return reviewKindOf(last.setup).topOutOf(struggleIn(timeline, review, episodes));
}
} // namespace sf
