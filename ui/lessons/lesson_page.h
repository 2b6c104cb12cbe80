#pragma once

#include "board/place_chooser.h"
#include "coaching/game_review.h"
#include "input/commands.h"
#include "lessons/diagram_view.h"

#include <QTimer>

class QLabel;

namespace sf {
class AdjustmentsCard;
class FigureTable;
class MistakeList;
class SurroundingsView;

/// One piece of a reviewed game: the player's board beside the better one, and what differs.
class LessonPage : public QWidget {
    Q_OBJECT

public:
    LessonPage(Session& session, const Preferences& preferences, const Commands& commands,
               CoachService& coach, GameReview& review);

    PlaceChooser& chooser() { return m_chooser; }

    /// The verdict, the boards and the table, without the buttons.
    QImage picture() const;

protected:
    void showEvent(QShowEvent* /*event*/) override { follow(); }

    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeButtons(const Commands& commands);
    void connectTries();
    void follow();
    void present(const Verdict& verdict);
    void showPieces(int pieces);
    void judge(const Placement& place);
    int longestLine() const;

    Session& m_session;
    GameReview& m_review;
    CoachTask m_task;
    PlaceChooser m_chooser;
    QTimer m_player;
    GameState m_state;
    std::optional<Verdict> m_verdict;
    Lesson m_lesson;
    bool m_isTry = false; ///< The left board has a place that the user is trying out.
    int m_pieces = 1;
    MistakeList* m_list;
    QWidget* m_sheet;
    QLabel* m_title;
    QLabel* m_headline;
    QLabel* m_explanation;
    DiagramView* m_played;
    DiagramView* m_best;
    std::array<SurroundingsView*, 2> m_surroundings;
    DiagramView* m_opponent;
    FigureTable* m_facts;
    AdjustmentsCard* m_adjustments;
    QLabel* m_note;
};
} // namespace sf
