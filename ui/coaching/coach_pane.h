#pragma once

#include "coaching/game_review.h"
#include "coaching/hints.h"
#include "docks/pane.h"
#include "input/commands.h"

class QLabel;
class QToolButton;
class QTreeWidget;

namespace sf {
/// The five best placements for the position on show.
class CoachPane : public Pane {
    Q_OBJECT

public:
    CoachPane(Session& session, Preferences& preferences, const Commands& commands,
              const CoachService& coach, Hints& hints, const GameReview& review);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    QLayout* makeHeader(Preferences& preferences, const CoachService& coach);
    QWidget* makeOffer() const;
    void listSuggestions();
    void showPlan();

    const Commands& m_commands;
    Hints& m_hints;
    const GameReview& m_review;
    QTreeWidget* m_suggestions;
    QLabel* m_plan;
    QWidget* m_offer; ///< In the suggestions' place while they are withheld.
    QToolButton* m_hand = nullptr;
};
} // namespace sf
