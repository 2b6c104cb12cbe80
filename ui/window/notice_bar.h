#pragma once

#include <QFrame>
#include <QTimer>

#include <functional>

class QLabel;
class QToolButton;

namespace sf {
/// Messages that float in a corner of their parent, one at a time, and never take the keyboard.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    struct Notice {
        QString text;
        QString offer; ///< The text of a button, if there is to be one.
        std::function<void()> accept;
        bool brief = false; ///< It goes by itself.
    };

    explicit NoticeBar(QWidget* parent);
    /// Shows a notice at once. One that it covers comes back afterwards.
    void post(const Notice& notice);

    QString text() const { return m_notices.isEmpty() ? QString() : m_notices.last().text; }

    void acceptOffer();
    void dismiss();

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    void refresh();
    void place();

    QList<Notice> m_notices;
    QLabel* m_text;
    QToolButton* m_offer;
    QTimer m_timer;
};
} // namespace sf
