#pragma once

#include "puzzles/puzzle_sets.h"
#include "settings/preferences.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace sf {
/// Lists all puzzles by theme, with how the player stands, and picks where to start.
class PuzzleChooser : public QDialog {
    Q_OBJECT

public:
    /// The first of `sets` is today's, and may be empty.
    PuzzleChooser(std::vector<PuzzleSet> sets, const Preferences& preferences, QWidget* parent);

    /// A set, and the place in it: for a whole theme, its first puzzle that is not solved.
    std::pair<PuzzleSet, std::size_t> chosen() const;

private:
    void list(const PuzzleSet& set, bool isToday);
    void showChosen();

    std::vector<PuzzleSet> m_sets;
    const Preferences& m_preferences;
    QTreeWidget* m_list;
    QLabel* m_picture;
    QLabel* m_goal;
    QPushButton* m_start;
};
} // namespace sf
