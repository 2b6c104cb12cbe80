#pragma once

#include "input/commands.h"
#include "session/session.h"
#include "settings/preferences.h"

#include <QFrame>

class QLabel;
class QMenuBar;

namespace sf {
/// The menus, the switch between modes, and what game this is.
class TopBar : public QFrame {
    Q_OBJECT

public:
    TopBar(const Session& session, const Preferences& preferences, const Commands& commands);

    QMenuBar* menus() const { return m_menus; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    void refresh();

    const Session& m_session;
    const Preferences& m_preferences;
    QMenuBar* m_menus;
    QLabel* m_description;
};
} // namespace sf
