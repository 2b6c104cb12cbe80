#pragma once

#include "board/board_source.h"
#include "qt/bot_runner.h"
#include "qt/coach_service.h"
#include "session/session.h"
#include "settings/preferences.h"

namespace sf {
/// Keeps the coach's advice in step with the position on show.
class Hints : public QObject {
    Q_OBJECT

public:
    Hints(Session& session, CoachService& coach, BoardSource& board,
          const Preferences& preferences);

    /// Whether the best placement is outlined even without a list in view.
    bool isOn() const { return m_on; }

    void setOn(bool on);

    const Advice& advice() const { return m_advice; }

    /// What the player's chosen bot would do, as a sentence. Empty if there is none.
    const QString& secondOpinion() const { return m_secondOpinion; }

    /// The suggestion that is outlined, if there is any.
    const Suggestion* shown() const;

    /// True while advice is wanted for a list but not given, because it would take the game off
    /// the high scores. Turning the hint on gives it.
    bool isWithheld() const { return m_withheld; }

    /// Whether a list of the advice is in view. Without one, or the hint, no search runs.
    void setListed(bool listed);
    /// Outlines a suggestion in place of the best one.
    void pointAt(std::optional<std::size_t> rank);

signals:
    void changed();
    /// Another suggestion may be outlined.
    void pointed();

private:
    void refresh();
    void take(const Advice& advice);

    Session& m_session;
    CoachTask m_task;
    BoardSource& m_board;
    const Preferences& m_preferences;
    BotRunner m_bot;
    QString m_secondOpinion;
    Advice m_advice;
    Memory m_advisedBoard;
    std::optional<std::size_t> m_pointed;
    bool m_on = false;
    bool m_listed = false;
    bool m_withheld = false;
    bool m_showsLine = false;
};
} // namespace sf
