#include "window/notice_bar.h"

#include "theme/widgets.h"

#include <QBoxLayout>

namespace sf {
NoticeBar::NoticeBar(Notices& notices) : m_notices(notices)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    connect(&notices, &Notices::changed, this, &NoticeBar::refresh);
    refresh();
}

void NoticeBar::refresh()
{
    // A row may be replaced from inside its own button's signal.
    while (const std::unique_ptr<QLayoutItem> item{layout()->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    const QList<Notices::Notice> all = m_notices.toShow();
    for (const Notices::Notice& notice : m_keepsItsRoom && !all.isEmpty() ? all.last(1) : all)
        layout()->addWidget(makeNotice(notice));
    if (all.isEmpty() || parentWidget() != nullptr)
        setHidden(all.isEmpty() && !m_keepsItsRoom);
}

void NoticeBar::setKeepsItsRoom(bool keeps)
{
    if (std::exchange(m_keepsItsRoom, keeps) == keeps)
        return;
    constexpr int twoLines = 42;
    setMinimumHeight(keeps ? twoLines : 0);
    setMaximumHeight(keeps ? twoLines : QWIDGETSIZE_MAX);
    refresh();
}

QWidget* NoticeBar::makeNotice(const Notices::Notice& notice)
{
    auto* frame = new QFrame;
    frame->setObjectName("notice");
    frame->setAccessibleName(notice.text);
    frame->setToolTip(plainTip(notice.text));
    frame->setMinimumHeight(36);
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(14, 4, 4, 4);
    const bool isStanding = notice.topic == Notices::Topic::LibraryDown;
    row->addWidget(makeParagraph(notice.text, isStanding ? Role::Problem : Role::Plain), 1);
    if (notice.accept) {
        QToolButton* offer = makeButton(notice.offer, {});
        setRole(offer, Role::Primary);
        connect(offer, &QToolButton::clicked, this,
                [this, topic = notice.topic] { m_notices.acceptOffer(topic); });
        row->addWidget(offer);
    }
    if (!isStanding) {
        QToolButton* close = described(makeButton("×", {}), tr("Dismiss"));
        connect(close, &QToolButton::clicked, this,
                [this, topic = notice.topic] { m_notices.dismiss(topic); });
        row->addWidget(close);
    }
    return frame;
}

StatusLine::StatusLine(const Notices& notices)
{
    setObjectName("statusLine");
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(20);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QLabel::clear);
    connect(&notices, &Notices::confirmed, this, [this](const QString& text) {
        setText(text);
        m_timer.start(3500);
    });
}
} // namespace sf
