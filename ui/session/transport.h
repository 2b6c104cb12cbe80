#pragma once

#include "session/session.h"

namespace sf {
/// What the keys that start, pause and play back mean, given what the session is doing.
class Transport : public QObject {
    Q_OBJECT

public:
    static constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

    explicit Transport(Session& session);

    double speed() const { return m_speed; }

    void setSpeed(double speed);
    void changeSpeed(int steps);

    /// The Start key: plays, pauses, or after the end plays again.
    void start();
    void pause();
    /// Gives the player the controls on the frame or draft on show, after a countdown.
    void takeOver();
    /// `direction` is 1 for forwards and -1 for backwards.
    void toggleReplay(int direction);
    void setRewinding(bool rewinding);

signals:
    void speedChanged();

private:
    Session& m_session;
    GameEngine& m_engine;
    double m_speed = 1;
    bool m_hasPlayed = false; ///< The pause key resumes only a game that was paused.
};
} // namespace sf
