#include "input/repeat_marker.h"

#include "input/desktop.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace sf {
RepeatMarker::RepeatMarker(QObject* parent) : QObject(parent)
{
    if (desktop::stopRepeatingReleases())
        qApp->installEventFilter(this);
}

bool RepeatMarker::eventFilter(QObject* target, QEvent* event)
{
    // A key reaches its window first, and from there a widget.
    if (!target->isWindowType())
        return false;
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusIn && m_down.any())
        m_down &= desktop::keysDown(); // Keys may have been let go while another program had them.
    if ((type != QEvent::KeyPress && type != QEvent::KeyRelease) || !event->spontaneous())
        return false;
    const auto& key = static_cast<const QKeyEvent&>(*event);
    const quint32 code = key.nativeScanCode();
    if (code == 0 || code >= m_down.size())
        return false;
    const bool repeats = type == QEvent::KeyPress && m_down[code];
    m_down[code] = type == QEvent::KeyPress;
    if (repeats == key.isAutoRepeat())
        return false;
    QKeyEvent corrected(type, key.key(), key.modifiers(), code, key.nativeVirtualKey(),
                        key.nativeModifiers(), key.text(), repeats);
    QCoreApplication::sendEvent(target, &corrected);
    return true;
}
} // namespace sf
