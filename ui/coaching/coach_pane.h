#pragma once

#include "coaching/game_review.h"
#include "coaching/hints.h"
#include "docks/pane.h"
#include "input/commands.h"

class QLabel;
class QProgressBar;
class QToolButton;
class QTreeWidget;

namespace sf {
/// The five best placements for the position on show, and the review of the whole game.
class CoachPane : public Pane {
    Q_OBJECT

public:
    CoachPane(Session& session, Preferences& preferences, const Commands& commands,
              const CoachService& coach, Hints& hints, GameReview& review);

protected:
    void frameChanged() override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    QLayout* makeHeader(Preferences& preferences, const CoachService& coach);
    QWidget* makeOffer() const;
    QWidget* makeReviewBox();
    void listSuggestions();
    void showPlan();
    void listMistakes();
    void showSummary();

    const Commands& m_commands;
    Hints& m_hints;
    GameReview& m_review;
    QTreeWidget* m_suggestions;
    QLabel* m_plan;
    QWidget* m_offer; ///< In the suggestions' place while they are withheld.
    QTreeWidget* m_mistakes;
    QLabel* m_summary;
    QLabel* m_verdict;
    QProgressBar* m_progress;
    QToolButton* m_hand = nullptr;
    QToolButton* m_start;
    QToolButton* m_cancel;
    QToolButton* m_showSlip;
    QWidget* m_reviewBox;
};
} // namespace sf
