#pragma once

#include "debugger/memory_view.h"
#include "debugger/pane.h"
#include "playfield/playfield.h"

class QLabel;
class QToolButton;

namespace sf {
/// The inspector: ties the memory's bytes to the board's cells and to the frames that wrote them.
class MemoryPane : public Pane {
    Q_OBJECT

public:
    MemoryPane(const Context& context, Playfield* playfield);

protected:
    void frameChanged() override;
    void hideEvent(QHideEvent* event) override;

private:
    void point(std::optional<Point> cell);
    void choose(Point cell);
    bool isFilled(std::optional<Point> cell) const;
    void goToWriter(std::optional<Point> cell);

    Playfield* m_playfield;
    MemoryView* m_view;
    QLabel* m_mask;
    QToolButton* m_writer;
    std::optional<Point> m_chosen; ///< Marked whenever the pointer is on no other cell.
};
} // namespace sf
