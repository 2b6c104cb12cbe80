#pragma once

#include "qt/coach_service.h"
#include "session/session.h"

namespace sf {
/// Lets the coach play the game on show. The game waits while the coach thinks.
class Autoplay final : public QObject, public Player {
    Q_OBJECT

public:
    Autoplay(Session& session, CoachService& coach);

    /// Hands the controls to the coach, or back to the player.
    void toggle();
    /// Presses these buttons first, from the frame on show, slowly enough to be followed.
    void perform(std::vector<Buttons> frames);

    std::optional<Buttons> buttonsFor(const Timeline& game) override;

private:
    bool lingersBefore(Buttons buttons, const GameState& state);

    Session& m_session;
    CoachService& m_coach;
    CoachTask m_task{m_coach, this};
    RecordedPlayer m_plan;
    int m_beatsWaited = 0;
    bool m_planning = false;
};
} // namespace sf
