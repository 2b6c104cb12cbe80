#include "review/lesson.h"

#include "review/facts.h"
#include "review/findings/comparison.h"
#include "review/kind.h"
#include "review/way_in.h"
#include "review/words.h"
#include "rules/rules.h"

#include <QObject>

namespace sf {
namespace {
constexpr double notableRisk = 0.03;

QString rotationText(Piece piece)
{
    if (boxOf(piece.set, piece.type).turns <= 2)
        return QObject::tr("rotate");
    return QStringList{{},
                       QObject::tr("rotate right"),
                       QObject::tr("rotate twice"),
                       QObject::tr("rotate left")}[piece.turn];
}

/// In Classic, the shifts and rotations that take a piece from its spawn to there.
QStringList pressesTo(const GameState& state, Piece piece)
{
    const int shifts = piece.x - ruleSetOf(state.setup.rules).spawned(piece.type, state.setup).x;
    QStringList presses;
    if (!traitsOf(state.setup).dependsOnHand)
        return presses;
    if (shifts != 0)
        presses << (shifts < 0 ? QObject::tr("%1 left") : QObject::tr("%1 right"))
                       .arg(std::abs(shifts));
    if (piece.turn != 0)
        presses << rotationText(piece);
    return presses;
}

QString wayInText(const GameState& state, const WayIn& way)
{
    const QStringList presses = pressesTo(state, way.from);
    const QString last = QStringList{
        QObject::tr("tuck it left"), QObject::tr("tuck it right"), {}, {},
        QObject::tr("rotate right"), QObject::tr("rotate left")}[static_cast<int>(way.press)];
    return (way.hasLanded
                ? QObject::tr("Bring it down to the dashed outline%1, then %2 as it lands.")
                : QObject::tr("Bring it down past the dashed outline%1, and %2 as it passes."))
        .arg(presses.isEmpty() ? QString() : QString(" (%1)").arg(presses.join(", ")), last);
}

/// Where the better move goes, and what it takes to get there.
QString betterText(const GameState& state, const Verdict& verdict)
{
    const Piece piece = verdict.best.piece;
    const std::optional<WayIn> way = wayInto(state.memory, verdict.best, state.setup);
    QStringList needed;
    if (piece.type != state.piece.type)
        needed << QObject::tr("using hold");
    else if (verdict.played.piece.type != piece.type)
        needed << QObject::tr("without using hold");
    if (finesse::isOpenToTheSky(state.memory, piece))
        needed << pressesTo(state, piece);
    else if (!way)
        needed << (manoeuvreOf(state.memory, piece) == Manoeuvre::Tuck ? QObject::tr("tuck")
                                                                       : QObject::tr("spin"));
    if (verdict.needsQuickTap)
        needed << QObject::tr("quick tap");
    const QString place =
        QObject::tr("%1 in %2").arg(QString(letterOf(piece.type)), columnsText(piece)) +
        (needed.isEmpty() ? QString() : QString(" (%1)").arg(needed.join(", ")));
    return (verdict.grade < Grade::Inaccuracy ? QObject::tr("The coach has the %1.")
            : verdict.isTight ? QObject::tr("Better is the %1, but it has no frames to spare.")
                              : QObject::tr("Better is the %1."))
               .arg(place) +
           (way ? u' ' + wayInText(state, *way) : QString());
}

QString causeOf(const Verdict& verdict)
{
    const Slip& slip = *verdict.slip;
    switch (slip.cause) {
    case Slip::Cause::LostCharge:
        return QObject::tr(
            "DAS was not charged, so after its first shift the piece stood still for too long.");
    case Slip::Cause::LateStart:
        return QObject::tr("It waited %1 frames before its first shift.")
            .arg(slip.causeFrame - verdict.frame);
    case Slip::Cause::LateShift:
        break;
    }
    return capitalised(QString::fromStdString(sentenceFor(slip))) + u'.';
}

QList<QStringList> tableOf(const GameState& state, const Verdict& verdict, const Hand& hand)
{
    const FactsOfBoth facts = factsOf(state, verdict, hand);
    QList<QStringList> rows{{{}, QObject::tr("You"), QObject::tr("Better")}};
    const auto add = [&](const QString& name, auto textOf) {
        if (textOf(facts.played) != textOf(facts.best))
            rows << QStringList{name, textOf(facts.played), textOf(facts.best)};
    };
    const auto count = [](int Facts::*member) {
        return [member](const Facts& of) { return QString::number(of.*member); };
    };
    const auto answer = [](bool Facts::*member) {
        return [member](const Facts& of) {
            return of.*member ? QObject::tr("yes") : QObject::tr("no");
        };
    };
    add(QObject::tr("Holes"), count(&Facts::holes));
    add(QObject::tr("Lines cleared"), count(&Facts::cleared));
    add(QObject::tr("Height"), count(&Facts::height));
    if (traitsOf(state.setup).timed) {
        add(QObject::tr("Dug in three pieces"), count(&Facts::dug));
    } else if (traitsOf(state.setup).hasStreaks) {
        add(QObject::tr("Attack in three pieces"), count(&Facts::attackSoon));
        add(QObject::tr("Cancelled in three pieces"), count(&Facts::cancelled));
        add(QObject::tr("Dug in three pieces"), count(&Facts::dug));
        add(QObject::tr("Height three pieces later"), count(&Facts::heightSoon));
        add(QObject::tr("Back-to-back"), answer(&Facts::keepsBackToBack));
    } else {
        add(QObject::tr("Ready for a tetris"), answer(&Facts::isReadyForTetris));
        add(QObject::tr("Lines to burn"), count(&Facts::linesToBurn));
    }
    // In a match the lesson's title has that already, as the chance of winning.
    if (std::abs(facts.played.risk - facts.best.risk) >= notableRisk &&
        !traitsOf(state.setup).isMatch)
        add(QObject::tr("Risk of topping out"),
            [](const Facts& of) { return formatPercent(of.risk); });
    return rows;
}

/// Owns up to what the better move covers. Gives how many further pieces it takes to uncover it.
int explainCover(Lesson& lesson, const Comparison& c, const Evidence& evidence)
{
    const std::vector<Point> holes = c.newHolesOf(c.best);
    if (holes.empty() || c.best.holes() <= c.played.holes())
        return 0;
    const QString columns =
        c.columnsWhere([&](int x) { return std::ranges::count(holes, x, &Point::x) > 0; });
    const auto say = [&](const QString& sentence) {
        lesson.better = (lesson.better + u' ' + sentence).trimmed();
    };
    for (std::size_t pieces = 2; pieces <= std::min(c.piecesInView(), c.best.way.line.size() + 1);
         ++pieces)
        if (std::ranges::all_of(holes, [&](Point hole) {
                return c.best.by(pieces).holesIn(hole.x) <= c.before.holesIn(hole.x);
            })) {
            say(QObject::tr("That covers %1 only until the %2 is down.")
                    .arg(columns)
                    .arg(letterOf(c.best.way.line[pieces - 2].piece.type)));
            return static_cast<int>(pieces) - 1;
        }
    // The roof of a T-spin is no harm.
    if (c.best.sequel &&
        c.best.sequel->total(&modern::Sequel::Step::tSpinRows,
                             std::max<std::size_t>(c.piecesInView(), evidence.followers + 1)) > 0)
        return 0;
    lesson.best.marks = holes;
    say(QObject::tr("That covers %1, which is the smaller harm.").arg(columns));
    return 0;
}

/// In Classic: that the piece stopped just before a place that was plainly its aim. May be empty.
QString shortfallOf(const Comparison& c)
{
    const Piece played = c.played.piece;
    const int shifts = played.x - c.state.piece.x;
    const Piece above = played.moved(shifts < 0 ? -1 : 1, 1 - played.y);
    if (!traitsOf(c.state.setup).dependsOnHand || shifts == 0 || !c.state.memory.fits(above))
        return {};
    const Piece onward = c.state.memory.dropped(above);
    const int holes = BoardFacts(c.state, onward).holes();
    const bool isTheBest = onward.cells() == c.best.piece.cells();
    if (c.newHoles().empty() ||
        (!isTheBest && (holes > c.before.holes() || holes >= c.played.holes())))
        return {};
    const bool wasRisky = std::abs(c.best.piece.x - c.state.piece.x) <= std::abs(shifts) &&
                          (std::abs(shifts) >= 3 || c.before.height() >= highStack);
    return (wasRisky    ? QObject::tr("It stopped one tap short of %1. A nearer place was safer.")
            : isTheBest ? QObject::tr("It stopped one tap short of %1.")
                        : QObject::tr("It stopped one tap short of a clean place in %1."))
        .arg(columnsText(onward));
}

/// Says why an error is one, and marks that on the boards.
void explain(Lesson& lesson, const Timeline& timeline, const GameState& state,
             const Verdict& verdict, const Hand& hand)
{
    const TapGaps gaps = Coach({hand}).advisorFor(state.setup)->tapGaps(state.setup);
    const Comparison comparison(state, gaps, verdict.playedWay(), verdict.bestWay(),
                                opponentAt(timeline, state.frame));
    const Found found =
        verdict.finding != nullptr ? verdict.finding->evidenceIn(comparison) : std::nullopt;
    const Evidence evidence = found.value_or(Evidence{titleOf(verdict) + u'.'});
    lesson.headline = evidence.headline;
    lesson.detail = evidence.detail;
    lesson.played.marks = evidence.marks;
    if (const Found second =
            found && verdict.finding->head != Head::Detail && !verdict.isPlainHole &&
                    verdict.finding != findingNamed("topped-out")
                ? reviewKindOf(state.setup).secondEvidenceIn(comparison, *verdict.finding)
                : std::nullopt) {
        lesson.detail = (second->headline + u' ' + lesson.detail).trimmed();
        lesson.played.marks.insert(lesson.played.marks.end(), second->marks.begin(),
                                   second->marks.end());
    }
    if (const std::optional<WayIn> way = wayInto(state.memory, verdict.best, state.setup)) {
        lesson.best.ghost = way->from;
        if (state.memory.dropped(way->from).cells() == verdict.played.piece.cells())
            lesson.detail = QObject::tr("It came down in the right place, and only the last press "
                                        "was missing.");
    }

    // Only the way in is then left to say.
    if (evidence.namesBetterMove)
        lesson.better = lesson.better.section(". ", 1);
    else if (const int lines = comparison.best.cleared();
             lines > comparison.played.cleared() && lines < 4 &&
             !(evidence.headline + evidence.detail).contains(linesText(lines)))
        lesson.better += u' ' + QObject::tr("It clears %1.").arg(linesText(lines));
    // The table's three pieces would stop short of the point.
    if (std::cmp_greater_equal(evidence.followers, plainToSee))
        lesson.table.clear();
    // Both boards get the same pieces, so that the player's move is seen at its best too.
    const int followers =
        verdict.slip ? 0
                     : std::max({evidence.followers, explainCover(lesson, comparison, evidence),
                                 verdict.head() == Head::Adjustments ? 1 : 0});
    lesson.best.followers = followersOf(state, verdict.bestWay(), followers);
    lesson.played.followers = followersOf(state, verdict.playedWay(), followers);
    if (verdict.slip) {
        lesson.headline = QObject::tr("The %1 hung, and got only as far as column %2.")
                              .arg(comparison.letter)
                              .arg(verdict.slip->column);
        lesson.detail = causeOf(verdict);
        if (verdict.isTight)
            lesson.better = QObject::tr("The idea was right, but the move has no frames to spare. "
                                        "The cure is a lower stack on the way to that side.");
        else if ((verdict.best.piece.x - verdict.played.piece.x) *
                     (verdict.played.piece.x - state.piece.x) <=
                 0)
            lesson.detail += u' ' + QObject::tr("A nearer place was safer.");
    } else if (verdict.misdrop) {
        lesson.detail =
            (QObject::tr("It looks like a misdrop: the better place was one button press away.") +
             u' ' + (evidence.namesBetterMove ? evidence.detail : QString()))
                .trimmed();
    } else if (const QString shortfall = shortfallOf(comparison);
               !shortfall.isEmpty() &&
               (verdict.head() == Head::Holes || verdict.head() == Head::Height)) {
        const bool lacksCharge = hand.technique == Technique::Das && !isCharged(state);
        lesson.detail =
            lacksCharge ? QObject::tr("DAS was not charged. %1").arg(shortfall) : shortfall;
    } else if (verdict.head() == Head::Adjustments) {
        lesson.detail =
            (QObject::tr(
                 "It was a good first plan, but the %1 in the next box called for an adjustment.")
                 .arg(letterOf(state.next[0])) +
             u' ' + lesson.detail)
                .trimmed();
    }
}

Lesson lessonOfPlacement(const Timeline& timeline, const Verdict& verdict, const Hand& hand)
{
    const GameState state = stateOfChoice(timeline, verdict.frame);
    const QString piece(letterOf(verdict.played.piece.type));
    Lesson lesson{.title = QObject::tr("Piece %1 · %2")
                               .arg(formatCount(verdict.number), gradeText(verdict).toLower()),
                  .surroundings = surroundingsOf(timeline, state, hand),
                  .played = {state, verdict.playedWay(), 1},
                  .best = {state, verdict.bestWay(), 1}};
    if (verdict.played.piece.cells() == verdict.best.piece.cells() &&
        verdict.grade == Grade::Best) {
        lesson.headline =
            (traitsOf(state.setup).hasStreaks ? QObject::tr("The %1 is well placed.")
                                              : QObject::tr("The %1 went to the best place."))
                .arg(piece);
        return lesson;
    }
    lesson.better = betterText(state, verdict);
    lesson.table = tableOf(state, verdict, hand);
    if (verdict.grade < Grade::Inaccuracy && !verdict.slip) {
        lesson.headline =
            verdict.stakes == Stakes::Lost
                ? QObject::tr("By now the game was all but lost, wherever the %1 went.").arg(piece)
                : QObject::tr("Your %1 is about as good as the coach's.").arg(piece);
        return lesson;
    }
    lesson.cost = reviewKindOf(state.setup).costText(timeline, verdict);
    explain(lesson, timeline, state, verdict, hand);
    return lesson;
}

} // namespace

Lesson lessonOf(const Timeline& timeline, const Verdict& verdict, const Hand& hand)
{
    Lesson lesson = lessonOfPlacement(timeline, verdict, hand);
    // A place that is only being tried has no past.
    if (verdict.played.piece.cells() == timeline.at(verdict.lock).piece.cells())
        reviewKindOf(timeline.setup()).annotate(lesson, timeline, verdict);
    return lesson;
}

bool isEasyToFollow(const Timeline& timeline, const Verdict& verdict)
{
    const GameState state = stateOfChoice(timeline, verdict.frame);
    if (verdict.isTight || verdict.needsQuickTap)
        return false;
    if (finesse::isOpenToTheSky(state.memory, verdict.best.piece))
        return true;
    // With gravity as fast as the console's, a rotation in mid-air is a matter of one or two
    // frames.
    const std::optional<WayIn> way = wayInto(state.memory, verdict.best, state.setup);
    if (!way || (way->isSpin() && !way->hasLanded))
        return false;
    // On a stack that reaches the spawn, the piece would have to be kicked up over it first.
    Piece piece = ruleSetOf(state.setup.rules).spawned(way->from.type, state.setup);
    while (piece.x != way->from.x && state.memory.fits(piece))
        piece.x += piece.x < way->from.x ? 1 : -1;
    return piece.x == way->from.x;
}

QString headText(Head head)
{
    return QStringList{QObject::tr("Holes"),
                       QObject::tr("Tetrises and burns"),
                       QObject::tr("Digging"),
                       QObject::tr("Height"),
                       QObject::tr("Stacking"),
                       QObject::tr("Cancelling"),
                       QObject::tr("Spins and attack"),
                       QObject::tr("Adjustments"),
                       QObject::tr("Execution"),
                       QObject::tr("Fine points")}[static_cast<int>(head)];
}

QString titleOf(const Verdict& verdict)
{
    if (verdict.slip)
        return QObject::tr("Hung at column %1").arg(verdict.slip->column);
    if (verdict.misdrop && (verdict.finding == nullptr || verdict.finding->head == Head::Detail))
        return QObject::tr("Misdrop");
    const QString reason = mistakeText(verdict.finding != nullptr ? verdict.finding->key : "");
    return verdict.misdrop ? QObject::tr("Misdrop: %1").arg(reason) : capitalised(reason);
}

QString reasonOf(const Verdict& verdict)
{
    const QString title = titleOf(verdict).replace(u':', u',');
    return title.left(1).toLower() + title.mid(1);
}

QString gradeText(const Verdict& verdict)
{
    const QStringList grades{QObject::tr("Best"), QObject::tr("Good"), QObject::tr("Inaccuracy"),
                             QObject::tr("Mistake"), QObject::tr("Blunder")};
    return grades[static_cast<int>(verdict.grade)];
}
} // namespace sf
