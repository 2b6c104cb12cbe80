// The reviews of races, and of games for points or for attack.
#include "coach/modern/judges.h"
#include "review/kind.h"
#include "review/words.h"

#include <QLocale>
#include <QObject>

namespace sf {
namespace {
constexpr const char* raceFindings =
    "topped-out made-hole covered-garbage missed-garbage left-garbage-shut more-keys buried-hole "
    "stacked-on-hole did-not-clear needs-long-piece too-high fits-fewer-pieces deepened-gap "
    "made-cliff fewer-places rougher weaker-shape";
constexpr const char* scoreFindings =
    "topped-out missed-t-spin missed-tetris broke-back-to-back made-hole missed-perfect-clear "
    "spoiled-t-slot wasted-t wasted-i broke-combo missed-set-up delayed-tetris burned "
    "buried-hole stacked-on-hole did-not-clear needs-long-piece too-high fits-fewer-pieces "
    "deepened-gap made-cliff fewer-places rougher weaker-shape";
constexpr const char* casualFindings =
    "topped-out missed-tetris not-ready-for-next covered-well made-hole no-place-for-next "
    "buried-hole stacked-on-hole missed-dig burned did-not-clear blocked-well cut-off-left "
    "cut-off-right needs-long-piece too-high fits-fewer-pieces deepened-gap made-cliff "
    "farther-from-tetris fewer-places rougher weaker-shape";

class SoloKind final : public ReviewKind {
public:
    /// `cost` is a text for an amount, which is the loss divided by `lossPerAmount`.
    SoloKind(ValueUnit unit, const char* findings, Thresholds thresholds, const char* cost,
             double lossPerAmount = 1)
        : ReviewKind(unit, findings), m_thresholds(thresholds), m_cost(cost),
          m_lossPerAmount(lossPerAmount)
    {}

    Thresholds thresholdsIn(const GameState& state) const override
    {
        return m_thresholds.times(countsPoints() ? state.level : 1);
    }

    QString amountText(double loss, int /*level*/) const override
    {
        return QObject::tr(m_cost).arg(countsPoints()
                                           ? formatCount(qRound64(loss / 10) * 10)
                                           : QLocale().toString(loss / m_lossPerAmount, 'f', 1));
    }

private:
    bool countsPoints() const { return unit() == ValueUnit::Score; }

    Thresholds m_thresholds;
    const char* m_cost;
    double m_lossPerAmount;
};
} // namespace

const ReviewKind& soloKind(ValueUnit unit)
{
    constexpr Thresholds ofAttack{0.4, 1.2, 2.5, 7};
    static const std::array kinds{
        SoloKind(ValueUnit::Keys, raceFindings, {1.5, 4, 8, 16}, QT_TR_NOOP("%1 more key presses")),
        SoloKind(ValueUnit::Pieces, raceFindings, {0.5, 1.5, 3, 6}, QT_TR_NOOP("%1 more pieces")),
        SoloKind(ValueUnit::Attack, scoreFindings, ofAttack, QT_TR_NOOP("%1 rows of attack")),
        SoloKind(ValueUnit::Score, scoreFindings, ofAttack.times(modern::AttackJudge::pointsPerRow),
                 QT_TR_NOOP("%1 points")),
        // A hole that is easy to uncover is an inaccuracy, and one that is not is a mistake.
        SoloKind(ValueUnit::Tidiness, casualFindings, {15, 100, 250, 750},
                 QT_TR_NOOP("as much as %1 holes"), 200)};
    return *std::ranges::find(kinds, unit, &ReviewKind::unit);
}
} // namespace sf
