#include "coach/line.h"
#include "formats/text.h"
#include "review/figures.h"
#include "review/findings/comparison.h"
#include "review/kind.h"
#include "review/way_in.h"
#include "review/words.h"
#include "rules/modern/garbage.h"
#include "rules/options.h"

namespace sf {
namespace {
/// Null unless the round is wholly as it was imported.
const Venue* venueOfRound(const Timeline& side)
{
    return side.isObserved(side.last()) && side.past()->venue().round > 0 ? &side.past()->venue()
                                                                          : nullptr;
}

/// One side's stack as a line, and its attacks as bars.
void addSide(Chart& chart, const Timeline& side, const QString& name)
{
    constexpr double topRow = 22;
    const bool isOwn = chart.series.empty();
    const Chart::Ink ink = isOwn ? Chart::Ink::Own : Chart::Ink::Other;
    Chart::Series heights{Chart::Look::Line, ink, name, 0, topRow};
    Chart::Series attacks{isOwn ? Chart::Look::Bars : Chart::Look::HangingBars, ink, {}, 0, topRow};
    int attack = 0;
    side.forEachMark(side.first(), side.last(), [&](const Mark& mark) {
        heights.samples.push_back({mark.frame, 1.0 * mark.height});
        if (const int total = mark.cleared > 0 ? side.at(mark.frame).tally.attack : attack;
            total > attack)
            attacks.samples.push_back({mark.frame, 1.0 * total - std::exchange(attack, total)});
    });
    chart.series.insert(chart.series.end(), {heights, attacks});
}

QStringList rowOf(const QString& name, const FightFigures& figures)
{
    return {name,
            formatCount(figures.wins),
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
    const Venue* venue = venueOfRound(round);
    const bool hasOtherRounds =
        venue != nullptr && venue->match.pieces > round.lastState().tally.locks;
    report.table = {{{},
                     QObject::tr("Won"),
                     QObject::tr("APM"),
                     QObject::tr("PPS"),
                     QObject::tr("APP"),
                     QObject::tr("VS"),
                     QObject::tr("Dug"),
                     QObject::tr("Chain")}};
    QList<QStringList> wholeMatch;
    for (const Timeline* side : {&round, round.opponent()}) {
        if (side == nullptr || !doubtOf(*side).isEmpty())
            continue;
        const QString name = playerOf(game, *side, side->last()).left(16);
        addSide(chart, *side, name);
        FightFigures figures = fightFiguresOf(*side);
        figures.wins = roundScoreOf(side->lastState()).won;
        report.table << rowOf(
            hasOtherRounds ? QObject::tr("%1, round %2").arg(name, QString::number(venue->round))
                           : name,
            figures);
        if (hasOtherRounds && venueOfRound(*side) != nullptr)
            wholeMatch << rowOf(QObject::tr("%1, match").arg(name), venueOfRound(*side)->match);
    }
    report.table << wholeMatch;
    report.tableNote =
        QObject::tr("APM: attack a minute. PPS: pieces a second. APP: attack a piece.\nVS: rows "
                    "sent or dug in 100 seconds. Dug: rows of garbage cleared.\nChain: the most "
                    "back-to-back clears in a row.");
    if (const GameState& last = round.lastState(); last.ended() && round.opponent() != nullptr)
        report.result =
            last.phase == Phase::Won ? QObject::tr("Round won") : QObject::tr("Round lost");
}

/// Whether at least four rows of the garbage on top have shafts that are under four deep.
bool isCheese(const Memory& board)
{
    constexpr int deep = 4;
    int y = board.rows() - garbage::rowsOn(board);
    const int top = y;
    while (y < board.rows() && y - top < deep) {
        int depth = 1;
        while (y + depth < board.rows() && board.rowBits(y + depth) == board.rowBits(y))
            ++depth;
        if (depth >= deep)
            return false;
        y += depth;
    }
    return y - top >= deep;
}

/// Most players know T-spins. They do not plan other spins, nor a tuck for a later piece.
bool isWithinAPersonsPlan(const Comparison& c, std::size_t pieces)
{
    Layout layout(c.state.memory);
    for (const Step& step : std::span(c.best.sequel->steps).first(pieces)) {
        const Piece piece = step.move.piece;
        const Manoeuvre manoeuvre = manoeuvreOf(layout.board(), piece);
        const bool isHard = manoeuvre == Manoeuvre::Spin || step.move.spin != Spin::None ||
                            (manoeuvre == Manoeuvre::Tuck && &step != &c.best.sequel->now());
        if (isHard && (piece.type != Tetromino::T || step.rows == 0))
            return false;
        layout.place(piece);
    }
    return true;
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

    QString amountText(double loss, int /*level*/) const override
    {
        return formatPercent(std::min(loss / 100, 1.0));
    }

    QString costText(const Verdict& verdict) const override
    {
        return QObject::tr("Chance of winning: %1 instead of %2")
            .arg(formatPercent((verdict.expected - verdict.loss) / 100),
                 formatPercent(verdict.expected / 100));
    }

    Ending topOutOf(const Struggle& struggle) const override
    {
        using enum Ending::Kind;
        constexpr Frame spikeFrames = 4 * 60;
        constexpr int spikeRows = 8;
        const Timeline& timeline = struggle.timeline;
        const GameState& last = timeline.lastState();
        const GameState beforeSpike = timeline.at(last.frame - spikeFrames);
        if (const int spike = rowsArriving(timeline, beforeSpike.frame, last.frame);
            spike >= spikeRows) {
            const QString story = QObject::tr("A spike of %1 rows in the last four seconds met a "
                                              "stack of %2 and topped you out.")
                                      .arg(spike)
                                      .arg(beforeSpike.tally.stack.height);
            return struggle.origin != nullptr ? struggle.ending(Spike, story)
                                              : Ending{Spike, story};
        }
        const Verdict& start =
            struggle.origin != nullptr ? struggle.origin->first : struggle.verdicts.front();
        const GameState from = timeline.at(start.frame);
        const QString exchange =
            QObject::tr("From there you had %1 rows of garbage to face in %2 seconds, and attacked "
                        "with %3.")
                .arg(garbage::total(from.garbage) + rowsArriving(timeline, from.frame, last.frame))
                .arg(qRound((last.frame - from.frame) / traitsOf(last.setup).frameRate))
                .arg(last.tally.attack - from.tally.attack);
        if (struggle.origin != nullptr && start.isExecution())
            return struggle.ending(Misdrop, exchange);
        if (isCheese(last.memory))
            return struggle.ending(
                Cheese,
                exchange + u' ' +
                    QObject::tr("The garbage on top was cheese, and could not be dug in time."));
        const Frame lately =
            struggle.verdicts.last(std::min<std::size_t>(struggle.verdicts.size(), 3))
                .front()
                .frame;
        const bool hasRisen =
            garbage::rowsOn(last.memory) > garbage::rowsOn(timeline.at(lately).memory);
        return struggle.ending(Pressure,
                               exchange + u' ' +
                                   (hasRisen ? QObject::tr("Rising garbage ended the round.")
                                             : QObject::tr("The stack reached the top at piece %1.")
                                                   .arg(last.tally.locks)));
    }

    double weightOf(const Timeline& timeline, const Episode& episode) const override
    {
        // Just under the top every move swings the chance, but the lesson lies earlier.
        constexpr int lastChance = 18;
        const GameState state = timeline.at(episode.first.frame);
        return state.tally.stack.height >= lastChance ? episode.cost / 4 : episode.cost;
    }

    void describe(Report& report, const Game& game, const Review& review) const override
    {
        report.figures = matchFigures(game.timeline());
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
    }

private:
    bool bearsOut(const Comparison& c, const Finding& finding,
                  const Evidence& evidence) const override
    {
        constexpr int bigAttack = 4;
        const modern::Sequel& played = *c.played.sequel;
        const modern::Sequel& best = *c.best.sequel;
        if (!isWithinAPersonsPlan(c, evidence.followers + 1))
            return false;
        if (played.topsOut)
            return true;
        // A line that leaves a mess behind looks like no gain, whatever it sends.
        const std::size_t shown = std::max<std::size_t>(evidence.followers + 1, 2);
        const int moreHoles = c.best.by(shown).holes() - c.played.by(shown).holes();
        if (finding.head == Head::Attack || finding.head == Head::Tetrises)
            return moreHoles <= 2 && best.total(&Step::attack, plainToSee + 1) >
                                         played.total(&Step::attack, plainToSee + 1);
        return moreHoles <= 1 && played.now().attack < bigAttack &&
               (finding.head != Head::Holes || c.lasts(finding.head)) &&
               best.by(plainToSee).height() <= played.by(plainToSee).height() &&
               best.total(&Step::dug, plainToSee) >= played.total(&Step::dug, plainToSee) &&
               best.total(&Step::attack, plainToSee) + 1 >= played.total(&Step::attack, plainToSee);
    }
};
} // namespace

const ReviewKind& matchKind()
{
    static const MatchKind kind;
    return kind;
}
} // namespace sf
