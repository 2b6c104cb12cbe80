#include "review/classic_story.h"
#include "review/figures.h"
#include "review/findings/comparison.h"
#include "review/kind.h"
#include "review/story.h"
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

/// No hand keeps up with double speed, and only a fast one with a row every frame.
bool isBeyond(const Hand& hand, const GameState& state)
{
    constexpr int leastHertz = 18;
    return state.classic.doubled ||
           (ruleSetOf(state.setup.rules).framesPerRow(state.setup, state.level) == 1 &&
            (hand.technique == Technique::Das || hand.tapHertz < leastHertz));
}

/// The player's pace, or their score where that says more, over the height of their stack.
Chart courseOf(const Timeline& timeline)
{
    constexpr int fewestLines = 10; // Before that, one tetris doubles the pace.
    const GameState& last = timeline.lastState();
    const int target = paceLevelFrom(last.level);
    const bool showsPace = last.setup.classic.type == GameType::A &&
                           last.tally.rows >= 2 * fewestLines && last.level <= target &&
                           !last.setup.drills.has(Drill::FixedLevel);
    Chart::Series pace;
    Chart::Series stack{Chart::Look::Line, Chart::Ink::Faint, QObject::tr("Stack"), 0,
                        cartridge::rows};
    Efficiency efficiency;
    timeline.forEachMark(timeline.first(), timeline.last(), [&](const Mark& mark) {
        efficiency.add(mark.cleared);
        if (!mark.events.has(Event::Spawned))
            return;
        stack.samples.push_back({mark.frame, 1.0 * mark.height});
        if (!showsPace || efficiency.lines() >= fewestLines)
            pace.samples.push_back({mark.frame, paceOf(timeline.at(mark.frame), efficiency.value(),
                                                       showsPace ? target : 0)});
    });
    pace = fitted(pace);
    pace.low = 0;
    const qint64 end = pace.samples.empty() ? 0 : 1000 * qRound64(pace.samples.back().value / 1000);
    return {showsPace ? QObject::tr("Your pace to level %1").arg(target)
                      : QObject::tr("Your score"),
            showsPace ? QObject::tr("Pace at the end: %1").arg(formatCount(end)) : QString(),
            {pace, stack}};
}

class ClassicKind final : public ReviewKind {
public:
    ClassicKind()
        : ReviewKind(
              ValueUnit::Points,
              "topped-out under-spawn missed-tetris not-ready-for-next covered-well missed-tuck "
              "missed-spin cut-off-right cut-off-left made-hole deeper-hole "
              "buried-hole did-not-clear no-place-for-next missed-dig stacked-on-hole blocked-well "
              "burned "
              "spoiled-readiness not-ready needs-long-piece missed-pair "
              "too-high high-centre low-left fits-fewer-pieces deepened-gap made-cliff "
              "farther-from-tetris fewer-places rougher weaker-shape")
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

    QString amountText(const Timeline& /*timeline*/, double loss, int level) const override
    {
        return tetrisesText(loss / cartridge::linePoints[4] / (level + 1));
    }

    QString costText(const Timeline& timeline, const Verdict& verdict) const override
    {
        if (verdict.afterPlayed.risk - verdict.afterBest.risk >= 0.1)
            return QObject::tr("Risk of topping out: %1 instead of %2")
                .arg(formatPercent(verdict.afterPlayed.risk),
                     formatPercent(verdict.afterBest.risk));
        return ReviewKind::costText(timeline, verdict);
    }

    QString costNote(const Hand& hand) const override
    {
        return QObject::tr("Costs and risks are for the coach's play with your hand (%1).")
            .arg(describeHand(hand));
    }

    Ending topOutOf(const Struggle& struggle) const override
    {
        const GameState& last = struggle.timeline.lastState();
        if (isBeyond(struggle.review.hand, last))
            return {Ending::Kind::Killscreen,
                    QObject::tr("The game reached %1, which is too fast for this hand. "
                                "That is a finished game.")
                        .arg(last.classic.doubled ? QObject::tr("double speed")
                                                  : QObject::tr("the killscreen"))};
        if (const std::optional<Ending> surrender = surrenderIn(struggle))
            return *surrender;
        return classicTopOutOf(struggle);
    }

    double weightOf(const Timeline& /*timeline*/, const Episode& episode) const override
    {
        // Where even the better move most likely tops out, the lesson lies earlier.
        constexpr double likely = 0.5;
        return episode.first.afterBest.risk > likely ? 0 : episode.cost;
    }

    void describe(Report& report, const Game& game, const Review& review,
                  const OtherGames& /*others*/) const override
    {
        report.figures = toJson(classicFiguresOf(game.timeline()));
        if (const std::optional<HandGuess> hand = guessHand(game.timeline())) {
            report.details << techniqueText(hand->technique, hand->tapHertz);
            if (hand->reaction == review.hand.reaction)
                report.details
                    << QObject::tr("adjusts after %1 ms").arg(*hand->reaction * 1000 / 60);
        }
        Chart& chart = report.charts.emplace_back(courseOf(game.timeline()));
        for (const PartFigures& part : report.parts)
            if (&part != report.parts.data())
                chart.dividers.push_back({part.start, part.start, part.name});
    }

private:
    bool bearsOut(const Comparison& c, const Finding& finding,
                  const Evidence& evidence) const override
    {
        // The coach can afford to stack on up there. To a person it teaches greed.
        constexpr int tooHighToWait = 15;
        const bool isGreedy = c.played.cleared() > c.best.cleared() &&
                              c.best.height() > std::max(c.played.height(), tooHighToWait);
        return !isGreedy && ReviewKind::bearsOut(c, finding, evidence);
    }
};
} // namespace

const ReviewKind& classicKind()
{
    static const ClassicKind kind;
    return kind;
}
} // namespace sf
