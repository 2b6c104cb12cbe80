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

void Notices::set(const Notice& notice)
{
    notice.text.isEmpty() ? withdraw(notice.topic) : post(notice);
}

void Notices::withdraw(Topic topic)
{
    if (m_notices.removeIf([topic](const Notice& old) { return old.topic == topic; }) > 0)
        emit changed();
}

void Notices::answer(Topic topic, std::function<void()> Notice::*how)
{
    const auto notice = std::ranges::find(m_notices, topic, &Notice::topic);
    if (notice == m_notices.end())
        return;
    const std::function<void()> answer = (*notice).*how;
    withdraw(topic);
    if (answer)
        answer();
}
} // namespace sf
