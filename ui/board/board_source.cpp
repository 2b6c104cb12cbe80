#include "board/board_source.h"

#include "rules/rules.h"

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

void BoardSource::setBestSplits(const std::optional<Splits>& splits)
{
    if (std::exchange(m_bestSplits, splits) != splits)
        emit tick();
}

BoardSource::Splits splitsOf(const GameState& state)
{
    BoardSource::Splits seconds{};
    for (std::size_t quarter = 0; quarter < state.tally.splits.size(); ++quarter)
        seconds[quarter] = std::max(secondsPlayed(state.setup, state.tally.splits[quarter]), 0.0);
    if (state.phase == Phase::Won)
        seconds.back() = secondsPlayed(state.setup, state.frame);
    return seconds;
}

void HistoryBoard::show(const GameState& state)
{
    showState(state, Activity::Still);
    if (const Picture now = pictureOf(state); now != picture())
        showPicture(now);
}
} // namespace sf
