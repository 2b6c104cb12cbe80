#pragma once

#include "board/board_painter.h"
#include "board/board_source.h"
#include "docks/pane.h"
#include "input/commands.h"

class QLabel;
class QToolButton;
class QTreeWidget;

namespace sf {
/// The tree of branches, a comparison of two of them, and the current one's bookmarks.
class BranchesPane : public Pane {
    Q_OBJECT

public:
    BranchesPane(Session& session, const Preferences& preferences, const Commands& commands,
                 BoardSource& board);

protected:
    void gameChanged() override;
    void frameChanged() override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    QWidget* makeBookmarks(const Commands& commands);
    void listBranches();
    const Branch* selected() const;
    std::optional<Frame> selectedBookmark() const;
    void switchToSelected();
    void renameSelected();
    void deleteSelected();
    void removeSelectedBookmark();
    void compare(const Branch& other);

    BoardSource& m_board;
    QTreeWidget* m_tree;
    QTreeWidget* m_bookmarks;
    QToolButton* m_switch;
    QToolButton* m_delete;
    QToolButton* m_compare;
    QWidget* m_bookmarkBox;
    QLabel* m_comparison;
    BoardPainter m_painter;
};
} // namespace sf
