#include "theme/texts.h"

#include <QCoreApplication>
#include <QLocale>
#include <QObject>

namespace sf {
QString formatCount(qint64 number)
{
    return (QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale())
        .toString(number);
}

qint64 hundredthsOf(double seconds)
{
    return static_cast<qint64>(seconds * 100 + 1e-6);
}

QString formatTime(double seconds)
{
    const qint64 hundredths = hundredthsOf(seconds);
    const qint64 minutes = hundredths / 6000;
    const auto twoDigits = [](qint64 value) {
        return QString::number(value).rightJustified(2, u'0');
    };
    const QString start = minutes < 60
                              ? QString::number(minutes)
                              : QString::number(minutes / 60) + ':' + twoDigits(minutes % 60);
    return start + ':' + twoDigits(hundredths / 100 % 60) + '.' + twoDigits(hundredths % 100);
}

QString formatPlace(const GameState& state)
{
    return QObject::tr("frame %1  ·  piece %2  ·  %3")
        .arg(formatCount(state.frame), formatCount(state.tally.pieces),
             formatTime(secondsPlayed(state.setup, state.frame)));
}

QString translatedRuleText(const char* text)
{
    return QCoreApplication::translate("Rules", text);
}

QString nameOf(Rules rules)
{
    return translatedRuleText(ruleSetOf(rules).description().name);
}

QString mistakeText(const QString& phrase)
{
    // Scripts know this one by its longer name, so the engine keeps that.
    return phrase == "missed a four-line clear"
               ? QObject::tr("missed a tetris")
               : QCoreApplication::translate("Reason", qUtf8Printable(phrase));
}

QString formatResult(const Summary& game)
{
    return game.timed ? formatTime(game.seconds) : formatCount(game.score);
}
} // namespace sf
