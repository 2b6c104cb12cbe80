#include "review/lesson.h"

#include "review/diagram.h"
#include "review/facts.h"
#include "review/findings/comparison.h"
#include "review/kind.h"
#include "review/words.h"
#include "rules/rules.h"

#include <QObject>

namespace sf {
namespace {
constexpr double notableRisk = 0.03;

QString inputsFor(const GameState& state, const Placement& move, bool needsQuickTap)
{
    const Piece piece = move.piece;
    const int shifts = piece.x - ruleSetOf(state.setup.rules).spawned(piece.type, state.setup).x;
    const Manoeuvre manoeuvre = manoeuvreOf(state.memory, piece);
    const std::initializer_list<std::pair<bool, QString>> parts{
        {move.usesHold, QObject::tr("hold")},
        {shifts != 0,
         (shifts < 0 ? QObject::tr("%1 left") : QObject::tr("%1 right")).arg(std::abs(shifts))},
        {piece.turn != 0, piece.turn == 2 ? QObject::tr("rotate twice") : QObject::tr("rotate")},
        {manoeuvre == Manoeuvre::Tuck && move.spin == Spin::None, QObject::tr("tuck")},
        {manoeuvre == Manoeuvre::Spin || move.spin != Spin::None, QObject::tr("spin")},
        {needsQuickTap, QObject::tr("quick tap")}};
    QStringList needed;
    for (const auto& [isNeeded, text] : parts)
        if (isNeeded)
            needed << text;
    return needed.isEmpty() ? QObject::tr("no input") : needed.join(", ");
}

QString causeOf(const Verdict& verdict)
{
    const Slip& slip = *verdict.slip;
    switch (slip.cause) {
    case Slip::Cause::LostCharge:
        return QObject::tr("The DAS charge was lost on frame %1.")
            .arg(formatCount(slip.causeFrame));
    case Slip::Cause::LateStart:
        return QObject::tr("It waited %1 frames before its first shift.")
            .arg(slip.causeFrame - verdict.frame);
    case Slip::Cause::LateShift:
        break;
    }
    return capitalised(QString::fromStdString(sentenceFor(slip))) + u'.';
}

QList<Lesson::Row> tableOf(const GameState& state, const Verdict& verdict, const Hand& hand)
{
    const FactsOfBoth facts = factsOf(state, verdict, hand);
    QList<Lesson::Row> rows;
    const auto add = [&](const QString& name, auto textOf) {
        if (Lesson::Row row{name, textOf(facts.played), textOf(facts.best)}; row.played != row.best)
            rows << row;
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
        add(QObject::tr("Garbage cancelled"), count(&Facts::cancelled));
        add(QObject::tr("Height after the line"), count(&Facts::heightAfterLine));
        add(QObject::tr("Attack in the line"), count(&Facts::attackInLine));
        add(QObject::tr("Back-to-back"), answer(&Facts::keepsBackToBack));
    } else {
        add(QObject::tr("Ready for a tetris"), answer(&Facts::isReadyForTetris));
        add(QObject::tr("Lines to burn"), count(&Facts::linesToBurn));
    }
    add(QObject::tr("No clean place for"), [](const Facts& of) {
        QStringList letters;
        for (const Tetromino type : of.withoutCleanPlace)
            letters << QString(letterOf(type));
        return letters.isEmpty() ? QString("–") : letters.join(u' ');
    });
    if (std::abs(facts.played.risk - facts.best.risk) >= notableRisk)
        add(QObject::tr("Risk of topping out"),
            [](const Facts& of) { return formatPercent(of.risk); });
    return rows;
}
} // namespace

Lesson lessonOf(const GameState& state, const Verdict& verdict, const Hand& hand)
{
    const QString piece(letterOf(verdict.played.piece.type));
    if (verdict.played.piece.cells() == verdict.best.piece.cells() && verdict.grade == Grade::Best)
        return {QObject::tr("The %1 went to the best place.").arg(piece)};
    const bool isFine = verdict.grade < Grade::Inaccuracy && !verdict.slip;
    Lesson lesson{.better = (isFine ? QObject::tr("The coach's %1 goes in %2: %3.")
                                    : QObject::tr("Better is the %1 in %2: %3."))
                                .arg(QString(letterOf(verdict.best.piece.type)),
                                     columnsText(verdict.best.piece),
                                     inputsFor(state, verdict.best, verdict.needsQuickTap)),
                  .table = tableOf(state, verdict, hand)};
    if (isFine) {
        lesson.headline =
            verdict.stakes == Stakes::Lost
                ? QObject::tr("By now the game was all but lost, wherever the %1 went.").arg(piece)
                : QObject::tr("Your %1 is about as good as the coach's.").arg(piece);
        return lesson;
    }
    lesson.cost = reviewKindOf(state.setup).costText(state, verdict);
    if (verdict.slip) {
        lesson.headline =
            QObject::tr("The %1 hung on column %2.").arg(piece).arg(verdict.slip->column);
        lesson.cause = causeOf(verdict);
        return lesson;
    }
    const TapGaps gaps = Coach({hand}).advisorFor(state.setup)->tapGaps(state.setup);
    const Evidence evidence =
        verdict.finding->evidenceIn({state, gaps, verdict.playedWay(), verdict.bestWay()})
            .value_or(Evidence{titleOf(verdict) + u'.'});
    lesson.headline = evidence.sentence;
    lesson.piecesToShow = evidence.piecesToShow;
    lesson.cause =
        verdict.misdrop ? QObject::tr("It was one tap short of a good place.") : QString();
    return lesson;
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
