#include "report/lesson.h"

#include "report/diagram.h"
#include "report/facts.h"
#include "report/reason_sentences.h"
#include "report/words.h"
#include "rules/classic/cartridge.h"
#include "rules/rules.h"

#include <QLocale>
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

QString tetrisesText(double tetrises)
{
    if (tetrises >= 1.5)
        return QObject::tr("%1 tetrises").arg(qRound(tetrises));
    if (tetrises >= 0.75)
        return QObject::tr("one tetris");
    return tetrises >= 0.4    ? QObject::tr("half a tetris")
           : tetrises >= 0.18 ? QObject::tr("a quarter of a tetris")
                              : QObject::tr("a tenth of a tetris");
}

QString costText(const GameState& state, const Verdict& verdict, ValueUnit unit)
{
    if (unit != ValueUnit::Chance && verdict.afterPlayed.risk - verdict.afterBest.risk >= 0.1)
        return QObject::tr("Risk of topping out: %1 instead of %2")
            .arg(formatPercent(verdict.afterPlayed.risk), formatPercent(verdict.afterBest.risk));
    const QString amount = QLocale().toString(verdict.loss, 'f', 1);
    switch (unit) {
    case ValueUnit::Points:
        return QObject::tr("Cost: about %1")
            .arg(tetrisesText(verdict.loss / cartridge::linePoints[4] / (state.level + 1)));
    case ValueUnit::Tidiness:
        return QObject::tr("Cost: about as much as %1 holes").arg(verdict.loss / 200, 0, 'f', 1);
    case ValueUnit::Attack:
        return QObject::tr("Cost: about %1 rows of attack").arg(amount);
    case ValueUnit::Score:
        return QObject::tr("Cost: about %1 points")
            .arg(formatCount(qRound64(verdict.loss / 10) * 10));
    case ValueUnit::Pieces:
        return QObject::tr("Cost: about %1 more pieces").arg(amount);
    case ValueUnit::Chance:
        return QObject::tr("Chance of winning: %1 instead of %2")
            .arg(formatPercent((verdict.expected - verdict.loss) / 100),
                 formatPercent(verdict.expected / 100));
    case ValueUnit::Keys:
        break;
    }
    return QObject::tr("Cost: about %1 more key presses").arg(amount);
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

Lesson lessonOf(const GameState& state, const Verdict& verdict, ValueUnit unit, const Hand& hand)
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
    lesson.cost = costText(state, verdict, unit);
    if (verdict.slip) {
        lesson.headline =
            QObject::tr("The %1 hung on column %2.").arg(piece).arg(verdict.slip->column);
        lesson.cause = causeOf(verdict);
        return lesson;
    }
    lesson.headline = reasonSentence(state, verdict, hand);
    lesson.cause =
        verdict.misdrop ? QObject::tr("It was one tap short of a good place.") : QString();
    if (const auto index =
            pieceThatShows(verdict.reason, state.memory, playedWay(verdict), bestWay(verdict)))
        lesson.piecesToShow = static_cast<int>(*index) + 2;
    return lesson;
}

QString titleOf(const Verdict& verdict)
{
    if (verdict.slip)
        return QObject::tr("Hung on column %1").arg(verdict.slip->column);
    const QString reason = mistakeText(phraseFor(verdict.reason));
    return verdict.misdrop ? QObject::tr("Misdrop: %1").arg(reason) : capitalised(reason);
}

QString gradeText(const Verdict& verdict)
{
    const QStringList grades{QObject::tr("Best"), QObject::tr("Good"), QObject::tr("Inaccuracy"),
                             QObject::tr("Mistake"), QObject::tr("Blunder")};
    return grades[static_cast<int>(verdict.grade)];
}

QString costNote(const Setup& setup, const Hand& hand)
{
    return traitsOf(setup).dependsOnHand
               ? QObject::tr("Costs and risks are for the coach's play with your hand (%1).")
                     .arg(describeHand(hand))
               : QObject::tr("Costs are for the coach's play from there.");
}
} // namespace sf
