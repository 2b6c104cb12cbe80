#pragma once

#include "board/board_source.h"
#include "input/commands.h"
#include "qt/coach_service.h"
#include "session/session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;
class QToolButton;

namespace sf {
/// Makes the editor's position a puzzle: gives it a goal and an answer.
class PuzzlePane : public QWidget {
    Q_OBJECT

public:
    PuzzlePane(Session& session, CoachService& coach, const Commands& commands, BoardSource& board);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

    void hideEvent(QHideEvent* event) override;

private:
    void applyGoal();
    void findAnswer();
    void setAnswer(const std::vector<PlannedPiece>& answer);
    void refresh();

    Session& m_session;
    CoachTask m_task;
    BoardSource& m_board;
    QLineEdit* m_title;
    QComboBox* m_aim;
    QSpinBox* m_lines;
    QSpinBox* m_pieces;
    QLabel* m_note;
    QToolButton* m_find;
    QToolButton* m_forget;
    Gesture m_typing = Gesture::None;
    bool m_refreshing = false;
};
} // namespace sf
