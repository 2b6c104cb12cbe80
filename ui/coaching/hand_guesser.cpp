#include "coaching/hand_guesser.h"

namespace sf {
namespace {
std::optional<HandGuess> handInLatestGames(Library& library)
{
    std::vector<HandGuess> games;
    for (const LibraryEntry& entry : library.latestOwn(classicRules.description().word, 25, 5))
        try {
            if (const auto game = guessHand(library.load(entry.id).first.game.timeline()))
                games.push_back(*game);
        } catch (const Error&) {
            continue; // A damaged game is reported to whoever opens it.
        }
    return usualHand(games);
}
} // namespace

HandGuesser::HandGuesser(const Session& session, LibraryService& library, Preferences& preferences)
    : m_library(library), m_preferences(preferences)
{
    // The hand is wanted only by the coach, so the library is left alone until play is over.
    const auto catchUp = [this, &session] {
        if (session.mode() != Mode::Play || session.standing())
            guess();
    };
    connect(&session.engine(), &GameEngine::aboutToPlay, this, [this] { m_isUpToDate = false; });
    connect(&session, &Session::changed, this, catchUp);
    connect(&preferences, &Preferences::changed, this, catchUp);
}

void HandGuesser::guess()
{
    if (std::exchange(m_isUpToDate, m_preferences->hands.guesses) ||
        !m_preferences->hands.guesses || !m_library.exists())
        return;
    m_library.ask(handInLatestGames, this, [this](std::optional<HandGuess> hand) {
        if (hand && m_preferences->hands.guesses)
            m_preferences.change([&](Settings& settings) {
                settings.hands.usual = withGuess(settings.hands.usual, *hand);
            });
    });
}
} // namespace sf
