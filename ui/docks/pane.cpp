#include "docks/pane.h"

namespace sf {
Pane::Pane(Session& session, const Preferences& preferences)
    : m_session(session), m_preferences(preferences)
{
    const auto invalidate = [this] {
        m_gameIsStale = true;
        catchUp();
    };
    connect(&engine(), &GameEngine::tick, this, &Pane::catchUp);
    connect(&engine(), &GameEngine::gameChanged, this, invalidate);
    connect(&preferences, &Preferences::themeChanged, this, invalidate);
    // Play lengthens the game frame by frame; what depends on its length catches up afterwards.
    connect(&engine(), &GameEngine::played, this, [this] {
        m_gameIsStale =
            m_gameIsStale || engine().status() == GameEngine::Status::Stopped || !isVisible();
    });
    connect(&engine(), &GameEngine::statusChanged, this, invalidate);
}

void Pane::showEvent(QShowEvent* /*event*/)
{
    catchUp();
}

void Pane::catchUp()
{
    if (!isVisible())
        return;
    if (std::exchange(m_gameIsStale, false))
        gameChanged();
    frameChanged();
}
} // namespace sf
