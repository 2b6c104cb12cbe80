#pragma once

#include "session/context.h"

namespace sf {
/// The commands that start, pause and move through a game.
class PlayController : public QObject {
    Q_OBJECT

public:
    static constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

    /// `leaveEditor` makes the draft the game on show, or returns false.
    PlayController(const Context& context, std::function<bool()> leaveEditor, QObject* parent);

    double speed() const { return m_speed; }

    void setSpeed(double speed);
signals:
    void speedChanged();
    /// The user wants another game like the one that is open.
    void anotherGameWanted();

private:
    void connectSeeking();
    void start();
    void pause();
    void takeOver();
    void toggleReplay(int direction);
    void rewind(bool held);
    void changeSpeed(int steps);
    void updateCommands();

    Context m_context;
    std::function<bool()> m_leaveEditor;
    double m_speed = 1;
    bool m_hasPlayed = false; ///< Only then is there a pause for the pause key to end.
};
} // namespace sf
