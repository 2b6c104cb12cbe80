#pragma once

#include "you/habit_card.h"

class QComboBox;

namespace sf {
class FigureTable;
class ScoreChart;

/// What the user keeps doing wrong, their results over time and their records, for each mode.
class YouPage : public QWidget {
    Q_OBJECT

public:
    YouPage(LibraryService& library, const Preferences& preferences);

    HabitCard* habits() const { return m_habits; }

    void reload();

signals:
    void playerWanted();
    void dismissed();

private:
    struct Answer {
        QList<std::pair<QString, qint64>> modes; ///< With how many games each has.
        Portrait portrait;
    };

    QWidget* makeBody();
    void present(const Answer& answer);

    LibraryService& m_library;
    bool m_isAsking = false;
    bool m_isStale = false; ///< Something changed while it was asking.
    QComboBox* m_modes;
    QLabel* m_backlog;
    HabitCard* m_habits;
    QLabel* m_chartHeading;
    ScoreChart* m_chart;
    FigureTable* m_records;
    FigureTable* m_endings;
};
} // namespace sf
