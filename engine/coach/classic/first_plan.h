#pragma once

#include "coach/advice.h"
#include "coach/classic/models.h"
#include "coach/classic/reach.h"

namespace sf {
/// Chooses how to move the piece while the player has not yet read the next box. It picks the
/// position from which the later adjustments are worth most on average, and it is never told the
/// next piece.
class FirstPlanner {
public:
    /// `chargeWorth` is what it costs to lose the charge. `played` is looked at along with the
    /// best.
    FirstPlanner(const ClassicModel& model, const SearchNode& root, const Reach& reach,
                 std::vector<Reach::Target> targets, int frames, float chargeWorth,
                 std::optional<Piece> played);

    const FirstPlan& plan() const { return m_plan; }

    /// Nothing if the piece is to lock before the hand reacts.
    const std::optional<Reach::Posture>& posture() const { return m_posture; }

    /// The player may have begun with a different plan, from which `best` could no longer be
    /// reached. This is the cost of that plan plus the cost of the adjustment, or nothing if no
    /// such plan leads to `played`.
    std::optional<float> costByAnotherPlan(Piece played, Piece best, Tetromino next) const;

private:
    /// What can come of a set of targets that are still open.
    struct Prospect {
        Reach::TargetSet targets;
        float value;
        FirstPlan plan;
    };

    void valueTargets(const ClassicModel& model, const SearchNode& root,
                      std::vector<Reach::Target> all, float chargeWorth,
                      std::optional<Piece> played);
    const Prospect& prospectOf(Reach::TargetSet targets);
    float bestOf(Reach::TargetSet targets, int next) const;
    Reach::TargetSet targetsAt(Piece piece) const;

    std::vector<Reach::Target> m_targets;
    std::vector<ByPiece> m_values; ///< Of each target, by the next piece.
    std::vector<Prospect> m_prospects;
    Reach::TargetSet m_ownTargets = 0; ///< All but one that is there only because it was played.
    float m_value = std::numeric_limits<float>::lowest();
    FirstPlan m_plan;
    std::optional<Reach::Posture> m_posture;
};
} // namespace sf
