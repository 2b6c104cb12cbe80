#pragma once

#include "board/board_source.h"
#include "debugger/memory_view.h"
#include "docks/pane.h"

class QLabel;
class QToolButton;

namespace sf {
/// The inspector: ties the memory's bytes to the board's cells and to the frames that wrote them.
class MemoryPane : public Pane {
    Q_OBJECT

public:
    MemoryPane(Session& session, const Preferences& preferences, BoardSource& board);

    /// Marks the cell that the pointer is on, here or on the board.
    void point(std::optional<Point> cell);
    void choose(Point cell);

protected:
    void frameChanged() override;
    void hideEvent(QHideEvent* event) override;

private:
    bool isFilled(std::optional<Point> cell) const;
    void goToWriter(std::optional<Point> cell);

    BoardSource& m_board;
    MemoryView* m_view;
    QLabel* m_mask;
    QToolButton* m_writer;
    std::optional<Point> m_chosen; ///< Marked whenever the pointer is on no other cell.
};
} // namespace sf
