#pragma once

#include "coaching/game_review.h"
#include "input/commands.h"
#include "settings/preferences.h"

#include <QAbstractButton>
#include <QDeadlineTimer>

class QLabel;
class QProgressBar;

namespace sf {
class ChartView;
class FigureTable;
class FinesseView;
class MomentCard;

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

    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeHeader();

    QLayout* makeButtons(Preferences& preferences, const Commands& commands);
    void refresh();
    void fitGraphs();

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
    QAbstractButton* m_practise = nullptr;
    QWidget* m_hand = nullptr;
    QWidget* m_match = nullptr;
    QWidget* m_lastSeconds = nullptr;
    FinesseView* m_finesse;
    std::vector<MomentCard*> m_cards;
    QDeadlineTimer m_nextSketch; ///< When an unfinished report may be drawn again.
};
} // namespace sf
