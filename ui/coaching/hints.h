#pragma once

#include "playfield/playfield.h"
#include "qt/coach_service.h"

namespace sf {
/// Keeps the coach's advice in step with the position on show, and lets the coach play.
class Hints : public QObject {
    Q_OBJECT

public:
    /// `leaveEditor` makes the draft the game on show, or returns false.
    Hints(const Context& context, CoachService& coach, Playfield* playfield,
          std::function<bool()> leaveEditor);

    const Advice& advice() const { return m_advice; }

    /// Advice would make the game practice, so it waits until the hint is asked for.
    bool isWithheld() const { return m_withheld; }

    /// Whether a list of the advice is in view. Without one, or the hint, no search runs.
    void setListed(bool listed);
    /// Outlines a suggestion in place of the best one.
    void pointAt(std::optional<std::size_t> rank);
signals:
    void changed();

private:
    bool hintIsOn() const { return m_context.commands[Action::Hint]->isChecked(); }

    bool wouldMakePractice() const;
    void ask();
    void take(const Advice& advice);
    void toggleAutoplay();
    bool lingersBefore(Buttons buttons, const GameState& state);
    std::optional<Buttons> pilot(const GameState& state);

    Context m_context;
    CoachService& m_coach;
    Playfield* m_playfield;
    std::function<bool()> m_leaveEditor;
    Advice m_advice;
    Memory m_advisedBoard;
    std::optional<std::size_t> m_pointed;
    bool m_listed = false;
    bool m_withheld = false;
    std::vector<Buttons> m_plan;
    Frame m_planStart = 0;
    int m_beatsWaited = 0;
    bool m_planning = false;
};
} // namespace sf
