#include "review/classic_story.h"

#include "coach/board_facts.h"
#include "review/figures.h"
#include "review/findings/comparison.h"
#include "review/story.h"
#include "review/words.h"
#include "rules/classic/cartridge.h"

#include <QObject>

namespace sf {
namespace {
/// Tells of a low wall that no piece reached for a good while before the end.
void addLostWall(Story& story, const Timeline& timeline, std::span<const Verdict> verdicts)
{
    constexpr int fewestPieces = 8;
    constexpr int low = 12;
    constexpr int right = cartridge::columns - 1;
    const BoardFacts last(timeline.lastState(), std::nullopt);
    // The well is low on purpose, so the three outer columns tell which side is.
    const auto sideFrom = [&](int x) {
        return last.heightOf(x) + last.heightOf(x + 1) + last.heightOf(x + 2);
    };
    const int wall = sideFrom(0) <= sideFrom(right - 2) ? 0 : right;
    auto since = verdicts.end();
    while (since != verdicts.begin() && since[-1].cleared == 0 &&
           std::ranges::count(since[-1].played.piece.cells(), wall, &Point::x) == 0)
        --since;
    if (last.heightOf(wall) > low || verdicts.end() - since < fewestPieces)
        return;
    story.add(verdicts.back().number,
              (wall == 0 ? QObject::tr("From piece %1 on, nothing got to the left wall.")
                         : QObject::tr("From piece %1 on, nothing got to the right wall."))
                  .arg(formatCount(since->number)));
}

/// Tells of the first piece after the last clear that stood far above the rest of the stack.
void addTower(Story& story, const Timeline& timeline, std::span<const Verdict> verdicts)
{
    constexpr int lowestTower = 13;
    constexpr int highestTower = 18;
    constexpr int overTheRest = 4;
    auto piece = verdicts.end();
    while (piece != verdicts.begin() && piece[-1].cleared == 0)
        --piece;
    for (; verdicts.end() - piece > 2; ++piece) {
        const GameState state = timeline.at(piece->frame);
        const BoardFacts after(state, piece->played.piece);
        std::array<int, cartridge::columns> heights{};
        for (int x = 0; x < cartridge::columns; ++x)
            heights[x] = after.heightOf(x);
        std::ranges::sort(heights);
        const int x = std::ranges::min(piece->played.piece.cells(), {}, &Point::y).x;
        const bool isInTheWay = x > 0 && x < cartridge::columns - 1;
        // Under the very top, every piece makes a tower.
        if (after.heightOf(x) > highestTower ||
            (story.tellsOf(piece->number) && after.heightOf(x) >= nearSpawn))
            return;
        if (isInTheWay &&
            after.heightOf(x) >=
                std::max(lowestTower, heights[cartridge::columns / 2 - 1] + overTheRest))
            return story.add(piece->number,
                             QObject::tr("The %1 at piece %2 made a tower of %3 rows in column %4, "
                                         "and no line cleared after it.")
                                 .arg(letterOf(piece->played.piece.type))
                                 .arg(formatCount(piece->number))
                                 .arg(after.heightOf(x))
                                 .arg(x + 1));
    }
}

/// Tells of a deep well that was covered and never opened again, unless the story has that piece.
void addBuriedWell(Story& story, const Struggle& struggle)
{
    constexpr int deep = 4;
    constexpr int fewestPieces = 6;
    const std::span<const Verdict> verdicts = struggle.verdicts;
    for (auto piece = verdicts.rbegin(); piece != verdicts.rend(); ++piece) {
        const GameState state = struggle.timeline.at(piece->frame);
        const BoardFacts before(state, std::nullopt);
        const std::optional<int> well = before.well();
        if (!well || before.depthOf(*well) < deep)
            continue;
        const bool isTold = piece->grade >= Grade::Inaccuracy && story.tellsOf(piece->number);
        if (piece - verdicts.rbegin() >= fewestPieces && !isTold && before.height() < nearSpawn &&
            before.after(piece->played.piece).hasHoleIn(*well))
            story.add(
                piece->number,
                QObject::tr(
                    "The %1 at piece %2 covered the well in column %3, which never opened again.")
                    .arg(letterOf(piece->played.piece.type))
                    .arg(formatCount(piece->number))
                    .arg(*well + 1));
        return;
    }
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
        story.add(verdicts.front().number - 1,
                  hindrance.wasEverClean ? QObject::tr("Most of what followed was a dig.")
                                         : QObject::tr("The stack was never clean again."));
    // An I is no help to a spoiled stack, and a drought before that has been told.
    if (struggle.spoiler == nullptr &&
        hindrance.drought >= (hindrance.hadHoles ? longDrought : shortestDrought))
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
    addBuriedWell(story, struggle);
    if (struggle.abandoned.empty()) {
        addTower(story, timeline, verdicts);
        addLostWall(story, timeline, verdicts);
    }
    return story.end(kindOfTopOut(struggle),
                     QObject::tr("The stack reached the top at piece %1, on level %2.")
                         .arg(formatCount(timeline.lastState().tally.locks))
                         .arg(timeline.lastState().level));
}
} // namespace sf
