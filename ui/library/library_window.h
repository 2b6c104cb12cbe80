#pragma once

#include "library/library_model.h"
#include "library/score_chart.h"
#include "qt/library_service.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QTableView;
class QTreeWidget;

namespace sf {
/// Lists, sorts, filters, opens and deletes stored games, beside a mode's high scores.
class LibraryWindow : public QDialog {
    Q_OBJECT

public:
    LibraryWindow(LibraryService& library, const Preferences& preferences,
                  QWidget* parent = nullptr);
    void reload();
signals:
    void loaded();
    void openWanted(qint64 id);

private:
    void setUpTable();
    void fill(std::vector<LibraryEntry> entries);
    void applyFilter();
    void showHighScores();
    QList<qint64> selectedIds() const;
    void deleteSelected();

    LibraryService& m_library;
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
