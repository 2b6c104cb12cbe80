#pragma once

#include "lessons/diagram_view.h"
#include "review/report.h"

#include <QPushButton>

class QLabel;

namespace sf {
class SurroundingsView;

/// One moment of a report, small: what was in view, the boards, and a sentence. A click opens it.
class MomentCard : public QPushButton {
    Q_OBJECT

public:
    explicit MomentCard(const Preferences& preferences);
    void setMoment(const QString& title, const Lesson& lesson);

private:
    QLabel* m_title;
    SurroundingsView* m_surroundings;
    DiagramView* m_played;
    DiagramView* m_best;
    DiagramView* m_opponent;
    QLabel* m_headline;
    QLabel* m_cost;
};
} // namespace sf
