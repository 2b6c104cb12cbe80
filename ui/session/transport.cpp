#include "session/transport.h"

#include "session/session.h"

#include <cmath>

namespace sf {
using Status = GameEngine::Status;

Transport::Transport(Session& session, GameEngine& engine) : m_session(session), m_engine(engine)
{
    connect(&m_engine, &GameEngine::aboutToPlay, this, [this] { m_hasPlayed = true; });
    connect(&session, &Session::replaced, this, [this] { m_hasPlayed = false; });
}

void Transport::setSpeed(double speed)
{
    m_speed = speed;
    if (m_engine.status() == Status::Replaying)
        m_engine.replay(std::copysign(speed, m_engine.replaySpeed()));
    emit speedChanged();
}

void Transport::changeSpeed(int steps)
{
    const auto index = std::ranges::lower_bound(speeds, m_speed) - speeds.begin() + steps;
    setSpeed(speeds[std::clamp<std::ptrdiff_t>(index, 0, speeds.size() - 1)]);
}

void Transport::start()
{
    const Mode mode = m_session.mode();
    if (m_engine.hasStandIn() || mode == Mode::Edit) {
        takeOver();
        return;
    }
    const bool countingDown = m_engine.status() == Status::Countdown;
    // A race against the clock always begins with a countdown.
    const bool needsNoCountdown = m_engine.isUnplayed() ? !traitsOf(m_engine.game().setup()).timed
                                                        : m_engine.atEnd() && mode == Mode::Play;
    if (m_engine.status() != Status::Stopped && !countingDown)
        m_engine.stop();
    else if (m_engine.state().ended())
        m_session.playAgain();
    else if (countingDown || needsNoCountdown)
        m_engine.play();
    else
        takeOver();
}

void Transport::pause()
{
    if (m_engine.status() != Status::Stopped)
        m_engine.stop();
    else if (m_engine.atEnd() && m_hasPlayed)
        m_engine.play();
}

void Transport::takeOver(Opposition opposition)
{
    m_engine.setTakeOver({m_engine.takeOver().player, opposition});
    if (m_session.mode() != Mode::Edit || m_session.playDraft())
        m_engine.playAfterCountdown();
}

void Transport::toggleReplay(int direction)
{
    if (m_engine.isLive() ||
        (m_engine.status() == Status::Replaying && m_engine.replaySpeed() * direction > 0)) {
        m_engine.stop();
        return;
    }
    if (direction > 0 && m_engine.atEnd())
        m_engine.seek(m_engine.timeline().first());
    m_engine.replay(direction * m_speed);
}

void Transport::setRewinding(bool rewinding)
{
    constexpr double rewindSpeed = -2;
    if (rewinding)
        m_engine.replay(rewindSpeed);
    else if (m_engine.status() == Status::Replaying)
        m_engine.stop();
}
} // namespace sf
