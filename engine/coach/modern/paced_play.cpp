#include "coach/modern/paced_play.h"

namespace sf {
void RivalHands::beginPiece(Frame frame)
{
    m_plan.clear();
    m_done = 0;
    m_began = frame;
}

void RivalHands::take(const Advice& advice)
{
    if (!advice.best.empty())
        for (const Buttons buttons : advice.best.front().buttons)
            if (const auto* const found = std::ranges::find(
                    rivalButtons, buttons, [](Button button) { return Buttons(button); });
                found != rivalButtons.end())
                m_plan.push_back(static_cast<RivalMove>(found - rivalButtons.begin() + 1));
    if (m_plan.empty())
        m_plan = {RivalMove::HardDrop};
}

RivalMove RivalHands::nextMove(const GameState& match)
{
    const int framesPerPiece = 3600 / match.setup.modern.rivalSpeed;
    const auto moves = static_cast<int>(m_plan.size());
    if (moves == 0 || match.frame + 1 < m_began + (m_done + 1) * framesPerPiece / moves)
        return RivalMove::None;
    const RivalMove move = m_plan[m_done++];
    if (m_done == moves)
        beginPiece(match.frame + 1);
    return move;
}
} // namespace sf
