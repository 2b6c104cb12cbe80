#pragma once

#include "debugger/pane.h"
#include "playfield/playfield.h"

class QLabel;
class QToolButton;
class QTreeWidget;

namespace sf {
/// The tree of branches, a comparison of two of them, and the current one's bookmarks.
class BranchesPane : public Pane {
    Q_OBJECT

public:
    BranchesPane(const Context& context, Playfield* playfield);

protected:
    void gameChanged() override;
    void frameChanged() override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    QWidget* makeBookmarks();
    void listBranches();
    const Branch* selected() const;
    std::optional<Frame> selectedBookmark() const;
    void switchToSelected();
    void renameSelected();
    void deleteSelected();
    void removeSelectedBookmark();
    void compare(const Branch& other);

    Playfield* m_playfield;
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
