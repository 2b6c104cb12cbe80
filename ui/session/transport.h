#pragma once

#include "qt/game_engine.h"

namespace sf {
class Session;

/// Moves through the open game: plays, pauses, seeks and plays back. Outside this folder, it is the
/// only way to do so.
class Transport : public QObject {
    Q_OBJECT

public:
    static constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

    Transport(Session& session, GameEngine& engine);

    void stop() { m_engine.stop(); }

    void seek(Frame frame) { m_engine.seek(frame); }

    void seekPiece(int direction)
    {
        direction > 0 ? m_engine.seekNextPiece() : m_engine.seekPreviousPiece();
    }

    void takeBack() { m_engine.takeBack(); }

    /// Plays on at once from the frame on show.
    void play() { m_engine.play(); }

    void play(Player& standIn) { m_engine.play(standIn); }

    void setOpponent(Player& opponent) { m_engine.setOpponent(opponent); }

    void nameOpponent(const QString& name) { m_engine.nameOpponent(name); }

    void setHeldButtons(Buttons held) { m_engine.setHeldButtons(held); }

    void setBreakpoint(GameEngine::Breakpoint breakpoint)
    {
        m_engine.setBreakpoint(std::move(breakpoint));
    }

    double speed() const { return m_speed; }

    void setSpeed(double speed);
    void changeSpeed(int steps);

    /// The Start key: plays, pauses, or after the end plays again.
    void start();
    void pause();
    /// Gives the player the controls on the frame or draft on show, after a countdown.
    /// In an imported match, `opposition` says who attacks from then on.
    void takeOver(Opposition opposition = Opposition::Recorded);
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
