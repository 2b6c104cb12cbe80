#include "debugger/pane.h"

namespace sf {
Pane::Pane(const Context& context) : m_context(context)
{
    const auto invalidate = [this] {
        m_gameIsStale = true;
        catchUp();
    };
    connect(&context.engine, &GameEngine::tick, this, &Pane::catchUp);
    connect(&context.engine, &GameEngine::gameChanged, this, invalidate);
    connect(&context.preferences, &Preferences::themeChanged, this, invalidate);
    // Play lengthens the game frame by frame; what depends on its length catches up afterwards.
    connect(&context.engine, &GameEngine::played, this, [this] {
        m_gameIsStale =
            m_gameIsStale || engine().status() == GameEngine::Status::Stopped || !isVisible();
    });
    connect(&context.engine, &GameEngine::statusChanged, this, invalidate);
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
