#include "review/kind.h"

#include <QLocale>
#include <QObject>

namespace sf {
namespace {
class CasualKind final : public ReviewKind {
public:
    CasualKind()
        : ReviewKind(
              ValueUnit::Tidiness,
              "topped-out missed-tetris not-ready-for-next covered-well made-hole "
              "no-place-for-next buried-hole stacked-on-hole missed-dig burned did-not-clear "
              "blocked-well cut-off-left cut-off-right needs-long-piece too-high "
              "fits-fewer-pieces deepened-gap made-cliff farther-from-tetris fewer-places "
              "rougher weaker-shape")
    {}

    // A hole that is easy to uncover is an inaccuracy, and one that is not is a mistake.
    Thresholds thresholdsIn(const GameState& /*state*/) const override
    {
        return {15, 100, 250, 750};
    }

    QString amountText(const Timeline& /*timeline*/, double loss, int /*level*/) const override
    {
        constexpr double costOfAHole = 200;
        return QObject::tr("as much as %1 holes")
            .arg(QLocale().toString(loss / costOfAHole, 'f', 1));
    }
};
} // namespace

const ReviewKind& casualKind()
{
    static const CasualKind kind;
    return kind;
}
} // namespace sf
