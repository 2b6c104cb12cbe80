#pragma once

#include "coach/modern/paced_play.h"
#include "qt/coach_service.h"
#include "qt/game_engine.h"

namespace sf {
/// Plays the opponent of a match. The coach thinks on another thread while the game runs on.
class SparringPartner : public QObject {
    Q_OBJECT

public:
    SparringPartner(GameEngine& engine, CoachService& coach);

private:
    RivalMove moveAfter(const GameState& state);

    CoachService& m_coach;
    RivalHands m_hands;
    std::optional<Frame> m_expected; ///< The frame that follows on from the last one played.
    bool m_thinking = false;
};
} // namespace sf
