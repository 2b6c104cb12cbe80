#include "coach/reaction.h"

#include "coach/hand.h"
#include "history/piece_path.h"
#include "rules/rules.h"

namespace sf {
namespace {
/// When a piece that had been steered and left alone was last moved or rotated again.
std::optional<Frame> adjustmentIn(const PiecePath& path, int framesBetweenShifts, int dasDelay)
{
    constexpr int blur = 3;
    const int longestRepeat = framesBetweenShifts + blur;
    std::optional<Frame> latest;
    for (std::size_t index = 1; index < path.shifts.size(); ++index) {
        const int gap = path.shifts[index].frame - path.shifts[index - 1].frame;
        const bool mayBeDasDelay = path.shifts[index].side == path.shifts[index - 1].side &&
                                   std::abs(gap - dasDelay) < blur;
        if (gap > longestRepeat && !mayBeDasDelay)
            latest = path.shifts[index].frame;
    }
    // Rotations have a slower rhythm of their own.
    constexpr int longestRun = 12;
    for (std::size_t index = 0; index < path.rotations.size(); ++index) {
        const Frame frame = path.rotations[index];
        const auto later = std::ranges::lower_bound(path.shifts, frame, {}, &Shift::frame);
        const bool followsPause =
            index > 0 ? frame - path.rotations[index - 1] > longestRun
                      : later != path.shifts.begin() &&
                            frame - later[-1].frame > std::max(longestRepeat, longestRun - blur);
        if (followsPause)
            latest = std::max(latest.value_or(0), frame);
    }
    return latest;
}
} // namespace

std::optional<int> estimateReaction(const History& history, int framesBetweenShifts)
{
    constexpr std::size_t fewest = 8;
    const int dasDelay = traitsOf(history.setup()).dasFull;
    std::vector<int> delays;
    for (const Move move : movesOf(history)) {
        // A tuck or a spin waits for the piece to fall, whenever it was thought of.
        if (manoeuvreOf(history.at(move.spawn).memory, history.at(move.lock).piece) !=
            Manoeuvre::Drop)
            continue;
        if (const auto frame = adjustmentIn(pathOf(history, move), framesBetweenShifts, dasDelay);
            frame && *frame - move.spawn <= Hand::slowestReaction)
            delays.push_back(*frame - move.spawn - 1);
    }
    if (delays.size() < fewest)
        return std::nullopt;
    std::ranges::sort(delays);
    return delays[delays.size() / 2];
}
} // namespace sf
