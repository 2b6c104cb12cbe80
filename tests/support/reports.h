#pragma once

#include "review/report.h"

#include <QRegularExpression>

namespace sf::test {
/// Where the ending of the game's report contradicts its grades, its cards or the game itself.
/// Empty if it does not.
inline QString contradictionIn(const Game& game, const Review& review)
{
    using enum Ending::Kind;
    const Report report = reportOf(game, review);
    const Ending& ending = report.ending;
    const GameState& last = game.timeline().lastState();
    if (ending.story.isEmpty() || ending.story.contains(QRegularExpression("%\\d")))
        return ": the story is not whole";
    if (ending.kind > Unfinished && last.phase != Phase::Over)
        return ": it tells of a top-out that did not happen";
    for (const Verdict& verdict : review.verdicts)
        if (verdict.finding != nullptr && verdict.number < last.tally.locks - 1 &&
            (verdict.finding == findingNamed("topped-out") ||
             verdict.finding == findingNamed("blocked-spawn")))
            return ": the game went on after a piece that is said to have ended it";
    if (!ending.number)
        return ending.kind == Misdrop || ending.kind == Execution ? ": no misdrop is named" : "";
    if (ending.kind <= Unfinished)
        return ": a piece is blamed for a game that was not lost";
    const Verdict& named = *std::ranges::find(review.verdicts, *ending.number, &Verdict::number);
    if (!named.isMistake() || named.head() == Head::Detail)
        return ": the piece that it names is no mistake";
    if (report.summary.contains("found no"))
        return ": the summary knows of no mistake";
    const auto card = std::ranges::find(
        report.cards, named.number, [](const Report::Card& of) { return of.episode.first.number; });
    if (card == report.cards.end() || card - report.cards.begin() >= int{Report::shownMoments})
        return ": the piece that it names is not among the three";
    return ending.story.contains(card->lesson.headline) ? "" : ": its card gives another reason";
}
} // namespace sf::test
