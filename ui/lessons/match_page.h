#pragma once

#include "coaching/game_review.h"
#include "input/commands.h"
#include "settings/preferences.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;
class QVBoxLayout;

namespace sf {
class ChartView;
class FigureTable;
class MomentCard;

/// The report of a whole match: why it went as it did, each round, both players' figures, a lesson.
class MatchPage : public QWidget {
    Q_OBJECT

public:
    MatchPage(const Preferences& preferences, const Commands& commands, GameReview& review);

signals:
    void practiceWanted();

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    struct RoundRow {
        QPushButton* frame;
        QLabel* number;
        QLabel* brief;
        ChartView* chart;
    };

    QWidget* makeHeader();
    QWidget* makeRounds();
    RoundRow makeRow(std::size_t index);
    void openLesson();
    void refresh();

    const Preferences& m_preferences;
    GameReview& m_review;
    MatchReport m_report;
    QLabel* m_result;
    QLabel* m_details;
    QLabel* m_summary;
    QLabel* m_waiting;
    QVBoxLayout* m_list = nullptr;
    std::vector<RoundRow> m_rows;
    FigureTable* m_figures;
    MomentCard* m_lesson;
    QToolButton* m_survive;
};
} // namespace sf
