#pragma once

#include "board/board_source.h"
#include "session/session.h"

namespace sf {
/// The editor's tools. It turns the pointer and the editor's keys into changes to the draft's
/// board, and marks the cursor on the board.
class BoardEditor : public QObject {
    Q_OBJECT

public:
    static constexpr std::array<Cell, 9> brushes{'T', 'J', 'Z',         'O',      'S',
                                                 'L', 'I', garbageCell, emptyCell};

    BoardEditor(Session& session, BoardSource& board);

    Cell brush() const { return m_brush; }

    bool isStamping() const { return m_stamping; }

    /// Whether a stamp becomes the fumen page's piece, and not part of the stack.
    bool isPlacing() const { return m_placing; }

    void setPlacing(bool placing);
    void setBrush(Cell brush);
    void setStamping(bool stamping);
    void rotateStamp(int turns);

    Point cursor() const { return m_cursor; }

    void moveCursor(Point cell);
    /// Paints, erases or stamps at a cell, and lets `strokeTo` go on from there.
    void beginStroke(Point cell, bool erases);
    void strokeTo(Point cell);

    // These work on the cursor's row.
    void fillRow();
    void insertRow();
    void deleteRow();
    void shiftRow(int direction);

    void mirror();
    void clear();

signals:
    void toolChanged();

private:
    bool active() const { return m_session.mode() == Mode::Edit; }

    const Memory& stack() const { return m_session.draft().position.board; }

    void change(const std::function<void(Position&)>& apply, Gesture gesture = Gesture::None);
    /// The piece that a click would stamp, while stamping.
    std::optional<Piece> stamp() const;
    void show();

    Session& m_session;
    BoardSource& m_board;
    Point m_cursor{0, 99};
    Cell m_brush = garbageCell;
    bool m_stamping = false;
    bool m_placing = false;
    int m_stampTurn = 0;
    Gesture m_stroke = Gesture::None;
    Cell m_ink = garbageCell; ///< What the current stroke writes.
};
} // namespace sf
