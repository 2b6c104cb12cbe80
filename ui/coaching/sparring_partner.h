#pragma once

#include "coach/modern/paced_play.h"
#include "qt/bot_runner.h"
#include "qt/coach_service.h"
#include "session/session.h"
#include "settings/preferences.h"

namespace sf {
/// The opponent in a match: the coach, or the bot that the player has chosen. Either thinks on
/// another thread while the game runs on.
class SparringPartner final : public Player {
public:
    SparringPartner(Session& session, CoachService& coach, const Preferences& preferences);

    void sitDown() override;
    std::optional<Buttons> buttonsFor(const Timeline& game) override;

private:
    void take(const std::optional<Placement>& move);
    /// Gives the match that is being played the name of whoever has the other board.
    void introduce();
    void noteEndOfRecording();

    Session& m_session;
    const GameEngine& m_engine;
    const Preferences& m_preferences;
    CoachTask m_task;
    BotRunner m_bot;
    QHash<QString, QString> m_names; ///< By command, as the bots have given them.
    GameState m_asked;
    PacedPlay m_hands;
    bool m_thinking = false;
};
} // namespace sf
