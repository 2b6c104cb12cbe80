#pragma once

#include "session/notices.h"

#include <QLabel>
#include <QTimer>

namespace sf {
/// A row for each notice, above the board and never over it. It does not take the keyboard.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(Notices& notices);

    /// Where the board is drawn on, it must not move. The bar then always has the height of one
    /// row, and shows only the newest notice.
    void setKeepsItsRoom(bool keeps);

private:
    void refresh();
    QWidget* makeNotice(const Notices::Notice& notice);

    Notices& m_notices;
    bool m_keepsItsRoom = false;
};

/// The window's bottom margin, where a confirmation shows for a moment.
class StatusLine : public QLabel {
    Q_OBJECT

public:
    explicit StatusLine(const Notices& notices);

private:
    QTimer m_timer;
};
} // namespace sf
