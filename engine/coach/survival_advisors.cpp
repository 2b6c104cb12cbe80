#include "coach/survival_advisors.h"

#include "coach/survival.h"
#include "rules/rule_set.h"

namespace sf {
namespace {
/// The value of a node once `piece` has been placed as well as it can be.
float valueWith(const GameState& state, const survival::Node& node, Tetromino piece)
{
    const int speed = ruleSetOf(state.setup.rules).framesPerRow(state.setup, state.level);
    std::vector<Piece> placements;
    survival::findPlacements(state.setup, node.board, piece, Pace::fromSpawn(speed, 2), placements);
    float best = node.gained + survival::topOut;
    for (const Piece placement : placements) {
        const survival::Node next = survival::after(node, placement);
        best = std::max(best, next.gained + survival::valueOf(next.board));
    }
    return best;
}

float valueOf(const GameState& state, const Candidate& candidate)
{
    if (ruleSetOf(state.setup.rules).locksOut(candidate.placement.piece))
        return 2 * survival::topOut;
    const survival::Node node =
        survival::after({BitBoard(state.memory)}, candidate.placement.piece);
    if (candidate.following != Tetromino::None)
        return valueWith(state, node, candidate.following);
    float total = 0;
    for (const Tetromino next : tetrominoes)
        total += valueWith(state, node, next);
    return total / tetrominoCount;
}

void rankForSurvival(std::vector<Candidate>& candidates, const GameState& state,
                     const Question& question)
{
    const survival::Node root{BitBoard(state.memory)};
    const auto sort = [&] {
        std::ranges::stable_sort(candidates, std::ranges::greater(), &Candidate::value);
    };
    for (Candidate& candidate : candidates) {
        const survival::Node node = survival::after(root, candidate.placement.piece);
        candidate.value = node.gained + survival::valueOf(node.board);
    }
    sort();
    // Only the promising ones are worth placing the next piece on. The rest go to the back.
    const std::ptrdiff_t promising = std::max(question.count, 10);
    for (std::ptrdiff_t index = 0; index < std::ssize(candidates) && !question.isCancelled();
         ++index) {
        Candidate& candidate = candidates[index];
        candidate.value = index < promising || candidate.isPlayed ? valueOf(state, candidate)
                                                                  : 4 * survival::topOut;
    }
    sort();
}

} // namespace

Advice SurvivalAdvisor::advise(const GameState& state, const Question& question) const
{
    const auto following = [&](const Placement& placement) {
        return !question.nextIsKnown
                   ? Tetromino::None
                   : state.next[placement.usesHold && state.hold == Tetromino::None ? 1 : 0];
    };
    const Choices choices(state, tapInterval(state.setup));
    std::vector<Candidate> candidates;
    for (const Placement& placement : choices.placements())
        candidates.push_back({placement, candidates.size(), following(placement)});
    if (question.played)
        addPlayed(candidates, *question.played, following(*question.played));
    rankForSurvival(candidates, state, question);
    Advice advice = adviceFrom(candidates, question,
                               [&](std::size_t choice) { return choices.buttonsFor(choice); });
    advice.unit = unit();
    return advice;
}

std::span<const Reason> CasualAdvisor::reasons() const
{
    using enum Reason;
    static constexpr std::array list{ToppedOut,      MissedTetris,   CutOffLeft,  CutOffRight,
                                     CoveredWell,    MadeHole,       DidNotClear, BuriedHole,
                                     NeedsLongPiece, NoPlaceForNext, TooHigh,     Rougher};
    return list;
}

std::span<const Reason> ModernAdvisor::reasons() const
{
    using enum Reason;
    // With kicks and lock delay, no side of the board is out of reach.
    static constexpr std::array list{ToppedOut,  MissedTetris,   CoveredWell, MadeHole, DidNotClear,
                                     BuriedHole, NeedsLongPiece, TooHigh,     Rougher};
    return list;
}
} // namespace sf
