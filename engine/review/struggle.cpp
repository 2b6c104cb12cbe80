#include "review/struggle.h"

#include "coach/board_facts.h"
#include "review/figures.h"
#include "review/kind.h"
#include "review/words.h"
#include "rules/modern/garbage.h"
#include "rules/standing.h"

#include <QObject>

namespace sf {
namespace {
int heightAt(const Timeline& timeline, const Verdict& verdict)
{
    return garbage::heightOnceRisen(timeline.at(verdict.frame));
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

/// Why the stack rose while those pieces were played, up to the piece `next`.
QString storyOfRise(const Timeline& timeline, std::span<const Verdict> verdicts,
                    const Verdict& next)
{
    const GameState from = timeline.at(verdicts.front().frame);
    const GameState to = timeline.at(next.frame);
    const int rows = to.tally.stack.height;
    if (rows < from.tally.stack.height + 3)
        return {};
    if (traitsOf(to.setup).isMatch)
        return (2 * (garbage::rowsOn(to.memory) - garbage::rowsOn(from.memory)) >=
                        rows - from.tally.stack.height
                    ? QObject::tr("Garbage lifted it to %1.")
                    : QObject::tr("You stacked on to %1."))
            .arg(rows);
    const Hindrance hindrance = hindranceIn(timeline, verdicts);
    const QString rise =
        hindrance.drought > 0 ? QObject::tr("You stacked on to %1 rows in a drought of %2 pieces.")
                                    .arg(rows)
                                    .arg(hindrance.drought)
        : hindrance.hadHoles ? QObject::tr("With holes still to dig, it rose to %1.").arg(rows)
        : hindrance.lines == 0
            ? QObject::tr("You stacked on to %1 without clearing a line.").arg(rows)
            : QObject::tr("It rose to %1.").arg(rows);
    return hindrance.missedBurn
               ? rise + u' ' +
                     QObject::tr("The coach would have cleared lines with piece %1.")
                         .arg(formatCount(*hindrance.missedBurn))
               : rise;
}

/// In Classic: what was amiss already when that piece came. May be empty.
QString storyOfBurden(const Timeline& timeline, const Review& review, const Verdict& verdict)
{
    constexpr int manyHoles = 3;
    constexpr int lately = 12;
    const auto stackAt = [&](const Verdict& of) { return timeline.at(of.frame).tally.stack; };
    if (!traitsOf(timeline.setup()).dependsOnHand || stackAt(verdict).holes < manyHoles)
        return {};
    const Verdict& first = *std::ranges::find(review.verdicts, verdict.part, &Verdict::part);
    if (&first != review.verdicts.data() && verdict.number - first.number < lately)
        return QObject::tr("You came into the speed of level %1 with %2 rows that were not clean.")
            .arg(first.level)
            .arg(stackAt(first).height);
    int clean = review.verdicts.front().number;
    for (const Verdict& earlier : review.verdicts)
        if (earlier.number < verdict.number && stackAt(earlier).holes == 0)
            clean = earlier.number;
    return QObject::tr("The stack had not been clean since piece %1.").arg(formatCount(clean));
}

/// A beginner's stack may be low and yet past saving, so this goes by the last line.
QString storyOfBeginner(const Timeline& timeline, const Review& review)
{
    const Verdict* turn = nullptr;
    for (const Verdict& verdict : review.verdicts)
        if (verdict.cleared > 0 || timeline.at(verdict.frame).tally.stack.holes == 0)
            turn = &verdict;
    constexpr int fewHoles = 3;
    if (turn == nullptr || turn == &review.verdicts.back() ||
        timeline.lastState().tally.stack.holes <= fewHoles)
        return QObject::tr("The stack grew faster than lines were cleared.");
    return (turn->cleared > 0
                ? QObject::tr("The last line was cleared by piece %1. After that the holes grew.")
                : QObject::tr("The stack was last clean at piece %1. After that the holes grew, "
                              "and no line was cleared."))
        .arg(formatCount(turn->number));
}
} // namespace

Hindrance hindranceIn(const Timeline& timeline, std::span<const Verdict> verdicts)
{
    Hindrance hindrance;
    std::size_t dirty = 0;
    for (const Verdict& verdict : verdicts) {
        const GameState state = timeline.at(verdict.frame);
        if (state.tally.drought >= std::max(shortestDrought, hindrance.drought) &&
            traitsOf(state.setup).dependsOnHand) {
            hindrance.drought = state.tally.drought;
            hindrance.endOfDrought = verdict.number;
        }
        dirty += state.tally.stack.holes > 0 ? 1 : 0;
        hindrance.lines += verdict.cleared;
        if (!hindrance.missedBurn && verdict.grade >= Grade::Inaccuracy && verdict.cleared == 0 &&
            verdict.stakes == Stakes::Open && !verdict.isExecution() &&
            BoardFacts(state, verdict.best.piece).cleared() > 0)
            hindrance.missedBurn = verdict.number;
    }
    hindrance.hadHoles = 2 * dirty > verdicts.size();
    hindrance.wasEverClean = dirty < verdicts.size();
    return hindrance;
}

Struggle struggleIn(const Timeline& timeline, const Review& review,
                    std::span<const Episode> episodes)
{
    const Traits traits = traitsOf(timeline.setup());
    const int rows = traits.board.rows - traits.hiddenRows;
    const std::span<const Verdict> all = review.verdicts;
    // For a slow hand at a high speed the risk is never small, so further back the height decides.
    constexpr int longestRisk = 50;
    const auto isSafe = [&](const Verdict& verdict) {
        return isAtSafeHeight(timeline.at(verdict.frame)) &&
               (reviewKindOf(timeline.setup()).wasSafe(verdict) ||
                all.back().number - verdict.number >= longestRisk);
    };
    std::size_t length = 1;
    while (length < all.size() && !isSafe(all[all.size() - length]))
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
            (episode.first.head() != Head::Attack ||
             !isAtSafeHeight(timeline.at(episode.first.frame))))
            candidates.push_back(&episode);
    // The first that is not dwarfed by a later one.
    for (const Episode* candidate : candidates)
        if (struggle.origin == nullptr &&
            5 * candidate->cost >= std::ranges::max(candidates, {}, &Episode::cost)->cost)
            struggle.origin = candidate;
    return struggle;
}

std::span<const Verdict> Struggle::aftermath() const
{
    if (origin == nullptr)
        return verdicts;
    return {std::ranges::upper_bound(review.verdicts, origin->first.number, {}, &Verdict::number),
            review.verdicts.end()};
}

QString Struggle::opening() const
{
    constexpr int soon = 5;
    const auto rowsAt = [&](const Verdict& verdict) {
        return timeline.at(verdict.frame).tally.stack.height;
    };
    if (review.isBeginners() && !traitsOf(timeline.setup()).isMatch)
        return storyOfBeginner(timeline, review);
    const Verdict& safe = verdicts.front();
    QStringList sentences{(&safe == review.verdicts.data()
                               ? QObject::tr("At piece %1 the stack had %2 rows.")
                               : QObject::tr("The stack was last safe at piece %1, on %2 rows."))
                              .arg(formatCount(safe.number))
                              .arg(rowsAt(safe))};
    if (origin == nullptr)
        return sentences.first();
    const Verdict& first = origin->first;
    if (first.number - safe.number < soon) {
        const QString burden = storyOfBurden(timeline, review, first);
        sentences = {burden,
                     (burden.isEmpty() ? QObject::tr("The trouble began at piece %1, on %2 rows.")
                                       : QObject::tr("It got out of hand at piece %1, on %2 rows."))
                         .arg(formatCount(first.number))
                         .arg(rowsAt(first))};
    } else {
        const auto end = std::ranges::find(verdicts, first.number, &Verdict::number);
        sentences << storyOfRise(timeline, {verdicts.begin(), end}, first)
                  << QObject::tr("Then piece %1 went wrong.").arg(formatCount(first.number));
    }
    sentences.removeAll(QString());
    return (sentences << lessonOf(timeline, first, review.hand).headline).join(u' ');
}

Ending Struggle::ending(Ending::Kind kind, const QString& rest) const
{
    QString story = opening() + u' ' + rest;
    if (const Verdict& last = verdicts.back(); origin == nullptr && last.isMistake() &&
                                               last.stakes == Stakes::Open && !review.isBeginners())
        story += u' ' + QObject::tr("The last chance was piece %1.").arg(formatCount(last.number));
    return {kind, story, origin != nullptr ? std::optional(origin->first.number) : std::nullopt};
}
} // namespace sf
