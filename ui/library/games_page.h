#pragma once

#include "library/library_model.h"
#include "library/score_chart.h"

class QComboBox;
class QLabel;
class QTableView;
class QTreeWidget;

namespace sf {
/// Lists, sorts and filters stored games, beside a mode's high scores.
class GamesPage : public QWidget {
    Q_OBJECT

public:
    explicit GamesPage(const Preferences& preferences);

    void setGames(std::span<const LibraryEntry> entries);
    std::vector<ListedEntry> selected() const;

signals:
    void activated(qint64 id);

private:
    void setUpTable();
    void applyFilter();
    void showHighScores();

    LibraryModel* m_model;
    QTableView* m_table;
    QComboBox* m_mode;
    QComboBox* m_kind;
    QLabel* m_count;
    QLabel* m_heading;
    QTreeWidget* m_scores;
    ScoreChart* m_chart;
};
} // namespace sf
