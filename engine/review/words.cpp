#include "review/words.h"

#include "review/findings/finding.h"

#include <QLocale>
#include <QObject>

namespace sf {
QString formatCount(qint64 number)
{
    return (QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale())
        .toString(number);
}

QString formatPercent(double share)
{
    return QObject::tr("%1%").arg(qRound(100 * share));
}

QString capitalised(QString text)
{
    return text.replace(0, 1, text.left(1).toUpper());
}

QString joinedWithAnd(QStringList words)
{
    if (words.size() < 2)
        return words.value(0);
    const QString last = words.takeLast();
    return QObject::tr("%1 and %2").arg(words.join(", "), last);
}

QString linesText(int lines)
{
    return lines == 1 ? QObject::tr("1 line") : QObject::tr("%1 lines").arg(lines);
}

QString gamesText(qint64 games)
{
    return games == 1 ? QObject::tr("1 game") : QObject::tr("%1 games").arg(formatCount(games));
}

QString secondsText(double seconds, int decimals)
{
    return QObject::tr("%1 s").arg(seconds, 0, 'f', decimals);
}

QString timesText(int times)
{
    return times == 1 ? QObject::tr("once") : QObject::tr("%1 times").arg(formatCount(times));
}

QString columnsText(Piece piece)
{
    const Shape cells = piece.cells();
    const auto [left, right] = std::ranges::minmax(cells, {}, &Point::x);
    return left.x == right.x ? QObject::tr("column %1").arg(left.x + 1)
                             : QObject::tr("columns %1–%2").arg(left.x + 1).arg(right.x + 1);
}

QString techniqueText(Technique technique, int tapHertz)
{
    return technique == Technique::Das ? QObject::tr("DAS")
                                       : QObject::tr("%1 Hz taps").arg(tapHertz);
}

QString describeHand(const Hand& hand)
{
    return QObject::tr("%1, %2 ms")
        .arg(hand.usesQuickTaps() ? QObject::tr("DAS and quick taps")
                                  : techniqueText(hand.technique, hand.tapHertz))
        .arg(hand.reaction * 1000 / 60);
}

QString mistakeText(const QString& key)
{
    // Scripts know this one by its longer title.
    if (key == "missed-tetris")
        return QObject::tr("missed a tetris");
    const Finding* finding = findingNamed(key.toStdString());
    return finding != nullptr ? QObject::tr(finding->title)
           : key == "hang"    ? QObject::tr("did not get over")
                              : key;
}

QString playerOf(const Game& match, const Timeline& side, Frame frame)
{
    if (side.isObserved(frame))
        return QString::fromStdString(side.past()->venue().player);
    const Seat seat = side.setup().modern.seat;
    if (const std::string& bot = match.provenance().bots[static_cast<int>(seat)]; !bot.empty())
        return QString::fromStdString(bot);
    return seat == Seat::First ? QObject::tr("You") : QObject::tr("The coach");
}

} // namespace sf
