#include "coaching/hand_guesser.h"

#include "storage/stored_hand.h"

namespace sf {
HandGuesser::HandGuesser(const Session& session, LibraryService& library, Preferences& preferences)
    : m_library(library), m_preferences(preferences)
{
    // The hand is wanted only by the coach, so the library is left alone until play is over.
    const auto catchUp = [this, &session] {
        if (session.mode() != Mode::Play || session.standing())
            guess();
    };
    connect(&session.engine(), &GameEngine::aboutToPlay, this, [this] { m_isUpToDate = false; });
    connect(&session, &Session::replaced, this, [this] { m_isUpToDate = false; });
    connect(&session, &Session::changed, this, catchUp);
    connect(&preferences, &Preferences::changed, this, catchUp);
}

void HandGuesser::noteNewGames()
{
    m_isUpToDate = false;
    guess();
}

void HandGuesser::guess()
{
    if (std::exchange(m_isUpToDate, m_preferences->hands.guesses) ||
        !m_preferences->hands.guesses || !m_library.exists())
        return;
    m_library.ask(handInLatestGames, this, [this](std::optional<HandGuess> hand) {
        m_preferences.change(
            [&](Settings& settings) { settings.hands = withUsual(settings.hands, hand); });
    });
}
} // namespace sf
