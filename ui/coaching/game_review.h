#pragma once

#include "history/history_slider.h"
#include "playfield/playfield.h"
#include "qt/coach_service.h"

namespace sf {
/// The coach's review of a branch: starts it, marks its mistakes, and goes to them.
class GameReview : public QObject {
    Q_OBJECT

public:
    GameReview(const Context& context, CoachService& coach, Playfield* playfield,
               HistorySlider* slider);

    bool isRunning() const { return m_running; }

    const std::optional<Review>& review() const { return m_review; }

    /// The verdict on the piece that is on show, if it has been reviewed.
    const Verdict* current() const;
    void start();
    void cancel();
    /// Shows a piece as it spawns, going back to the reviewed branch if need be.
    void visit(const Verdict& verdict);
signals:
    void changed();
    void progressed(int done, int total);

private:
    void followGame();
    void outlineCurrent();
    void visitMistake(int direction);
    void retry();

    Context m_context;
    CoachService& m_coach;
    Playfield* m_playfield;
    HistorySlider* m_slider;
    std::optional<Review> m_review;
    std::optional<Timeline> m_reviewed;
    Frame m_validUntil = 0; ///< Up to here, the current branch is what was reviewed.
    bool m_running = false;
};
} // namespace sf
