#include "board/board_source.h"

namespace sf {
void BoardSource::setOutline(Layer layer, const std::vector<Point>& cells)
{
    std::vector<Point> touched = std::exchange(m_outlines[static_cast<int>(layer)], cells);
    if (touched == cells)
        return;
    touched.insert(touched.end(), cells.begin(), cells.end());
    emit outlineChanged(touched);
}

void BoardSource::setPlan(const Plan& plan)
{
    const Plan before = std::exchange(m_plan, plan);
    if (before == plan)
        return;
    std::vector<Point> touched;
    for (const Plan* shown : {&before, &plan})
        for (const PlannedPiece& piece : shown->pieces)
            touched.insert(touched.end(), piece.cells.begin(), piece.cells.end());
    emit outlineChanged(touched);
}

void BoardSource::setStamp(const std::optional<Piece>& piece)
{
    if (std::exchange(m_stamp, piece) != piece)
        emit boardChanged();
}

void BoardSource::showState(const GameState& state, Activity activity)
{
    m_state = state;
    m_activity = activity;
    emit tick();
}

void BoardSource::showPicture(const Picture& picture)
{
    m_picture = picture;
    emit boardChanged();
}

void HistoryBoard::show(const History& history, Frame frame)
{
    showState(history.at(frame), Activity::Still);
    if (const Picture now = pictureOf(state()); now != picture())
        showPicture(now);
}
} // namespace sf
