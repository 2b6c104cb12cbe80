#pragma once

#include "session/context.h"

#include <QFrame>

class QLabel;
class QMenuBar;

namespace sf {
/// The menus, the switch between modes, and what game this is.
class TopBar : public QFrame {
    Q_OBJECT

public:
    explicit TopBar(const Context& context, QWidget* parent = nullptr);

    QMenuBar* menus() const { return m_menus; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    void refresh();

    Context m_context;
    QMenuBar* m_menus;
    QLabel* m_description;
};
} // namespace sf
