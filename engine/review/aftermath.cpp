#include "review/aftermath.h"

#include "coach/board_facts.h"
#include "review/figures.h"
#include "review/story.h"
#include "review/words.h"
#include "rules/classic/cartridge.h"

#include <QObject>

namespace sf {
namespace {
constexpr int rightWall = cartridge::columns - 1;

/// The well is low on purpose, so it takes the two outer columns to make a side low.
int sideHeightOf(const BoardFacts& board, int wall)
{
    return std::max(board.heightOf(wall), board.heightOf(wall == 0 ? 1 : wall - 1));
}

/// The tallest column that a piece has to pass on its way to that wall.
int ridgeOf(const BoardFacts& board, int wall)
{
    constexpr std::array toTheLeft{5, 4, 3, 2};
    constexpr std::array toTheRight{4, 5, 6, 7};
    return std::ranges::max(wall == 0 ? toTheLeft : toTheRight, {},
                            [&](int x) { return board.heightOf(x); });
}

/// Tells of the side that the last pieces no longer reached, or of the tower that stood before it.
void addLostSide(Story& story, const Timeline& timeline, std::span<const Verdict> verdicts)
{
    constexpr int fewestAway = 6;
    constexpr int fewestTowered = 3;
    constexpr int lowestTower = 12;
    constexpr int cliff = 4;
    const BoardFacts last(timeline.lastState(), std::nullopt);
    const auto cellsFrom = [&](int x) {
        return last.heightOf(x) + last.heightOf(x + 1) + last.heightOf(x + 2);
    };
    const int wall = cellsFrom(0) <= cellsFrom(rightWall - 2) ? 0 : rightWall;
    const QString side = wall == 0 ? QObject::tr("left") : QObject::tr("right");
    const auto standsOverSide = [&](const Verdict& verdict) {
        const GameState state = timeline.at(verdict.frame);
        const BoardFacts after(state, verdict.played.piece);
        return after.heightOf(ridgeOf(after, wall)) >=
               std::max(sideHeightOf(after, wall) + cliff, lowestTower);
    };
    auto towered = verdicts.end();
    while (towered != verdicts.begin() && standsOverSide(towered[-1]))
        --towered;
    auto away = verdicts.end();
    while (away != verdicts.begin() && away[-1].cleared == 0 &&
           std::ranges::count(away[-1].played.piece.cells(), wall, &Point::x) == 0)
        --away;
    if (towered - away >= fewestAway && last.heightOf(wall) <= lowestTower)
        return story.add(
            away[fewestAway / 2].number,
            QObject::tr("From piece %1 on, nothing got to the %2 wall, so no line cleared.")
                .arg(formatCount(away->number), side));
    if (verdicts.end() - towered < fewestTowered)
        return;
    const GameState state = timeline.at(towered->frame);
    const BoardFacts after(state, towered->played.piece);
    const int ridge = ridgeOf(after, wall);
    story.add(towered->number,
              (away <= towered + 1
                   ? QObject::tr("By piece %1 column %2 stood %3 rows high, and nothing got past "
                                 "it to the %4 side, at %5.")
                   : QObject::tr("By piece %1 column %2 stood %3 rows high, with the %4 side at "
                                 "%5, and that tower never came down."))
                  .arg(formatCount(towered->number))
                  .arg(ridge + 1)
                  .arg(after.heightOf(ridge))
                  .arg(side)
                  .arg(sideHeightOf(after, wall)));
}

Ending::Kind kindOfTopOut(const Struggle& struggle)
{
    using enum Ending::Kind;
    const Hindrance whole = hindranceIn(struggle.timeline, struggle.verdicts);
    const Episode* origin = struggle.origin;
    const bool beganWithHoles =
        whole.hadHoles && (origin != nullptr || struggle.spoiler != nullptr);
    return struggle.review.isBeginners()                      ? Stacking
           : origin != nullptr && origin->first.isExecution() ? Execution
           : whole.drought > 0 && !beganWithHoles             ? Drought
           : whole.hadHoles                                   ? Dig
                                                              : Stacking;
}
} // namespace

Ending classicTopOutOf(const Struggle& struggle)
{
    constexpr std::size_t fewestToDig = 5;
    constexpr int longDrought = 20; // In a dig, a shorter one is beside the point.
    const Timeline& timeline = struggle.timeline;
    const std::span<const Verdict> verdicts = struggle.aftermath();
    const Hindrance hindrance = hindranceIn(timeline, verdicts);
    Story story(struggle);
    if (hindrance.hadHoles && verdicts.size() >= fewestToDig && struggle.spoiler == nullptr)
        story.add(verdicts.front().number - 1, hindrance.wasEverClean
                                                   ? QObject::tr("Most of what followed was a dig.")
                                                   : QObject::tr("The holes were never dug out."));
    // An I is no help to a stack that had holes before the drought began.
    const bool wasSpoiled = struggle.spoiler != nullptr &&
                            struggle.spoiler->number < hindrance.endOfDrought - hindrance.drought;
    if (!wasSpoiled && hindrance.drought >= (hindrance.hadHoles ? longDrought : shortestDrought))
        story.add(hindrance.endOfDrought,
                  QObject::tr("No I came for %1 pieces.").arg(hindrance.drought));
    // A beginner's story names no mistakes, so it says when the game stopped going anywhere.
    const auto cleared = std::find_if(verdicts.rbegin(), verdicts.rend(),
                                      [](const Verdict& verdict) { return verdict.cleared > 0; });
    if (struggle.review.isBeginners() && struggle.spoiler != nullptr && cleared != verdicts.rend())
        story.add(cleared->number, QObject::tr("You built on top of the holes, and cleared your "
                                               "last line with piece %1, on %2 rows.")
                                       .arg(formatCount(cleared->number))
                                       .arg(timeline.at(cleared->frame).tally.stack.height));
    if (abandonedIn(timeline, struggle.review.verdicts).empty())
        addLostSide(story, timeline, verdicts);
    return story.end(kindOfTopOut(struggle),
                     QObject::tr("The stack reached the top at piece %1, on level %2.")
                         .arg(formatCount(timeline.lastState().tally.locks))
                         .arg(timeline.lastState().level));
}
} // namespace sf
