#include "window/notice_bar.h"

#include "theme/widgets.h"

#include <QBoxLayout>
#include <QEvent>

namespace sf {
NoticeBar::NoticeBar(QWidget* parent)
    : QFrame(parent), m_text(makeParagraph({}, Role::Plain)), m_offer(makeButton(QString(), {}))
{
    setObjectName("notice");
    setRole(m_offer, Role::Primary);
    QToolButton* close = described(makeButton("×", {}), tr("Dismiss"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 8, 8, 8);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_offer);
    layout->addWidget(close);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &NoticeBar::dismiss);
    connect(close, &QToolButton::clicked, this, &NoticeBar::dismiss);
    connect(m_offer, &QToolButton::clicked, this, &NoticeBar::acceptOffer);
    parent->installEventFilter(this);
    hide();
}

void NoticeBar::post(const Notice& notice)
{
    // Only offers are worth coming back to.
    m_notices.removeIf([&](const Notice& old) { return !old.accept || old.text == notice.text; });
    m_notices << notice;

    refresh();
}

void NoticeBar::acceptOffer()
{
    if (m_notices.isEmpty())
        return;
    const std::function<void()> accept = m_notices.last().accept;
    dismiss();
    if (accept)
        accept();
}

void NoticeBar::dismiss()
{
    if (!m_notices.isEmpty())
        m_notices.removeLast();
    refresh();
}

void NoticeBar::refresh()
{
    m_timer.stop();
    setVisible(!m_notices.isEmpty());
    if (m_notices.isEmpty())
        return;
    const Notice& notice = m_notices.last();
    m_text->setText(notice.text);
    setAccessibleName(notice.text);
    described(m_offer, notice.offer)->setText(notice.offer);
    m_offer->setVisible(!notice.offer.isEmpty());
    if (notice.brief)
        m_timer.start(2500);
    place();
    raise();
}

void NoticeBar::place()
{
    const int width = std::min(parentWidget()->width(), 420);
    layout()->activate();
    const int height = heightForWidth(width);
    setGeometry(0, parentWidget()->height() - height, width, height);
}

bool NoticeBar::eventFilter(QObject* /*target*/, QEvent* event)
{
    if (event->type() == QEvent::Resize && !isHidden())
        place();
    return false;
}
} // namespace sf
