#pragma once

#include "coach/perfect/solver.h"
#include "qt/coach_service.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QProgressBar;
class QToolButton;

namespace sf {
/// The chance of a perfect clear over a pattern of queues, and the queues that fail.
class ChanceBox : public QWidget {
    Q_OBJECT

public:
    explicit ChanceBox(CoachService& coach);
    /// Forgets the answer for another board, and suggests a pattern unless the user typed one.
    void setProblem(const perfect::Problem& problem, Tetromino hold);

private:
    void start();
    void finish(const QString& result, bool isProblem = false);
    void show(const perfect::Chance& chance);

    CoachTask m_task;
    perfect::Problem m_problem;
    QLineEdit* m_pattern;
    QToolButton* m_start;
    QToolButton* m_cancel;
    QProgressBar* m_progress;
    QLabel* m_result;
    QPlainTextEdit* m_failures;
};
} // namespace sf
