#include "review/aftermath.h"

#include "coach/board_facts.h"
#include "review/figures.h"
#include "review/lesson.h"
#include "review/words.h"
#include "rules/classic/cartridge.h"

#include <QObject>

namespace sf {
namespace {
/// One thing that happened on the way to the top.
struct Setback {
    int piece;
    QString sentence;
};

/// A wall that stayed low, if no piece got there for a good while before the end.
std::optional<Setback> lostWallIn(const Timeline& timeline, std::span<const Verdict> verdicts)
{
    constexpr int fewestPieces = 6;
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
        return std::nullopt;
    const QString sentence =
        wall == 0
            ? QObject::tr("From piece %1 on, nothing got to the left wall, so no line cleared.")
            : QObject::tr("From piece %1 on, nothing got to the right wall, so no line cleared.");
    return Setback{since->number, sentence.arg(formatCount(since->number))};
}
} // namespace

QString storyOfAftermath(const Struggle& struggle)
{
    constexpr std::size_t fewestToDig = 5;
    constexpr int longDrought = 20; // In a dig, a shorter one is beside the point.
    const Timeline& timeline = struggle.timeline;
    const std::span<const Verdict> verdicts = struggle.aftermath();
    const Hindrance hindrance = hindranceIn(timeline, verdicts);
    std::vector<Setback> setbacks;
    if (hindrance.hadHoles && verdicts.size() >= fewestToDig)
        setbacks.push_back({0, hindrance.wasEverClean
                                   ? QObject::tr("Most of what followed was a dig.")
                                   : QObject::tr("The holes were never dug out.")});
    if (hindrance.drought >= (hindrance.hadHoles ? longDrought : shortestDrought))
        setbacks.push_back({hindrance.endOfDrought,
                            QObject::tr("No I came for %1 pieces.").arg(hindrance.drought)});
    const auto harmOf = [](const Verdict& verdict) {
        return verdict.isMistake() && verdict.stakes == Stakes::Open ? verdict.loss : 0;
    };
    if (const auto worst = std::ranges::max_element(verdicts, {}, harmOf);
        worst != verdicts.end() && harmOf(*worst) > 0)
        setbacks.push_back({worst->number, QObject::tr("Piece %1 made it worse: %2.")
                                               .arg(formatCount(worst->number), reasonOf(*worst))});
    if (const std::optional<Setback> wall = lostWallIn(timeline, verdicts))
        setbacks.push_back(*wall);
    std::ranges::stable_sort(setbacks, {}, &Setback::piece);
    QString story;
    for (const Setback& setback : setbacks)
        story += setback.sentence + u' ';
    return story + QObject::tr("The stack reached the top at piece %1, on level %2.")
                       .arg(formatCount(timeline.lastState().tally.locks))
                       .arg(timeline.lastState().level);
}
} // namespace sf
