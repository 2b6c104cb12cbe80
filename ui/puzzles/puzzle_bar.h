#pragma once

#include "input/commands.h"
#include "puzzles/trainer.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace sf {
/// Over the board during a puzzle: the goal, the verdict, the streak, and what can be done next.
class PuzzleBar : public QFrame {
    Q_OBJECT

public:
    PuzzleBar(const Trainer& trainer, const Preferences& preferences, const Commands& commands);

private:
    void refresh();

    const Trainer& m_trainer;
    const Preferences& m_preferences;
    QLabel* m_goal;
    QLabel* m_status;
    QLabel* m_place;
    QToolButton* m_again;
    QToolButton* m_next;
};
} // namespace sf
