#include "review/ending.h"

#include "formats/time_text.h"
#include "review/lesson.h"
#include "review/words.h"
#include "rules/modern/garbage.h"
#include "rules/rules.h"

#include <QObject>

namespace sf {
namespace {
/// The last pieces, from when the stack was last safe.
std::span<const Verdict> lastStruggle(const Timeline& timeline, std::span<const Verdict> verdicts)
{
    constexpr std::size_t longest = 40;
    constexpr double safe = 0.15;
    const Traits traits = traitsOf(timeline.setup());
    const auto wasSafe = [&](const Verdict& verdict) {
        const int height = timeline.at(verdict.frame).tally.stack.height;
        return verdict.afterBest.risk < safe &&
               (traits.dependsOnHand || 2 * height <= traits.board.rows - traits.hiddenRows);
    };
    std::size_t length = 1;
    while (length < std::min(verdicts.size(), longest) &&
           !wasSafe(verdicts[verdicts.size() - length]))
        ++length;
    return verdicts.last(length);
}

/// A round is not lost by a mistake if it was all but lost already, or is still open afterwards.
bool losesRound(const Verdict& verdict)
{
    constexpr double hopeless = 25;
    constexpr double even = 50;
    return verdict.expected >= hopeless && verdict.expected - verdict.loss < even &&
           4 * verdict.loss >= verdict.expected;
}

Ending blame(const Timeline& timeline, const Review& review, const Verdict& verdict)
{
    const GameState state = stateOfChoice(timeline, verdict.frame);
    // The loss in points can be small when little was left to score.
    Verdict fatal = verdict;
    fatal.grade = std::max(fatal.grade, Grade::Mistake);
    const Lesson lesson = lessonOf(state, fatal, review.hand);
    return {verdict.number,
            (traitsOf(state.setup).isMatch
                 ? QObject::tr("The round was lost at piece %1. %2 %3.")
                       .arg(formatCount(verdict.number), lesson.headline, lesson.cost)
                 : QObject::tr("The game was lost at piece %1, on level %2. %3 %4")
                       .arg(formatCount(verdict.number), QString::number(state.level),
                            lesson.headline, lesson.cause))
                .trimmed(),
            true};
}

/// Why a round was lost if no one placement is to blame.
Ending defeatOf(const Timeline& timeline, std::span<const Verdict> struggle)
{
    const GameState from = timeline.at(struggle.front().frame);
    const GameState& last = timeline.lastState();
    const GameState otherFrom = timeline.opponent()->at(from.frame);
    const Tally& other = timeline.opponent()->lastState().tally;
    const int theirs = other.attack - otherFrom.tally.attack + garbage::total(from.garbage);
    const int ours = last.tally.attack - from.tally.attack;
    const int theirPieces = other.locks - otherFrom.tally.locks;
    const int ourPieces = last.tally.locks - from.tally.locks;
    const QString exchange = QObject::tr("from piece %1, with your stack %2 rows high, they "
                                         "attacked with %3 and you answered with %4.")
                                 .arg(struggle.front().number)
                                 .arg(from.tally.stack.height)
                                 .arg(linesText(theirs))
                                 .arg(ours);
    const QString cause = theirs < ours + 6 ? QObject::tr("The stack never came down again: %1")
                          : ourPieces <= 10 ? QObject::tr("A burst of attacks ended it: %1")
                          : 4 * theirPieces > 5 * ourPieces
                              ? QObject::tr("The opponent was faster, with %1 pieces to your %2: ")
                                        .arg(theirPieces)
                                        .arg(ourPieces) +
                                    "%1"
                              : QObject::tr("The opponent got more attack out of their pieces: %1");
    return {struggle.front().number, cause.arg(exchange)};
}

Ending topOutOf(const Timeline& timeline, const Review& review)
{
    constexpr double fatalRise = 0.12;
    constexpr int longDrought = 13;
    const std::span<const Verdict> struggle = lastStruggle(timeline, review.verdicts);
    const auto riseOf = [](const Verdict& verdict) {
        return verdict.grade == Grade::Best ? 0 : verdict.afterPlayed.risk - verdict.afterBest.risk;
    };
    const Verdict& worst = *std::ranges::max_element(struggle, {}, riseOf);
    const auto blameOf = [&](const Verdict& verdict) {
        return !traitsOf(timeline.setup()).isMatch || losesRound(verdict) ? verdict.loss : 0;
    };
    const Verdict& costliest = *std::ranges::max_element(struggle, {}, blameOf);
    if (!traitsOf(timeline.setup()).dependsOnHand && costliest.isMistake() &&
        blameOf(costliest) > 0)
        return blame(timeline, review, costliest);
    if (timeline.opponent() != nullptr)
        return defeatOf(timeline, struggle);
    if (riseOf(worst) >= fatalRise)
        return blame(timeline, review, worst);

    const auto lost = std::ranges::find_if(
        struggle, [](const Verdict& verdict) { return verdict.afterPlayed.risk > 0.5; });
    const Verdict& turn = lost != struggle.end() ? *lost : struggle.back();
    const GameState state = timeline.at(turn.frame);
    const QString number = formatCount(turn.number);
    if (traitsOf(state.setup).dependsOnHand &&
        (turn.part > struggle.front().part || turn.part == GamePart::Third))
        return {turn.number, QObject::tr("The speed ended it: from piece %1, on level %2, a stack "
                                         "of %3 rows was too high for this hand.")
                                 .arg(number)
                                 .arg(state.level)
                                 .arg(state.tally.stack.height)};
    if (state.tally.drought >= longDrought)
        return {turn.number, QObject::tr("A drought ended it: by piece %1 no I had come for %2 "
                                         "pieces, and the stack was %3 rows high.")
                                 .arg(number)
                                 .arg(state.tally.drought)
                                 .arg(state.tally.stack.height)};
    return {turn.number, QObject::tr("No single piece lost it. The stack rose from %1 rows at "
                                     "piece %2 to %3 at piece %4, and did not come down again.")
                             .arg(timeline.at(struggle.front().frame).tally.stack.height)
                             .arg(formatCount(struggle.front().number))
                             .arg(state.tally.stack.height)
                             .arg(number)};
}
} // namespace

QString doubtOf(const Timeline& timeline)
{
    return timeline.past() ? QString::fromStdString(timeline.past()->venue().doubt) : QString();
}

Ending endingOf(const Timeline& timeline, const Review& review)
{
    const GameState& last = timeline.lastState();
    const int number = last.tally.locks;
    if (!doubtOf(timeline).isEmpty())
        return {number, timeline.past()->lastState().phase == Phase::Won
                            ? QObject::tr("The file records a win.")
                            : QObject::tr("The replay does not show how the game ended.")};
    if (!last.ended() || review.verdicts.empty())
        return {
            number,
            QObject::tr("The game stops after %1 pieces, unfinished.").arg(formatCount(number))};
    if (last.phase == Phase::Won)
        return {number, timeline.opponent() != nullptr
                            ? QObject::tr("The opponent topped out first.")
                            : QObject::tr("The goal was reached in %1.")
                                  .arg(formatTime(secondsPlayed(last.setup, last.frame)))};
    if (timeline.opponent() != nullptr && !doubtOf(*timeline.opponent()).isEmpty())
        return {number, QObject::tr("The opponent's side does not replay as it was played, so "
                                    "the coach cannot say what decided the round.")};
    if (const int cap = last.setup.classic.lineCap; cap > 0 && last.lines >= cap)
        return {number, QObject::tr("The game reached the cap of %1 lines.").arg(cap)};
    const Traits traits = traitsOf(last.setup);
    if (2 * last.tally.stack.height < traits.board.rows - traits.hiddenRows)
        return {number,
                QObject::tr("The game was given up after %1 pieces.").arg(formatCount(number))};
    return topOutOf(timeline, review);
}
} // namespace sf
