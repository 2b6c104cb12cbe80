#include "debugger/piece_putter.h"

#include "coach/route.h"
#include "core/board_edits.h"

#include <QWidget>

namespace sf {
PiecePutter::PiecePutter(Session& session, const Preferences& preferences, BoardSource& board,
                         QWidget* pane)
    : QObject(pane), m_session(session), m_preferences(preferences), m_board(board), m_pane(pane)
{
    connect(&session.engine(), &GameEngine::tick, this, [this] { hold({}); });
    connect(&session, &Session::modeChanged, this, [this] { hold({}); });
}

void PiecePutter::grab(Point cell, Qt::MouseButton button)
{
    const GameState& state = m_session.engine().state();
    if (button == Qt::RightButton)
        return turn(-1);
    if (!m_pane->isVisible() || state.phase != Phase::Fall ||
        std::ranges::count(state.piece.cells(), cell) == 0)
        return;
    m_session.transport().stop();
    m_pointer = cell;
    hold(state.piece);
}

void PiecePutter::dragTo(Point cell)
{
    const Point from = std::exchange(m_pointer, cell);
    if (m_held)
        hold(m_held->moved(cell.x - from.x, cell.y - from.y));
}

void PiecePutter::turn(int quarters)
{
    for (int done = 0; done < (-quarters & 3) && m_held; ++done)
        hold(m_held->rotated());
}

void PiecePutter::release(Qt::MouseButton button)
{
    if (button != Qt::LeftButton || !m_held)
        return;
    const GameState state = m_session.engine().state();
    const Piece target = nudgedInside(state.memory, *m_held);
    const bool hasMoved = *m_held != state.piece;
    hold({});
    Frame rest = 0;
    if (hasMoved && m_session.edit([&](Game& game) {
            rest = putPiece(game, state.frame, target, m_preferences->hands.usual);
        }))
        m_session.transport().seek(rest);
}

void PiecePutter::hold(std::optional<Piece> piece)
{
    if (!std::exchange(m_held, piece) && !piece)
        return;
    const Memory& board = m_session.engine().state().memory;
    std::vector<Point> outline;
    if (piece) {
        const Piece inside = nudgedInside(board, *piece);
        outline = cellsOf(board.fits(inside) ? board.dropped(inside) : inside);
    }
    m_board.setOutline(BoardSource::Layer::Pointer, outline);
}
} // namespace sf
