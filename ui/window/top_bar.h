#pragma once

#include "input/commands.h"
#include "session/session.h"
#include "settings/preferences.h"

#include <QFrame>

class QLabel;
class QMenuBar;
class QToolButton;

namespace sf {
/// The menus, the switch between modes, and what game this is.
class TopBar : public QFrame {
    Q_OBJECT

public:
    TopBar(const Session& session, const Preferences& preferences, const Commands& commands);

    QMenuBar* menus() const { return m_menus; }

    /// Marks a page in place of the mode that waits behind it. Null marks the mode again.
    void setCover(const QAction* page);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    void refresh();

    const Session& m_session;
    const Preferences& m_preferences;
    QMenuBar* m_menus;
    QLabel* m_description;
    QList<QToolButton*> m_segments; ///< Home, and then the modes.
};
} // namespace sf
