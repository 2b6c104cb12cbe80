#include "coaching/sparring_partner.h"

namespace sf {
SparringPartner::SparringPartner(Session& session, CoachService& coach,
                                 const Preferences& preferences)
    : m_session(session), m_engine(session.engine()), m_preferences(preferences),
      m_task(coach, nullptr)
{
    session.transport().setOpponent(*this);
    QObject::connect(&m_bot, &BotRunner::answered, &m_bot,
                     [this](const QString& name, const Placement& move) {
                         m_names[m_preferences->opponentBot] = name;
                         introduce();
                         take(move);
                     });
    QObject::connect(&session, &Session::replaced, &m_bot, [this] { introduce(); });
    QObject::connect(&preferences, &Preferences::changed, &m_bot, [this] { introduce(); });
    QObject::connect(&m_engine, &GameEngine::played, &m_bot, [this] { noteEndOfRecording(); });
    QObject::connect(&m_bot, &BotRunner::failed, &m_bot, [&session](const QString& message) {
        session.transport().stop();
        session.notices().report(QObject::tr("The match is paused, because %1.").arg(message));
    });
    QObject::connect(&m_engine, &GameEngine::statusChanged, &m_bot, [this] {
        if (m_engine.status() != GameEngine::Status::Stopped)
            return introduce();
        m_bot.rest();
        m_thinking = false;
    });
}

void SparringPartner::introduce()
{
    if (!m_engine.timeline().hasLiveOpponent() || (!m_engine.isLive() && !m_engine.isUnplayed()))
        return;
    const QString& command = m_preferences->opponentBot;
    const QString name = m_names.value(command);
    m_session.transport().nameOpponent(name.isEmpty() && !command.isEmpty() ? QObject::tr("The bot")
                                                                            : name);
}

void SparringPartner::noteEndOfRecording()
{
    const Timeline& timeline = m_engine.timeline();
    if (timeline.past() && traitsOf(timeline.setup()).isMatch && !timeline.hasLiveOpponent() &&
        timeline.last() == timeline.past()->last() + 1)
        m_session.notices().confirm(
            QObject::tr("The recording has ended, so no more attacks will come"));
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
