#include "review/lesson.h"

#include "coach/line.h"
#include "review/facts.h"
#include "review/findings/comparison.h"
#include "review/kind.h"
#include "review/words.h"
#include "rules/rules.h"

#include <QObject>

#include <ranges>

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

/// Where the first pieces after a move go, in the rows of the board before it.
std::vector<Shape> followersOf(const GameState& state, Continuation way, std::size_t count)
{
    std::vector line{way.move.piece};
    for (const Placement& move : way.line.first(std::min(count, way.line.size())))
        line.push_back(move.piece);
    std::vector<Shape> followers;
    for (const PlannedPiece& planned : layOut(state.memory, line) | std::views::drop(1))
        followers.push_back(planned.cells);
    return followers;
}

/// Where the better move goes, and in Classic what it takes to get there.
QString betterText(const GameState& state, const Verdict& verdict)
{
    const Piece piece = verdict.best.piece;
    const int shifts = piece.x - ruleSetOf(state.setup.rules).spawned(piece.type, state.setup).x;
    const bool countsTaps = traitsOf(state.setup).dependsOnHand;
    const Manoeuvre manoeuvre = manoeuvreOf(state.memory, piece);
    const std::initializer_list<std::pair<bool, QString>> parts{
        {piece.type != state.piece.type, QObject::tr("using hold")},
        {piece.type == state.piece.type && verdict.played.piece.type != piece.type,
         QObject::tr("without using hold")},
        {countsTaps && shifts != 0 && manoeuvre != Manoeuvre::Tuck,
         (shifts < 0 ? QObject::tr("%1 left") : QObject::tr("%1 right")).arg(std::abs(shifts))},
        {countsTaps && piece.turn != 0, rotationText(piece)},
        {manoeuvre == Manoeuvre::Tuck && verdict.best.spin == Spin::None, QObject::tr("tuck")},
        {manoeuvre == Manoeuvre::Spin || verdict.best.spin != Spin::None, QObject::tr("spin")},
        {verdict.needsQuickTap, QObject::tr("quick tap")}};
    QStringList needed;
    for (const auto& [isNeeded, text] : parts)
        if (isNeeded)
            needed << text;
    const QString place =
        QObject::tr("%1 in %2").arg(QString(letterOf(piece.type)), columnsText(piece)) +
        (needed.isEmpty() ? QString() : QString(" (%1)").arg(needed.join(", ")));
    return (verdict.grade < Grade::Inaccuracy ? QObject::tr("The coach has the %1.")
            : verdict.isTight ? QObject::tr("Better is the %1, but it has no frames to spare.")
                              : QObject::tr("Better is the %1."))
        .arg(place);
}

QString causeOf(const Verdict& verdict)
{
    const Slip& slip = *verdict.slip;
    switch (slip.cause) {
    case Slip::Cause::LostCharge:
        return QObject::tr("DAS was not charged, so the second shift came too late.");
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
    if (traitsOf(state.setup).hasStreaks) {
        add(QObject::tr("Attack in three pieces"), count(&Facts::attackSoon));
        add(QObject::tr("Cancelled in three pieces"), count(&Facts::cancelled));
        add(QObject::tr("Dug in three pieces"), count(&Facts::dug));
        add(QObject::tr("Height three pieces later"), count(&Facts::heightSoon));
        add(QObject::tr("Back-to-back"), answer(&Facts::keepsBackToBack));
    } else {
        add(QObject::tr("Ready for a tetris"), answer(&Facts::isReadyForTetris));
        add(QObject::tr("Lines to burn"), count(&Facts::linesToBurn));
    }
    if (std::abs(facts.played.risk - facts.best.risk) >= notableRisk)
        add(QObject::tr("Risk of topping out"),
            [](const Facts& of) { return formatPercent(of.risk); });
    return rows;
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
    if (evidence.namesBetterMove)
        lesson.better.clear();
    // The table's three pieces would stop short of the point.
    if (std::cmp_greater_equal(evidence.followers, plainToSee))
        lesson.table.clear();
    // With one preview, the next piece is drawn on both boards wherever it is part of the reason.
    const bool hasOnePreview = traitsOf(state.setup).previews == 1;
    const int followers =
        verdict.slip ? 0
                     : std::max(evidence.followers, verdict.head() == Head::Adjustments ? 1 : 0);
    lesson.best.followers = followersOf(state, verdict.bestWay(), followers);
    lesson.played.followers =
        followersOf(state, verdict.playedWay(), hasOnePreview ? followers : 0);
    if (verdict.slip) {
        lesson.headline = QObject::tr("The %1 hung on column %2.")
                              .arg(comparison.letter)
                              .arg(verdict.slip->column);
        lesson.detail = causeOf(verdict);
        if (verdict.isTight)
            lesson.better = QObject::tr("The idea was right, but the move has no frames to spare. "
                                        "The cure is a lower stack on the way to that side.");
    } else if (verdict.misdrop) {
        lesson.detail =
            QObject::tr("It looks like a misdrop: the better place was one button press away.") +
            (evidence.namesBetterMove ? u' ' + evidence.detail : QString());
    } else if (verdict.head() == Head::Adjustments) {
        lesson.detail =
            (QObject::tr("It was a good first plan, but the next %1 called for an adjustment.")
                 .arg(letterOf(state.next[0])) +
             u' ' + lesson.detail)
                .trimmed();
    }
}
} // namespace

Lesson lessonOf(const Timeline& timeline, const Verdict& verdict, const Hand& hand)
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
        lesson.headline = QObject::tr("The %1 went to the best place.").arg(piece);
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
    lesson.cost = reviewKindOf(state.setup).costText(state, verdict);
    explain(lesson, timeline, state, verdict, hand);
    return lesson;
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
        return QObject::tr("Hung on column %1").arg(verdict.slip->column);
    const QString reason = mistakeText(verdict.finding != nullptr ? verdict.finding->key : "");
    return verdict.misdrop ? QObject::tr("Misdrop: %1").arg(reason) : capitalised(reason);
}

QString gradeText(const Verdict& verdict)
{
    const QStringList grades{QObject::tr("Best"), QObject::tr("Good"), QObject::tr("Inaccuracy"),
                             QObject::tr("Mistake"), QObject::tr("Blunder")};
    return grades[static_cast<int>(verdict.grade)];
}
} // namespace sf
