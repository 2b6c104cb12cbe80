#include "coaching/advice_texts.h"

#include "theme/texts.h"

#include <QLocale>

namespace sf {

QString describe(const Suggestion& suggestion)
{
    const Piece piece = suggestion.placement.piece;
    const QStringList forms{QObject::tr("%1, %2"), QObject::tr("%1 tuck, %2"),
                            QObject::tr("%1 spin, %2")};
    const QStringList spins{forms[static_cast<int>(suggestion.manoeuvre)],
                            QObject::tr("mini %1-spin, %2"), QObject::tr("%1-spin, %2")};
    const QString text = spins[static_cast<int>(suggestion.placement.spin)].arg(
        QString(letterOf(piece.type)), columnsText(piece));
    if (suggestion.isTight)
        return QObject::tr("%1, with no frames to spare").arg(text);
    if (suggestion.needsQuickTap)
        return QObject::tr("%1, by a quick tap").arg(text);
    return suggestion.placement.usesHold ? QObject::tr("hold, then %1").arg(text) : text;
}

QString describe(const FirstPlan& plan)
{
    QStringList parts{QObject::tr("First plan: %1.").arg(columnsText(plan.aim))};
    std::vector<Piece> told{plan.aim};
    for (const Piece piece : plan.adjustments) {
        if (std::ranges::count(told, piece) > 0)
            continue;
        told.push_back(piece);
        QStringList letters;
        for (const Tetromino next : tetrominoes)
            if (plan.adjustments[indexOf(next)] == piece)
                letters << QString(letterOf(next));
        parts << (piece.turn == plan.aim.turn ? QObject::tr("For %1: %2.")
                                              : QObject::tr("For %1: rotate, %2."))
                     .arg(letters.join(", "), columnsText(piece));
    }
    if (parts.size() == 1)
        parts << QObject::tr("No adjustment.");
    return parts.join(u' ');
}

QString describeLine(std::span<const Placement> line)
{
    QStringList steps;
    for (const Placement& placement : line)
        // A long line is numbered on the board, and needs only its order here.
        steps << (line.size() == 1 ? describe(Suggestion{placement})
                  : placement.spin != Spin::None
                      ? QObject::tr("%1-spin").arg(letterOf(placement.piece.type))
                      : QString(letterOf(placement.piece.type)));
    return steps.isEmpty() ? QString() : QObject::tr("Then %1.").arg(steps.join(", "));
}

QString valueText(double value, ValueUnit unit)
{
    return isSmall(unit) ? QLocale().toString(std::abs(value), 'f', 1)
                         : formatCount(qRound64(value));
}

QString valueHeading(ValueUnit unit)
{
    return QStringList{QObject::tr("Points"), QObject::tr("Value"),  QObject::tr("Attack"),
                       QObject::tr("Points"), QObject::tr("Pieces"), QObject::tr("Keys"),
                       QObject::tr("Win %")}
        .at(static_cast<int>(unit));
}

QString valueMeaning(ValueUnit unit)
{
    return QStringList{
        QObject::tr("The points that the coach expects from here on, leaving any score cap aside"),
        QObject::tr("How tidy the board will be, and how near a tetris"),
        QObject::tr("The attack to expect from the next fifty pieces or so"),
        QObject::tr("The points to expect from the next fifty pieces or so"),
        QObject::tr("The pieces that the race should still take"),
        QObject::tr("The key presses that the race should still take"),
        QObject::tr("The chance of winning the round, if the coach played both sides from here")}
        .at(static_cast<int>(unit));
}

QString unknownFieldText()
{
    return QObject::tr(
        "The coach does not know a raised floor, a narrow field, a tower or set-ups");
}

} // namespace sf
