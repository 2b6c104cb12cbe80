#include "history/undo_history.h"

namespace sf {
void UndoHistory::beginStep(const Moment& now, Gesture gesture)
{
    if (m_open && gesture != Gesture::None && gesture == m_gesture)
        return;
    m_redo.clear();
    closeStep(now);
    m_open = now;
    m_gesture = gesture;
}

Moment UndoHistory::undo(const Moment& now)
{
    closeStep(now);
    return cross(m_undo, m_redo, now);
}

Moment UndoHistory::redo(const Moment& now)
{
    return cross(m_redo, m_undo, now);
}

std::size_t UndoHistory::bytesUsed() const
{
    std::size_t bytes = 0;
    for (const std::deque<Step>* steps : {&m_undo, &m_redo})
        for (const Step& step : *steps)
            bytes += step.change.bytesUsed();
    return bytes;
}

void UndoHistory::closeStep(const Moment& now)
{
    if (!m_open)
        return;
    m_undo.push_back({{now.game, m_open->game}, m_open->frame});
    m_open.reset();
    while (m_undo.size() > maxSteps || (m_undo.size() > 1 && bytesUsed() > maxBytes))
        m_undo.pop_front();
}

Moment UndoHistory::cross(std::deque<Step>& from, std::deque<Step>& to, const Moment& now)
{
    Moment other{from.back().change.appliedTo(now.game), from.back().frame};
    from.pop_back();
    to.push_back({{other.game, now.game}, now.frame});
    return other;
}
} // namespace sf
