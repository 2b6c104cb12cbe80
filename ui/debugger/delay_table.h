#pragma once

#include "history/lock_delays.h"
#include "session/session.h"
#include "theme/theme.h"

#include <QWidget>

class QToolButton;

namespace sf {
/// Which piece is dealt if the falling one locks so many frames later. A click makes it so.
class DelayTable : public QWidget {
    Q_OBJECT

public:
    explicit DelayTable(Session& session);
    /// Hides itself where the deal does not depend on timing.
    void refresh(const Theme& theme);

private:
    Session& m_session;
    std::vector<LockDelay> m_delays;
    QList<QToolButton*> m_buttons; ///< By frames of delay.
};
} // namespace sf
