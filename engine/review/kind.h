#pragma once

#include "review/report.h"
#include "review/struggle.h"

namespace sf {
/// The least loss for each grade, in the unit of the coach's values.
struct Thresholds {
    double good;
    double inaccuracy;
    double mistake;
    double blunder;

    Thresholds times(double scale) const
    {
        return {good * scale, inaccuracy * scale, mistake * scale, blunder * scale};
    }

    Grade gradeOf(double loss) const
    {
        return static_cast<Grade>(
            std::ranges::count_if(std::array{good, inaccuracy, mistake, blunder},
                                  [loss](double least) { return loss >= least; }));
    }
};

/// All that differs between the reviews of a Classic game, a match, a race and a game for points.
class ReviewKind {
public:
    explicit ReviewKind(ValueUnit unit, const char* findings)
        : m_unit(unit), m_findings(findingsNamed(findings))
    {}

    virtual ~ReviewKind() = default;
    Q_DISABLE_COPY_MOVE(ReviewKind)

    ValueUnit unit() const { return m_unit; }

    const Findings& findings() const { return m_findings; }

    /// The first of its findings that holds.
    const Finding* findingFor(const Comparison& comparison) const;
    /// What the first plain finding under another head has to say, if one holds.
    std::optional<Evidence> secondEvidenceIn(const Comparison& comparison,
                                             const Finding& first) const;

    virtual Thresholds thresholdsIn(const GameState& state) const = 0;
    virtual GamePart partOf(const GameState& state) const;
    virtual QString nameOf(GamePart part, const Setup& setup) const;

    /// Fills in what the coach expects of the game from this piece on, if it can say.
    virtual void noteOutlook(Verdict& /*verdict*/, const GameState& /*state*/,
                             const Advice& /*advice*/) const
    {}

    /// Whether a piece that locked like this is beyond the coach's criticism.
    virtual bool excuses(const Timeline& timeline, Move move) const;

    /// Has the last word on a verdict whose grade and risks have been worked out.
    virtual void finish(Verdict& /*verdict*/) const {}

    /// A loss in a few words, such as "half a tetris".
    virtual QString amountText(const Timeline& timeline, double loss, int level) const = 0;
    virtual QString costText(const Timeline& timeline, const Verdict& verdict) const;
    /// Adds what there is to say of a piece besides its placement.
    virtual void annotate(Lesson& lesson, const Timeline& timeline, const Verdict& verdict) const;
    /// Says whose play the costs are for.
    virtual QString costNote(const Hand& hand) const;
    /// Whether the stack was out of danger when that piece came.
    virtual bool wasSafe(const Verdict& verdict) const;
    /// How a game came to top out.
    virtual Ending topOutOf(const Struggle& struggle) const;

    /// How much an episode matters beside the others. With 0 it gets no card.
    virtual double weightOf(const Timeline& /*timeline*/, const Episode& episode) const
    {
        return episode.cost;
    }

    /// Adds its own figures, tables, charts and cards.
    virtual void describe(Report& report, const Game& game, const Review& review,
                          const OtherGames& others) const;

protected:
    /// Whether the better line is one that a person could find, and shows its gain in time.
    virtual bool bearsOut(const Comparison& comparison, const Finding& finding,
                          const Evidence& evidence) const;

private:
    ValueUnit m_unit;
    Findings m_findings;
};

const ReviewKind& reviewKindOf(const Setup& setup);

// Each file in `kinds` has one of these.
const ReviewKind& classicKind();
const ReviewKind& casualKind();
const ReviewKind& matchKind();
const ReviewKind& raceKind(ValueUnit unit);
/// For points or for attack.
const ReviewKind& scoreKind(ValueUnit unit);
} // namespace sf
