#pragma once

#include "session/session.h"
#include "settings/preferences.h"

namespace sf {
/// Keeps the coach's idea of the player's hand in step with their latest Classic games, until they
/// set it themselves.
class HandGuesser : public QObject {
    Q_OBJECT

public:
    HandGuesser(const Session& session, LibraryService& library, Preferences& preferences);

    /// Games have reached the library by another way than being played here.
    void noteNewGames();
    /// Does nothing if no game has come since the last guess.
    void guess();

private:
    LibraryService& m_library;
    Preferences& m_preferences;
    bool m_isUpToDate = false;
};
} // namespace sf
