#pragma once

#include "session/session.h"

#include <QCoreApplication>
#include <QSignalSpy>

namespace sf::test {
/// Waits for all that is being read, and handles no other events.
inline void finishReading(Session& session)
{
    while (session.opener().isReading()) {
        QThread::usleep(200);
        QCoreApplication::sendPostedEvents(&session.opener(), QEvent::MetaCall);
    }
}

/// False if the file did not open.
inline bool openAndWait(Session& session, const QString& path, std::optional<int> game = {})
{
    const QSignalSpy used(&session, &Session::fileUsed);
    session.open(path, game);
    finishReading(session);
    return !used.isEmpty();
}
} // namespace sf::test
