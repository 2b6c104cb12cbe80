#include "formats/text.h"
#include "review/feats.h"
#include "review/figures.h"
#include "review/findings/comparison.h"
#include "review/kind.h"
#include "review/round_end.h"
#include "review/round_story.h"
#include "review/words.h"

namespace sf {
namespace {
QStringList rowOf(const QString& name, const FightFigures& figures)
{
    return {name,

            QString::number(figures.attackPerMinute(), 'f', 1),
            QString::number(figures.piecesPerSecond(), 'f', 2),
            QString::number(figures.attackPerPiece(), 'f', 2),
            QString::number(figures.versusScore(), 'f', 1),
            formatCount(figures.garbageCleared),
            formatCount(figures.longestChain)};
}

void addPlayers(Report& report, const Game& game)
{
    Chart& chart = report.charts.emplace_back(Chart{QObject::tr("Stacks and attacks")});
    const Timeline& round = game.timeline();
    report.table = {{{},

                     QObject::tr("APM"),
                     QObject::tr("PPS"),
                     QObject::tr("APP"),
                     QObject::tr("VS"),
                     QObject::tr("Dug"),
                     QObject::tr("Chain")}};

    for (const Timeline* side : {&round, round.opponent()}) {
        if (side == nullptr || !doubtOf(*side).isEmpty())
            continue;
        const QString name = playerOf(game, *side, side->last()).left(16);
        addSide(chart, *side, name);
        report.table << rowOf(name, fightFiguresOf(*side));
    }
    report.tableNote =
        QObject::tr("APM: attack a minute. PPS: pieces a second. APP: attack a piece.\nVS: rows "
                    "sent or dug in 100 seconds. Dug: rows of garbage cleared.\nChain: the most "
                    "back-to-back clears in a row.");
    if (const GameState& last = round.lastState(); last.ended() && round.opponent() != nullptr)
        report.result =
            last.phase == Phase::Won ? QObject::tr("Round won") : QObject::tr("Round lost");
}

class MatchKind final : public ReviewKind {
public:
    MatchKind()
        : ReviewKind(
              ValueUnit::Chance,
              "topped-out missed-t-spin missed-cancel missed-kill missed-tetris missed-attack "
              "broke-back-to-back covered-garbage made-hole wasted-i delayed-tetris missed-garbage "
              "left-garbage-shut spoiled-t-slot wasted-t missed-set-up let-garbage-in "
              "missed-perfect-clear slower-downstack broke-combo missed-tuck buried-hole "
              "needs-long-piece "
              "less-attack deepened-gap made-cliff rougher weaker-shape")
    {}

    Thresholds thresholdsIn(const GameState& /*state*/) const override { return {1, 3, 6, 15}; }

    void noteOutlook(Verdict& verdict, const GameState& /*state*/,
                     const Advice& advice) const override
    {
        verdict.expected = advice.best.empty() ? 0 : advice.best.front().value;
    }

    QString amountText(const Timeline& /*timeline*/, double loss, int /*level*/) const override
    {
        return formatPercent(std::min(loss / 100, 1.0));
    }

    void finish(Verdict& verdict) const override
    {
        verdict.afterBest.risk = 1 - verdict.expected / 100;
        verdict.afterPlayed.risk = std::min(verdict.afterBest.risk + verdict.loss / 100, 1.0);
    }

    // The weaker player's risk is never small, so the height alone decides.
    bool wasSafe(const Verdict& /*verdict*/) const override { return true; }

    QString costNote(const Hand& /*hand*/) const override
    {
        return QObject::tr(
            "Chances are for these two players, by their boards and their attack so far.");
    }

    QString costText(const Timeline& /*timeline*/, const Verdict& verdict) const override
    {
        return QObject::tr("Chance of winning: %1 instead of %2")
            .arg(formatPercent((verdict.expected - verdict.loss) / 100),
                 formatPercent(verdict.expected / 100));
    }

    Ending topOutOf(const Struggle& struggle) const override { return defeatIn(struggle); }

    double weightOf(const Timeline& timeline, const Episode& episode) const override
    {
        // Just under the top every move swings the chance, but the lesson lies earlier.
        constexpr int lastChance = 18;
        const GameState state = timeline.at(episode.first.frame);
        constexpr double leastCost =
            2.5; // In a round that is as good as decided, nothing costs much.
        return episode.first.loss < leastCost           ? 0
               : state.tally.stack.height >= lastChance ? episode.cost / 4
                                                        : episode.cost;
    }

    void describe(Report& report, const Game& game, const Review& review,
                  const OtherGames& /*others*/) const override
    {
        report.figures = toJson(matchFiguresOf(game.timeline()));
        report.details.first() =
            QObject::tr("%1 pieces").arg(game.timeline().lastState().tally.locks);
        const GameState& last = game.timeline().lastState();
        Chart::Series chance{.high = 100};
        for (const Verdict& verdict : review.verdicts)
            chance.samples.push_back({verdict.frame, verdict.expected - verdict.loss});
        if (last.ended() && !review.verdicts.empty() &&
            review.verdicts.back().number >= last.tally.locks)
            chance.samples.push_back({last.frame, last.phase == Phase::Won ? 100.0 : 0.0});
        report.charts.push_back(
            {QObject::tr("Your chance of winning"), QObject::tr("0 to 100%"), {chance}});
        addPlayers(report, game);
        if (const Timeline* other = game.timeline().opponent();
            other != nullptr && !review.isBeginners())
            report.summary =
                summaryOfRound(fightFiguresOf(game.timeline()), fightFiguresOf(*other), report);
        if (report.cards.size() < Report::shownMoments)
            addCardsFor(failedClearsOf(game.timeline()), report, game.timeline(), review);
    }

private:
    /// The figures come first, since they decide most rounds.
    static QString summaryOfRound(const FightFigures& own, const FightFigures& other,
                                  const Report& report)
    {
        constexpr double leastCost = 5;
        QStringList sentences{contestOfAttack(own, other)};
        const auto shown = std::span(report.cards).first(report.shownCards());
        const auto worst = std::ranges::max_element(
            shown, {}, [](const Report::Card& card) { return card.episode.cost; });
        const bool isCostly =
            worst != shown.end() && worst->episode.teaches && worst->episode.cost >= leastCost;
        if (report.ending.number || isCostly)
            sentences << QObject::tr("The move to learn from is piece %1.")
                             .arg(report.ending.number ? *report.ending.number
                                                       : worst->episode.first.number);
        return sentences.join(u' ');
    }

    bool bearsOut(const Comparison& c, const Finding& finding,
                  const Evidence& evidence) const override
    {
        constexpr int nearTop = 19;
        const modern::Sequel& played = *c.played.sequel;
        const modern::Sequel& best = *c.best.sequel;
        if (!c.isWithinAPersonsPlan(evidence.followers + 1))
            return false;
        if (played.topsOut)
            return true;
        // A line that leaves a mess behind looks like no gain, whatever it sends.
        const std::size_t shown = std::max<std::size_t>(evidence.followers + 1, 2);
        const int moreHoles = c.best.by(shown).holes() - c.played.by(shown).holes();
        // The player may have had a plan of their own, which takes more of the queue.
        const int moreAttack = best.total(&Step::attack) - played.total(&Step::attack);
        if (finding.head == Head::Attack || finding.head == Head::Tetrises)
            return moreHoles <= 2 && moreAttack > 0 &&
                   best.total(&Step::attack, plainToSee + 1) >=
                       played.total(&Step::attack, plainToSee + 1) + 2;
        const bool buildsASpin = modern::hasSpinSlot(played.now().after.stack) &&
                                 !modern::hasSpinSlot(played.before.stack);
        const int highest = finding.head == Head::Stacking ? c.played.height() + 1
                                                           : std::max(c.played.height(), nearTop);
        return moreHoles <= 1 && moreAttack >= -1 && !buildsASpin &&
               played.now().attack < bigAttack && c.best.height() <= highest &&
               (finding.head != Head::Holes || c.lasts(finding.head)) &&
               best.by(plainToSee).height() <= played.by(plainToSee).height() &&
               best.total(&Step::dug, plainToSee) >= played.total(&Step::dug, plainToSee) &&
               best.total(&Step::attack, std::max(shown, plainToSee + 1)) + 1 >=
                   played.total(&Step::attack, plainToSee + 1);
    }
};
} // namespace

const ReviewKind& matchKind()
{
    static const MatchKind kind;
    return kind;
}
} // namespace sf
