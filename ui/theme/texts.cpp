#include "theme/texts.h"

#include "formats/time_text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QObject>

namespace sf {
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

QString formatResult(const Summary& game)
{
    if (game.hasWinner() && game.finished())
        return game.end == GameEnd::Won ? QObject::tr("round won") : QObject::tr("round lost");
    return game.timed ? formatTime(game.seconds) : formatCount(game.score);
}
} // namespace sf
