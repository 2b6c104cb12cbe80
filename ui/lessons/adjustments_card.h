#pragma once

#include "lessons/diagram_view.h"
#include "qt/coach_service.h"

#include <QFrame>

class QLabel;

namespace sf {
/// Seven small boards: where the coach would have put the piece for each next piece.
class AdjustmentsCard : public QFrame {
    Q_OBJECT

public:
    AdjustmentsCard(const Preferences& preferences, CoachService& coach);
    void setState(const GameState& state);

private:
    void showBoards(const QString& heading, bool areShown);

    CoachTask m_task;
    QLabel* m_heading;
    std::array<DiagramView*, tetrominoCount> m_boards{};
};
} // namespace sf
