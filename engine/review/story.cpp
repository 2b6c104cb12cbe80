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
        : hindrance.hadHoles ? QObject::tr("With holes in it, the stack rose to %1.").arg(rows)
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
        return QObject::tr("From piece %1 on, the stack had holes that were never dug out.")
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

/// A mistake that the origin came straight after, or else the first tetris that was passed up. Null
/// if there is none, or another sentence has it.
const Verdict* otherMistakeIn(const Struggle& struggle)
{
    const int origin = struggle.origin != nullptr ? struggle.origin->first.number : 0;
    const Verdict* worst = struggle.worstOfAftermath();
    const Verdict* other = nullptr;
    for (const Verdict& verdict : struggle.verdicts)
        if (verdict.isMistake() && verdict.stakes == Stakes::Open && verdict.number != origin &&
            &verdict != struggle.spoiler && &verdict != worst &&
            (verdict.number == origin - 1 ||
             (other == nullptr && verdict.finding == findingNamed("missed-tetris"))))
            other = &verdict;
    return other;
}

QString storyOfAbandonment(const Struggle& struggle)
{
    const Verdict& first = struggle.abandoned.front();
    return QObject::tr("From piece %1 on, with the stack at %2 rows, you let the pieces fall "
                       "without moving them.")
        .arg(formatCount(first.number))
        .arg(rowsAt(struggle, first));
}
} // namespace

Story::Story(const Struggle& struggle) : m_struggle(struggle)
{
    const Verdict* other = otherMistakeIn(struggle);
    addOpening(other);
    if (other != nullptr)
        add(other->number, QObject::tr("Piece %1 was a mistake. %2")
                               .arg(formatCount(other->number), headlineOf(struggle, *other)));
    if (const Verdict* worst = struggle.worstOfAftermath())
        add(worst->number,
            (worst == &struggle.verdicts.back() ? QObject::tr("The last chance was piece %1. %2")
             : worst->misdrop ? QObject::tr("A misdrop at piece %1 made it worse. %2")
                              : QObject::tr("Piece %1 made it worse. %2"))
                .arg(formatCount(worst->number), headlineOf(struggle, *worst)));
    if (!struggle.abandoned.empty())
        add(struggle.abandoned.front().number, storyOfAbandonment(struggle));
}

void Story::addOpening(const Verdict* other)
{
    constexpr int soon = 5;
    const Struggle& struggle = m_struggle;
    const Verdict& safe = struggle.verdicts.front();
    const Verdict* origin = struggle.origin != nullptr ? &struggle.origin->first : nullptr;
    const Verdict* turn = turnOf(struggle);
    if (turn == nullptr || turn->number - safe.number >= soon) {
        const bool isDirty = !traitsOf(struggle.timeline.setup()).isMatch &&
                             struggle.timeline.at(safe.frame).tally.stack.holes > harmlessHoles;
        add(0, (isDirty ? QObject::tr("At piece %1 the stack had %2 rows, and holes to dig.")
                : &safe == struggle.review.verdicts.data()
                    ? QObject::tr("At piece %1 the stack had %2 rows.")
                    : QObject::tr("The stack was last safe at piece %1, on %2 rows."))
                   .arg(formatCount(safe.number))
                   .arg(rowsAt(struggle, safe)));
        if (turn != nullptr && (other == nullptr || other->number >= turn->number - 1))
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

bool Story::tellsOf(int piece) const
{
    return std::ranges::count(m_events, piece, &Event::piece) > 0;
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
    const std::span<const Verdict> abandoned = struggle.abandoned;
    if (abandoned.empty() || !isAtSafeHeight(struggle.timeline.at(abandoned.front().frame)))
        return std::nullopt;
    const Verdict* turn = turnOf(struggle);
    // No piece lost such a game, so none is named as its end.
    return Ending{Ending::Kind::GivenUp, turn != nullptr && turn->number < abandoned.front().number
                                             ? Story(struggle).end(Ending::Kind::GivenUp, {}).story
                                             : storyOfAbandonment(struggle)};
}
} // namespace sf
