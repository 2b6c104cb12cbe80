#include "review/kind.h"
#include "review/words.h"
#include "rules/classic/cartridge.h"
#include "rules/rules.h"

#include <QObject>

namespace sf {
namespace {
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

class ClassicKind final : public ReviewKind {
public:
    ClassicKind()
        : ReviewKind(ValueUnit::Points,
                     "topped-out missed-tetris missed-tuck missed-spin cut-off-left cut-off-right "
                     "covered-well made-hole burned did-not-clear blocked-well buried-hole "
                     "stacked-on-hole deeper-hole spoiled-readiness not-ready needs-long-piece "
                     "no-place-for-next too-high fits-fewer-pieces deepened-gap later-tetris "
                     "later-hole made-cliff later-burn farther-from-tetris high-centre low-left "
                     "fewer-places rougher weaker-shape")
    {}

    Thresholds thresholdsIn(const GameState& state) const override
    {
        // On level 0 a needless single costs about 220 points.
        return Thresholds{15, 100, 250, 750}.times(state.level + 1);
    }

    GamePart partOf(const GameState& state) const override
    {
        return static_cast<GamePart>(
            3 - std::min(ruleSetOf(state.setup.rules).framesPerRow(state.setup, state.level), 3));
    }

    QString nameOf(GamePart part, const Setup& setup) const override
    {
        const bool isPal = setup.classic.region == Region::Pal;
        return QStringList{isPal ? QObject::tr("Up to level 15") : QObject::tr("Up to level 18"),
                           isPal ? QObject::tr("16 to 18") : QObject::tr("19 to 28"),
                           QObject::tr("Killscreen")}[static_cast<int>(part)];
    }

    void noteOutlook(Verdict& verdict, const GameState& state, const Advice& advice) const override
    {
        const double score = static_cast<double>(state.score) +
                             (advice.best.empty() ? 0 : advice.best.front().value);
        verdict.expected =
            state.setup.classic.capped ? std::min<double>(score, cartridge::scoreCap) : score;
        verdict.luck = advice.luck;
        verdict.horizon = advice.horizon;
    }

    QString costText(const GameState& state, const Verdict& verdict) const override
    {
        if (verdict.afterPlayed.risk - verdict.afterBest.risk >= 0.1)
            return QObject::tr("Risk of topping out: %1 instead of %2")
                .arg(formatPercent(verdict.afterPlayed.risk),
                     formatPercent(verdict.afterBest.risk));
        return QObject::tr("Cost: about %1")
            .arg(tetrisesText(verdict.loss / cartridge::linePoints[4] / (state.level + 1)));
    }

    QString costNote(const Hand& hand) const override
    {
        return QObject::tr("Costs and risks are for the coach's play with your hand (%1).")
            .arg(describeHand(hand));
    }

    void describe(Report& report, const Game& game, const Review& review) const override
    {
        if (const std::optional<HandGuess> hand = guessHand(game.timeline())) {
            report.details << techniqueText(hand->technique, hand->tapHertz);
            if (const std::optional<int> reaction = estimateReaction(game.timeline()))
                report.details
                    << QObject::tr("adjusts after %1 ms")
                           .arg(qRound(100 * *reaction / traitsOf(game.setup()).frameRate) * 10);
        }
        Chart::Series expected;
        for (const Verdict& verdict : review.verdicts)
            expected.samples.push_back(
                {verdict.frame, std::max(verdict.expected - verdict.loss, 0.0)});
        Chart& chart = report.charts.emplace_back(
            Chart{QObject::tr("The score that the game was heading for"), {}, {fitted(expected)}});
        for (const PartFigures& part : report.parts)
            if (&part != report.parts.data())
                chart.dividers.push_back({part.start, part.start, part.name});
    }
};
} // namespace

const ReviewKind& classicKind()
{
    static const ClassicKind kind;
    return kind;
}
} // namespace sf
