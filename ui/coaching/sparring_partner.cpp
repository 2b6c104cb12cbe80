#include "coaching/sparring_partner.h"

namespace sf {
SparringPartner::SparringPartner(Session& session, CoachService& coach,
                                 const Preferences& preferences)
    : m_engine(session.engine()), m_preferences(preferences), m_task(coach, nullptr)
{
    session.transport().setOpponent(*this);
    QObject::connect(&m_bot, &BotRunner::answered, &m_bot,
                     [this](const QString& /*name*/, const Placement& move) { take(move); });
    QObject::connect(&m_bot, &BotRunner::failed, &m_bot, [&session](const QString& message) {
        session.transport().stop();
        session.notices().report(QObject::tr("The match is paused, because %1.").arg(message));
    });
    QObject::connect(&m_engine, &GameEngine::statusChanged, &m_bot, [this] {
        if (m_engine.status() != GameEngine::Status::Stopped)
            return;
        m_bot.rest();
        m_thinking = false;
    });
}

void SparringPartner::take(const std::optional<Placement>& move)
{
    m_hands.aim(m_asked, move);
    m_thinking = false;
}

void SparringPartner::sitDown()
{
    m_task.cancel();
    m_bot.rest();
    m_hands = {};
    m_thinking = false;
}

std::optional<Buttons> SparringPartner::buttonsFor(const Timeline& game)
{
    const GameState& state = game.lastState();
    if (m_hands.needsTarget(state) && !std::exchange(m_thinking, true)) {
        m_asked = state;
        if (m_preferences->opponentBot.isEmpty())
            m_task.advise(state,
                          {.skill = state.setup.modern.coachSkill, .opponent = m_engine.state()},
                          [this](const Advice& advice) { take(advice.choice()); });
        else
            m_bot.ask(m_preferences->opponentBot, state, m_engine.state());
    }
    return m_hands.buttonsAfter(state);
}
} // namespace sf
