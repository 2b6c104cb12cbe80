#pragma once

#include "qt/coach_service.h"
#include "session/session.h"

namespace sf {
/// Lets the coach play the game on show. The game waits while the coach thinks.
class Autoplay : public QObject {
    Q_OBJECT

public:
    Autoplay(Session& session, CoachService& coach);

    /// Hands the controls to the coach, or back to the player.
    void toggle();
    /// Presses these buttons first, from the frame on show, slowly enough to be followed.
    void perform(std::vector<Buttons> frames);

private:
    bool lingersBefore(Buttons buttons, const GameState& state);
    std::optional<Buttons> pilot(const GameState& state);

    Session& m_session;
    CoachService& m_coach;
    std::vector<Buttons> m_plan;
    Frame m_planStart = 0;
    int m_beatsWaited = 0;
    bool m_planning = false;
};
} // namespace sf
