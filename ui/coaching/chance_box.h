#pragma once

#include "coaching/solutions_view.h"
#include "qt/coach_service.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QProgressBar;
class QToolButton;

namespace sf {
/// What the solver says over a pattern of queues: the chance of a perfect clear, its solutions, or
/// how often a shape can be built.
class ChanceBox : public QWidget {
    Q_OBJECT

public:
    ChanceBox(CoachService& coach, const Preferences& preferences);
    /// Forgets the answer for another board, and suggests a pattern unless the user typed one.
    void setProblem(const perfect::Problem& problem, Tetromino hold);
    void setRules(const ModernRules& rules);
    /// Gives the builds that are on show, on any thread. Empty outside the editor.
    using Builds = std::function<std::vector<perfect::Build>()>;
    void setBuilds(const Builds& builds);

    SolutionsView* solutions() const { return m_solutions; }

private:
    perfect::Terms terms() const;
    void begin();
    void findChance();
    void findSolutions();
    void findCover();
    void finish(const QString& result, bool isProblem = false);
    void show(const perfect::Chance& chance);
    void show(const std::shared_ptr<const SolutionSet>& set);

    CoachTask m_task;
    perfect::Problem m_problem;
    QLineEdit* m_pattern;
    ModernRules m_rules;
    Builds m_builds;
    QCheckBox* m_hold;
    QCheckBox* m_softDrops;
    QCheckBox* m_halfTurns;
    QComboBox* m_save;
    QToolButton* m_build;
    QToolButton* m_cancel;
    QProgressBar* m_progress;
    QLabel* m_result;
    QPlainTextEdit* m_failures;
    SolutionsView* m_solutions;
};
} // namespace sf
