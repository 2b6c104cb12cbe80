#include "session/notices.h"

namespace sf {
QList<Notices::Notice> Notices::toShow() const
{
    QList<Notice> shown = m_notices;
    shown.removeIf([this](const Notice& notice) {
        return notice.topic > Topic::InterruptedGame &&
               std::ranges::any_of(m_notices, [&](const Notice& other) {
                   return other.topic >= Topic::InterruptedGame && other.topic < notice.topic;
               });
    });
    return shown;
}

QString Notices::textOf(Topic topic) const
{
    const auto notice = std::ranges::find(m_notices, topic, &Notice::topic);
    return notice != m_notices.end() ? notice->text : QString();
}

void Notices::post(const Notice& notice)
{
    if (textOf(notice.topic) == notice.text)
        return;
    m_notices.removeIf([&](const Notice& old) { return old.topic == notice.topic; });
    m_notices << notice;
    emit changed();
}

void Notices::withdraw(Topic topic)
{
    if (m_notices.removeIf([topic](const Notice& old) { return old.topic == topic; }) > 0)
        emit changed();
}

void Notices::acceptOffer(Topic topic)
{
    const auto notice = std::ranges::find(m_notices, topic, &Notice::topic);
    if (notice == m_notices.end() || !notice->accept)
        return;
    const std::function<void()> accept = notice->accept;
    withdraw(topic);
    accept();
}
} // namespace sf
