#include "training/mistakes.h"

#include "insights/study.h"
#include "review/kind.h"
#include "review/words.h"

namespace sf {
namespace {
std::optional<MistakePuzzle> puzzleFrom(const Timeline& timeline, const Verdict& verdict,
                                        const Coach& coach)
{
    constexpr double clearLead = 1.5;
    const GameState original = stateOfChoice(timeline, verdict.frame);
    const Traits traits = traitsOf(original.setup);
    // A position cannot say any of these, and the mistake may have depended on them.
    if (original.holdUsed || traits.shownPreviews < traits.previews || original.classic.doubled ||
        original.setup.drills.has(Drills(Drill::Invisible) | Drill::HiddenNext))
        return std::nullopt;
    MistakePuzzle made{verdict, forPosition(original.setup, original.level), positionOf(original)};
    made.position.backToBack = original.modern.streaks.chain > 0;
    made.position.combo = std::min<int>(original.modern.streaks.combo, maxCombo);
    made.position = fitted(made.position, made.setup);

    // The advice is for the position as a player will meet it.
    const GameState state = startGame(made.setup, made.position);
    if (!state.memory.fits(state.piece))
        return std::nullopt;
    const Advice advice = coach.advise(state, {.count = 3, .played = verdict.played});
    const Thresholds thresholds = reviewKindOf(state.setup).thresholdsIn(state);
    const double loss = advice.best.empty() ? 0 : advice.best.front().value - advice.playedValue;
    const Piece best = verdict.best.piece;
    if (loss < thresholds.mistake || advice.best.front().placement.piece.cells() != best.cells())
        return std::nullopt;
    made.puzzle.answer = {{best.type, best.cells()}};
    made.puzzle.theme = mistakeText(keyOf(verdict)).toStdString();
    // Near a top-out all values lie far apart and are less sure, so the lead has to grow with the
    // loss.
    const double neededLead = std::max(clearLead, loss / 4 / thresholds.inaccuracy);
    made.isFair = leadOfBest(advice, state) >= neededLead;
    return made;
}

/// Whether the player gave the game up at its start, or only mashed the keys.
bool wasThrownAway(const Review& review)
{
    constexpr double carelessAccuracy = 3;
    constexpr std::size_t shortGame = 40;
    int faultsOverFine = 0;
    for (const Verdict& verdict : review.verdicts)
        if (verdict.stakes == Stakes::Open)
            faultsOverFine += verdict.grade >= Grade::Inaccuracy ? 1 : -1;
    return review.verdicts.size() < shortGame &&
           (faultsOverFine > 0 || review.accuracy < carelessAccuracy);
}
} // namespace

double leadOfBest(const Advice& advice, const GameState& state)
{
    for (const Suggestion& other : advice.best)
        if (const Suggestion& best = advice.best.front();
            other.placement.piece.cells() != best.placement.piece.cells())
            return (best.value - other.value) /
                   reviewKindOf(state.setup).thresholdsIn(state).inaccuracy;
    return 0;
}

std::vector<MistakePuzzle> puzzlesFrom(const Timeline& timeline, const Review& review,
                                       const Coach& coach)
{
    constexpr double nearlyLost = 0.4;
    std::vector<MistakePuzzle> puzzles;
    if (wasThrownAway(review) || isThrown(timeline))
        return puzzles;
    for (const Verdict& verdict : review.verdicts)
        if (verdict.isMistake() && verdict.stakes != Stakes::Lost &&
            (verdict.afterBest.risk < nearlyLost || traitsOf(timeline.setup()).isMatch))
            if (std::optional<MistakePuzzle> made =
                    puzzleFrom(timeline, verdict, coach.withHand(review.hand)))
                puzzles.push_back(std::move(*made));
    return puzzles;
}
} // namespace sf
