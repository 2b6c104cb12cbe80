#include "review/kind.h"

#include "coach/advisor.h"
#include "coach/modern/openers.h"
#include "review/feats.h"
#include "review/figures.h"
#include "review/findings/comparison.h"
#include "review/story.h"
#include "review/words.h"
#include "rules/rules.h"

#include <QObject>

namespace sf {
const Finding* ReviewKind::findingFor(const Comparison& comparison) const
{
    return *std::ranges::find_if(m_findings, [&](const Finding* finding) {
        const Found found = finding->evidenceIn(comparison);
        return found && (finding->head == Head::Detail || bearsOut(comparison, *finding, *found));
    });
}

std::optional<Evidence> ReviewKind::secondEvidenceIn(const Comparison& comparison,
                                                     const Finding& first) const
{
    for (const Finding* finding : m_findings) {
        const bool isAnother = finding->head != first.head && finding->head <= Head::Height;
        // To cover a well or a hole is to make one, and a burn on a high stack is a dig.
        const bool isImplied =
            finding->head == Head::Holes
                ? first.head == Head::Tetrises || first.head == Head::Digging
                : finding->head == Head::Digging && &first == findingNamed("did-not-clear");
        // One that needs further pieces would speak of a line that is not drawn.
        if (Found found = isAnother ? finding->evidenceIn(comparison) : std::nullopt;
            found && found->followers == 0 && found->marks.size() <= 4 && !isImplied &&
            bearsOut(comparison, *finding, *found))
            return found;
    }
    return std::nullopt;
}

bool ReviewKind::bearsOut(const Comparison& comparison, const Finding& finding,
                          const Evidence& /*evidence*/) const
{
    return comparison.lasts(finding.head);
}

GamePart ReviewKind::partOf(const GameState& state) const
{
    constexpr int openingPieces = 14;
    const Traits traits = traitsOf(state.setup);
    if (state.tally.pieces <= openingPieces)
        return GamePart::First;
    return 2 * state.tally.stack.height > traits.board.rows - traits.hiddenRows ? GamePart::Third
                                                                                : GamePart::Second;
}

QString ReviewKind::nameOf(GamePart part, const Setup& /*setup*/) const
{
    return QStringList{QObject::tr("Opening"), QObject::tr("Low stack"),
                       QObject::tr("High stack")}[static_cast<int>(part)];
}

bool ReviewKind::excuses(const Timeline& timeline, Move move) const
{
    // An opener pays off beyond the pieces in view, so the coach cannot judge its parts.
    const auto opener = timeline.at(move.spawn).tally.pieces <= 2 * tetrominoCount
                            ? modern::openerOf(timeline)
                            : std::nullopt;
    return (opener && move.lock <= opener->lastLock) || leadsToPerfectClear(timeline, move);
}

QString ReviewKind::costText(const Timeline& timeline, const Verdict& verdict) const
{
    return QObject::tr("Cost: about %1").arg(amountText(timeline, verdict.loss, verdict.level));
}

void ReviewKind::annotate(Lesson& lesson, const Timeline& timeline, const Verdict& verdict) const
{
    if (const std::optional<FailedClear> failed = failedClearAt(timeline, verdict))
        showFailedClear(lesson, timeline, *failed);
}

bool ReviewKind::wasSafe(const Verdict& verdict) const
{
    constexpr double safeRisk = 0.08;
    return verdict.afterBest.risk < safeRisk;
}

QString ReviewKind::costNote(const Hand& /*hand*/) const
{
    return QObject::tr("Costs are for the coach's play from there.");
}

Ending ReviewKind::topOutOf(const Struggle& struggle) const
{
    constexpr int manyHoles = 5;
    if (const std::optional<Ending> surrender = surrenderIn(struggle))
        return *surrender;
    const GameState& last = struggle.timeline.lastState();
    const bool slipped = struggle.origin != nullptr && struggle.origin->first.isExecution();
    return Story(struggle).end(
        slipped ? Ending::Kind::Execution : Ending::Kind::Stacking,
        last.tally.stack.holes >= manyHoles
            ? QObject::tr("It reached the top at piece %1, with %2 holes in it.")
                  .arg(formatCount(last.tally.locks))
                  .arg(last.tally.stack.holes)
            : QObject::tr("It reached the top at piece %1.").arg(formatCount(last.tally.locks)));
}

void ReviewKind::describe(Report& report, const Game& game, const Review& review,
                          const OtherGames& /*others*/) const
{
    report.figures = scoreFigures(game.timeline());
    Chart::Series lost;
    for (double sum = 0; const Verdict& verdict : review.verdicts)
        lost.samples.push_back({verdict.frame, sum -= verdict.loss});
    report.charts.push_back(
        {QObject::tr("What your placements lost, added up"), {}, {fitted(lost)}});
}

const ReviewKind& reviewKindOf(const Setup& setup)
{
    switch (const ValueUnit unit = Coach().advisorFor(setup)->unit()) {
    case ValueUnit::Points:
        return classicKind();
    case ValueUnit::Tidiness:
        return casualKind();
    case ValueUnit::Chance:
        return matchKind();
    case ValueUnit::Keys:
    case ValueUnit::Pieces:
        return raceKind(unit);
    default:
        return scoreKind(unit);
    }
}
} // namespace sf
