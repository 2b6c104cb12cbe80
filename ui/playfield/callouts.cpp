#include "playfield/callouts.h"

#include <QObject>

#include <bit>

namespace sf {
namespace {
QString spinName(Spin spin, int rows)
{
    const QStringList sizes{
        {}, QObject::tr("single"), QObject::tr("double"), QObject::tr("triple")};
    const QString name =
        spin == Spin::Mini ? QObject::tr("Mini T-spin %1") : QObject::tr("T-spin %1");
    return name.arg(sizes.value(rows)).trimmed();
}
} // namespace

QStringList calloutsOf(const GameState& state)
{
    constexpr int shownFrames = 90;
    const Feat& feat = state.feat;
    if (feat.frame == 0 || state.frame - feat.frame >= shownFrames || state.ended())
        return {};
    const int rows = std::popcount(feat.rows);
    QStringList names;
    if (feat.backToBack)
        names << QObject::tr("Back-to-back");
    if (feat.spin != Spin::None)
        names << spinName(feat.spin, rows);
    else if (rows == 4)
        names << QObject::tr("Tetris");
    if (feat.combo > 0)
        names << QObject::tr("Combo %1").arg(feat.combo);
    if (feat.perfect)
        names << QObject::tr("Perfect clear");
    return names;
}
} // namespace sf
