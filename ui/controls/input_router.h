#pragma once

#include "session/context.h"

#include <QWidget>

namespace sf {
/// Takes a window's keys, and pads' buttons, to the game's buttons and to commands.
class InputRouter : public QObject {
    Q_OBJECT

public:
    InputRouter(const Context& context, QWidget* window);

    /// Names where the keyboard belongs during play.
    void setHome(QWidget* home) { m_home = home; }

    void setPadButton(const Key& button, bool down);

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    bool keyPressed(QWidget* target, const QKeyEvent& event);
    bool belongsToWidget(QWidget* target, const QKeyEvent& event) const;
    std::optional<Action> actionFor(const Key& struck, Key chord) const;
    bool isSlip(Action action, const Key& chord) const;
    void press(const Key& key, Action action, bool repeated);
    void release(const Key& key);
    void loseFocus();
    void publishHeld();

    Context m_context;
    QWidget* m_window;
    QWidget* m_home = nullptr;
    QMap<QString, Action> m_down; ///< By key name.
};
} // namespace sf
