#pragma once

#include "input/commands.h"
#include "session/session.h"
#include "settings/preferences.h"

#include <QWidget>

namespace sf {
/// Takes a window's keys, and pads' buttons, to the game's buttons and to commands.
class InputRouter : public QObject {
    Q_OBJECT

public:
    InputRouter(Session& session, Preferences& preferences, const Commands& commands,
                QWidget* window);

    /// Names where the keyboard belongs during play.
    void setHome(QWidget* home) { m_home = home; }

    void setPadButton(const Key& button, bool down);

signals:
    void rewindingChanged(bool rewinding);
    /// A game's button was pressed, or is repeating, while the game stands still.
    void pressedAtRest(sf::Buttons button);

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

    Session& m_session;
    const GameEngine& m_engine;
    Preferences& m_preferences;
    const Commands& m_commands;
    bool m_rewinding = false;
    QWidget* m_window;
    QWidget* m_home = nullptr;
    QMap<QString, Action> m_down; ///< By key name.
};
} // namespace sf
