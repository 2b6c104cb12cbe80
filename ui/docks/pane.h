#pragma once

#include "session/session.h"
#include "settings/preferences.h"

#include <QWidget>

namespace sf {
/// The body of a dock. It follows the game while it is shown, and does nothing while it is hidden.
class Pane : public QWidget {
    Q_OBJECT

public:
    Pane(Session& session, const Preferences& preferences);

protected:
    Session& session() const { return m_session; }

    const GameEngine& engine() const { return m_session.engine(); }

    const Theme& theme() const { return m_preferences.theme(); }

    /// Another frame is on show.
    virtual void frameChanged() {}

    /// The game, or the colours, have changed. `frameChanged` follows.
    virtual void gameChanged() {}

    void showEvent(QShowEvent* event) override;

private:
    void catchUp();

    Session& m_session;
    const Preferences& m_preferences;
    bool m_gameIsStale = true;
};
} // namespace sf
