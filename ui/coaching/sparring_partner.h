#pragma once

#include "coach/modern/paced_play.h"
#include "qt/coach_service.h"
#include "session/session.h"

namespace sf {
/// The coach as the opponent in a match. It thinks on another thread while the game runs on.
class SparringPartner final : public Player {
public:
    SparringPartner(Session& session, CoachService& coach);

    void sitDown() override;
    std::optional<Buttons> buttonsFor(const Timeline& game) override;

private:
    CoachTask m_task;
    PacedPlay m_hands;
    bool m_thinking = false;
};
} // namespace sf
