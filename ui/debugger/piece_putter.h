#pragma once

#include "board/board_source.h"
#include "session/session.h"
#include "settings/preferences.h"

class QWidget;

namespace sf {
/// Lets the falling piece be dragged to a place, and writes the buttons that take it there.
class PiecePutter : public QObject {
    Q_OBJECT

public:
    /// It works only while `pane` is in view.
    PiecePutter(Session& session, const Preferences& preferences, BoardSource& board,
                QWidget* pane);

    /// The left button picks the piece up. While it is held, the right one turns it.
    void grab(Point cell, Qt::MouseButton button);
    void dragTo(Point cell);
    void turn(int quarters);
    void release(Qt::MouseButton button);

private:
    void hold(std::optional<Piece> piece);

    Session& m_session;
    const Preferences& m_preferences;
    BoardSource& m_board;
    QWidget* m_pane;
    std::optional<Piece> m_held;
    Point m_pointer;
};
} // namespace sf
