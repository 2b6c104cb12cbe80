#pragma once

#include "coaching/game_review.h"
#include "input/commands.h"
#include "lessons/diagram_view.h"

#include <QDeadlineTimer>

class QLabel;
class QProgressBar;
class QPushButton;

namespace sf {
class ChartView;
class FigureTable;
class SurroundingsView;

/// The first page of a review: what decided the game, its figures, and its costliest moments.
class ReportPage : public QWidget {
    Q_OBJECT

public:
    ReportPage(Session& session, Preferences& preferences, const Commands& commands,
               const CoachService& coach, GameReview& review);

signals:
    void practiceWanted();

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct MomentCard {
        QPushButton* frame;
        QLabel* title;
        SurroundingsView* surroundings;
        DiagramView* played;
        DiagramView* best;
        DiagramView* opponent;
        QLabel* headline;
        QLabel* cost;
    };

    QWidget* makeHeader();
    MomentCard makeCard(const Preferences& preferences, std::size_t rank);
    QLayout* makeButtons(Preferences& preferences, const Commands& commands);
    void refresh();
    void fitGraphs();
    static void fill(const MomentCard& card, const Report::Card& moment, std::size_t rank);

    Session& m_session;
    const CoachService& m_coach;
    GameReview& m_review;
    Report m_report;
    QLabel* m_result;
    QLabel* m_details;
    QLabel* m_summary;
    QLabel* m_ending;
    QLabel* m_note;
    QProgressBar* m_progress;
    FigureTable* m_figures;
    QWidget* m_graphs = new QWidget;
    std::array<ChartView*, 2> m_charts{};
    QWidget* m_moments = new QWidget;
    QWidget* m_visit = nullptr;
    QWidget* m_practise = nullptr;
    QWidget* m_hand = nullptr;
    std::vector<MomentCard> m_cards;
    QDeadlineTimer m_nextSketch; ///< When an unfinished report may be drawn again.
};
} // namespace sf
