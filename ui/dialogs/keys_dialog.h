#pragma once

#include "input/bindings.h"

#include <QDialog>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace sf {
/// Lists every action and its keys. True if the user then wants to change them.
bool showKeys(const Bindings& bindings, QWidget* window);

/// Binds keys and pads' buttons to actions.
class KeysDialog : public QDialog {
    Q_OBJECT

public:
    explicit KeysDialog(Bindings bindings, QWidget* parent = nullptr);

    const Bindings& bindings() const { return m_bindings; }

    /// Selects an action and waits for a key.
    void listenFor(Action action);
    /// Offers a key or a pad's button. It counts only while the dialog is waiting for one.
    void offer(const Key& key);

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    QLayout* makeFooter();
    std::optional<Action> selected() const;
    void setListening(bool listening);
    void settleClash(bool move);
    void refresh();
    void refreshChips();

    Bindings m_bindings;
    std::optional<Key> m_clashing;
    std::optional<Key> m_loneModifier;
    bool m_listening = false;
    QTreeWidget* m_tree;
    QHBoxLayout* m_chips;
    QLabel* m_prompt;
    QPushButton* m_add;
    QPushButton* m_move;
    QPushButton* m_keep;
};
} // namespace sf
