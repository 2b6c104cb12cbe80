#pragma once

#include "board/board_source.h"
#include "coach/perfect/known_clears.h"
#include "docks/pane.h"
#include "qt/coach_service.h"
#include "training/exercise.h"

class QLabel;
class QSpinBox;
class QTabWidget;
class QToolButton;
class QTreeWidget;

namespace sf {
class ChanceBox;

/// The perfect clears that the known pieces allow, stepped through on the board.
class ClearsPane : public Pane {
    Q_OBJECT

public:
    ClearsPane(Session& session, const Preferences& preferences, CoachService& coach,
               BoardSource& board);

signals:
    void drillWanted(const sf::PuzzleSet& set);

protected:
    void frameChanged() override;
    void hideEvent(QHideEvent* event) override;

private:
    /// All that the answer depends on.
    struct Subject {
        Memory board;
        Tetromino hold = Tetromino::None;
        bool mayHold = true;
        std::vector<Tetromino> pieces;
        ModernRules rules;
        bool operator==(const Subject&) const = default;
    };

    std::optional<Subject> subjectOnShow() const;
    void connectSolutions();
    void offerBuilds();
    void search(std::optional<int> height);
    void take(const perfect::Clears& clears);
    void showSteps(int steps);
    void giveUp(const QString& status);

    CoachTask m_task;
    BoardSource& m_board;
    std::optional<Subject> m_subject;
    perfect::Clears m_clears;
    int m_steps = 0;
    QLabel* m_status;
    QToolButton* m_anyway;
    QToolButton* m_stop;
    QTabWidget* m_body;
    QSpinBox* m_height;
    QTreeWidget* m_ways;
    QLabel* m_step;
    ChanceBox* m_chance;
};
} // namespace sf
