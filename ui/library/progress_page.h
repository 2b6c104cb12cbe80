#pragma once

#include "library/trend_chart.h"
#include "qt/library_service.h"
#include "review/across_games.h"

class QComboBox;
class QGridLayout;
class QLabel;
class QProgressBar;
class QToolButton;

namespace sf {
/// For one mode and start level: how the results are moving, and which mistakes cost most.
class ProgressPage : public QWidget {
    Q_OBJECT

public:
    /// The mistakes are those of so many of the latest reviewed games.
    static constexpr int recentGames = 20;

    ProgressPage(LibraryService& library, const Preferences& preferences);

    /// Newest first.
    void setGames(std::vector<LibraryEntry> entries);
    void setBacklog(int games);

signals:
    void playerWanted();
    void drillWanted(const QString& kind, const QList<qint64>& games);

private:
    struct MistakeRow {
        QLabel* name;
        QProgressBar* bar;
        QLabel* figures;
        QToolButton* drill;
    };

    QWidget* makeMistakes();
    void showTrack();
    void showMistakes(const std::vector<MistakeCost>& costs, const QList<qint64>& games);

    LibraryService& m_library;
    std::vector<LibraryEntry> m_entries;
    std::vector<Track> m_tracks;
    QComboBox* m_choice;
    QLabel* m_backlog;
    QLabel* m_empty;
    QGridLayout* m_grid;
    std::vector<TrendChart*> m_charts;
    QLabel* m_heading;
    QLabel* m_pattern;
    std::vector<MistakeRow> m_rows;
    QWidget* m_mistakes;
    std::vector<MistakeCost> m_costs;
    QList<qint64> m_costedGames;
    int m_requests = 0; ///< So that only the answer to the latest is shown.
};
} // namespace sf
