#include "training/drill_score.h"

#include "training/practices.h"

namespace sf {
DrillScore DrillJudge::scoreAt(const History& history, const GameState& state)
{
    const Practice* practice = practiceJudging(state.setup);
    if (practice == nullptr)
        return {};
    for (;;) {
        const std::optional<Frame> lock = history.nextFrameWith(
            Event::Locked, m_results.empty() ? history.first() : m_results.back().first);
        if (!lock || *lock > state.frame)
            break;
        m_results.emplace_back(*lock, practice->pieceSucceeds(history.at(*lock)));
    }
    DrillScore score;
    for (const auto& [lock, succeeded] : m_results)
        if (lock <= state.frame)
            score = {score.tries + 1, score.successes + (succeeded ? 1 : 0), succeeded};
    return score;
}
} // namespace sf
