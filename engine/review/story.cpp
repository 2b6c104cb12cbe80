#include "review/story.h"

#include "coach/board_facts.h"
#include "review/lesson.h"
#include "review/words.h"
#include "rules/standing.h"

#include <QObject>

namespace sf {
namespace {
int rowsAt(const Struggle& struggle, const Verdict& verdict)
{
    return struggle.timeline.at(verdict.frame).tally.stack.height;
}

QString headlineOf(const Struggle& struggle, const Verdict& verdict)
{
    return lessonOf(struggle.timeline, verdict, struggle.review.hand).headline;
}

/// What became of the stack from one piece to a later one. May be empty.
QString storyOfRise(const Struggle& struggle, const Verdict& first, const Verdict& next)
{
    constexpr int longDig = 12;
    const GameState from = struggle.timeline.at(first.frame);
    const GameState to = struggle.timeline.at(next.frame);
    const int rows = to.tally.stack.height;
    const int rise = rows - from.tally.stack.height;
    if (traitsOf(to.setup).isMatch)
        return rise < 3 ? QString()
               : 2 * (garbage::rowsOn(to.memory) - garbage::rowsOn(from.memory)) >= rise
                   ? QObject::tr("Garbage lifted it to %1.").arg(rows)
                   : QObject::tr("You stacked on to %1.").arg(rows);
    const auto& all = struggle.review.verdicts;
    const Hindrance hindrance =
        hindranceIn(struggle.timeline, {std::ranges::find(all, first.number, &Verdict::number),
                                        std::ranges::find(all, next.number, &Verdict::number)});
    const int pieces = next.number - first.number;
    const bool isLongDig = hindrance.hadHoles && pieces >= longDig;
    if (rise < 3 && !isLongDig)
        return {};
    const QString story =
        isLongDig ? QObject::tr("After %1 more pieces there were still holes to dig, on %2 rows.")
                        .arg(pieces)
                        .arg(rows)
        : hindrance.hadHoles
            ? QObject::tr("With holes still to dig, the stack rose to %1.").arg(rows)
        : hindrance.drought > 0
            ? QObject::tr("You stacked on to %1 rows in a drought of %2 pieces.")
                  .arg(rows)
                  .arg(hindrance.drought)
        : hindrance.lines == 0
            ? QObject::tr("You stacked on to %1 without clearing a line.").arg(rows)
            : QObject::tr("It rose to %1.").arg(rows);
    return hindrance.missedBurn && !isLongDig
               ? story + u' ' +
                     QObject::tr("The coach would have cleared lines with piece %1.")
                         .arg(formatCount(*hindrance.missedBurn))
               : story;
}

/// It blames the piece only if its grade does.
QString storyOfSpoiler(const Struggle& struggle)
{
    const Verdict& spoiler = *struggle.spoiler;
    const GameState state = struggle.timeline.at(spoiler.frame);
    const std::optional<int> well = BoardFacts(state, std::nullopt).well();
    const bool coversWell = well && BoardFacts(state, spoiler.played.piece).hasHoleIn(*well);
    const QString number = formatCount(spoiler.number);
    const QString letter(letterOf(spoiler.played.piece.type));
    if (spoiler.grade < Grade::Inaccuracy)
        return coversWell
                   ? QObject::tr("From piece %1 on, when the well was covered, the stack was never "
                                 "clean again.")
                         .arg(number)
                   : QObject::tr("From piece %1 on, the stack had holes that were never dug out.")
                         .arg(number);
    return coversWell
               ? QObject::tr("At piece %1 the %2 covered the well in column %3, and the stack was "
                             "never clean again.")
                     .arg(number, letter)
                     .arg(*well + 1)
               : QObject::tr(
                     "At piece %1 the %2 made the first of the holes that were never dug out.")
                     .arg(number, letter);
}

/// The piece with which things first went wrong, or null.
const Verdict* turnOf(const Struggle& struggle)
{
    return struggle.spoiler == nullptr && struggle.origin != nullptr ? &struggle.origin->first
                                                                     : struggle.spoiler;
}

/// The first tetris that was passed up or ready well that was covered, unless another sentence has
/// it.
const Verdict* lostWellIn(const Struggle& struggle)
{
    const auto lost = std::ranges::find_if(struggle.verdicts, [](const Verdict& verdict) {
        return verdict.isMistake() && verdict.stakes == Stakes::Open &&
               (verdict.finding == findingNamed("missed-tetris") ||
                verdict.finding == findingNamed("covered-well"));
    });
    if (lost == struggle.verdicts.end())
        return nullptr;
    const bool isTold =
        &*lost == struggle.spoiler || &*lost == struggle.worstOfAftermath() ||
        (struggle.origin != nullptr && lost->number == struggle.origin->first.number);
    return isTold ? nullptr : &*lost;
}

QString storyOfAbandonment(const Struggle& struggle, const Verdict& first)
{
    return QObject::tr("From piece %1 on, with the stack at %2 rows, you let the pieces fall "
                       "without moving them.")
        .arg(formatCount(first.number))
        .arg(rowsAt(struggle, first));
}
} // namespace

Story::Story(const Struggle& struggle) : m_struggle(struggle)
{
    const Verdict* lostWell = lostWellIn(struggle);
    addOpening(lostWell);
    if (lostWell != nullptr)
        add(lostWell->number,
            QObject::tr("Piece %1 was a mistake. %2")
                .arg(formatCount(lostWell->number), headlineOf(struggle, *lostWell)));
    if (const Verdict* worst = struggle.worstOfAftermath())
        add(worst->number,
            (worst == &struggle.verdicts.back() ? QObject::tr("The last chance was piece %1. %2")
             : worst->misdrop ? QObject::tr("A misdrop at piece %1 made it worse. %2")
                              : QObject::tr("Piece %1 made it worse. %2"))
                .arg(formatCount(worst->number), headlineOf(struggle, *worst)));
    if (const auto abandoned = abandonedIn(struggle.timeline, struggle.review.verdicts);
        !abandoned.empty())
        add(abandoned.front().number, storyOfAbandonment(struggle, abandoned.front()));
}

void Story::addOpening(const Verdict* lostWell)
{
    constexpr int soon = 5;
    const Struggle& struggle = m_struggle;
    const Verdict& safe = struggle.verdicts.front();
    const Verdict* origin = struggle.origin != nullptr ? &struggle.origin->first : nullptr;
    const Verdict* turn = turnOf(struggle);
    if (turn == nullptr || turn->number - safe.number >= soon) {
        add(0, (&safe == struggle.review.verdicts.data()
                    ? QObject::tr("At piece %1 the stack had %2 rows.")
                    : QObject::tr("The stack was last safe at piece %1, on %2 rows."))
                   .arg(formatCount(safe.number))
                   .arg(rowsAt(struggle, safe)));
        if (turn != nullptr && (lostWell == nullptr || lostWell->number > turn->number))
            add(0, storyOfRise(struggle, safe, *turn));
    }
    if (struggle.spoiler != nullptr)
        add(turn->number, storyOfSpoiler(struggle));
    if (origin == nullptr)
        return;
    if (struggle.spoiler != nullptr)
        add(origin->number, storyOfRise(struggle, *turn, *origin));
    const QString number = formatCount(origin->number);
    const QString lead =
        !m_events.empty()
            ? (origin->misdrop ? QObject::tr("Then piece %1 was a misdrop.")
                               : QObject::tr("Then piece %1 went wrong."))
                  .arg(number)
            : (origin->misdrop
                   ? QObject::tr("The trouble began with a misdrop at piece %1, on %2 rows.")
                   : QObject::tr("The trouble began at piece %1, on %2 rows."))
                  .arg(number)
                  .arg(rowsAt(struggle, *origin));
    add(origin->number, lead + u' ' + headlineOf(struggle, *origin));
}

void Story::add(int piece, const QString& sentence)
{
    if (!sentence.isEmpty())
        m_events.insert(std::ranges::upper_bound(m_events, piece, {}, &Event::piece),
                        {piece, sentence});
}

Ending Story::end(Ending::Kind kind, const QString& last) const
{
    QString story;
    for (const Event& event : m_events)
        story += event.sentence + u' ';
    const Episode* origin = m_struggle.origin;
    return {kind, (story + last).trimmed(),
            origin != nullptr ? std::optional(origin->first.number) : std::nullopt};
}

std::optional<Ending> surrenderIn(const Struggle& struggle)
{
    const auto abandoned = abandonedIn(struggle.timeline, struggle.review.verdicts);
    if (abandoned.empty() || !isAtSafeHeight(struggle.timeline.at(abandoned.front().frame)))
        return std::nullopt;
    const Verdict* turn = turnOf(struggle);
    // No piece lost such a game, so none is named as its end.
    return Ending{Ending::Kind::GivenUp, turn != nullptr && turn->number < abandoned.front().number
                                             ? Story(struggle).end(Ending::Kind::GivenUp, {}).story
                                             : storyOfAbandonment(struggle, abandoned.front())};
}
} // namespace sf
