#include "panels/callouts.h"

#include "review/race.h"
#include "rules/modern/finesse.h"

#include <QObject>

namespace sf {
namespace {
QString spinName(const Feat& feat, int rows)
{
    const QStringList sizes{{},
                            QObject::tr("single"),
                            QObject::tr("double"),
                            QObject::tr("triple"),
                            QObject::tr("quad")};
    const QString name =
        feat.spin == Spin::Mini ? QObject::tr("Mini %1-spin %2") : QObject::tr("%1-spin %2");
    return name.arg(QString(letterOf(feat.piece)), sizes.value(rows)).trimmed();
}
} // namespace

bool showsFeat(const GameState& state)
{
    constexpr int shownFrames = 90;
    return state.feat.frame != 0 && state.frame - state.feat.frame < shownFrames && !state.ended();
}

QStringList calloutsOf(const GameState& state)
{
    if (!showsFeat(state))
        return {};
    const Feat& feat = state.feat;
    const int rows = std::popcount(feat.rows);
    QStringList names;
    if (feat.backToBack)
        names << QObject::tr("Back-to-back");
    if (feat.spin != Spin::None)
        names << spinName(feat, rows);
    else if (rows > 0)
        names << QStringList{QObject::tr("Single"), QObject::tr("Double"), QObject::tr("Triple"),
                             QObject::tr("Tetris")}
                     .value(rows - 1);
    if (feat.combo > 0)
        names << QObject::tr("Combo %1").arg(feat.combo);
    if (feat.perfect)
        names << QObject::tr("Perfect clear");
    return names;
}

std::optional<Piece> fumbleOnShow(const GameState& state)
{
    constexpr int shownFrames = 150;
    return state.modern.fumbleAge < shownFrames && !state.ended()
               ? std::optional(state.modern.fumbled)
               : std::nullopt;
}

QString finesseTipOf(const GameState& state)
{
    if (!fumbleOnShow(state))
        return {};
    return QObject::tr("Shorter for that %1:\n%2")
        .arg(QString(letterOf(state.modern.fumbled.type)),
             pressesText(finesse::shortestWay(state.modern.fumbled)));
}
} // namespace sf
