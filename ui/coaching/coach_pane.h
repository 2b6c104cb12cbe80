#pragma once

#include "coach/game_review.h"
#include "coach/hints.h"
#include "debugger/pane.h"

class QLabel;
class QProgressBar;
class QToolButton;
class QTreeWidget;

namespace sf {
/// The five best placements for the position on show, and the review of the whole game.
class CoachPane : public Pane {
    Q_OBJECT

public:
    CoachPane(const Context& context, Hints& hints, GameReview& review);

protected:
    void frameChanged() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    QLayout* makeHeader();
    QWidget* makeOffer() const;
    QWidget* makeReviewBox();
    void listSuggestions();
    void listMistakes();

    Hints& m_hints;
    GameReview& m_review;
    QTreeWidget* m_suggestions;
    QWidget* m_offer; ///< In the suggestions' place while they are withheld.
    QTreeWidget* m_mistakes;
    QLabel* m_summary;
    QLabel* m_verdict;
    QProgressBar* m_progress;
    QToolButton* m_start;
    QToolButton* m_cancel;
    QWidget* m_reviewBox;
};
} // namespace sf
