#pragma once

#include "history/history_slider.h"
#include "session/play_controller.h"

#include <QFrame>

class QToolButton;

namespace sf {
/// The history slider with its transport buttons and the place in the game.
class HistoryBar : public QFrame {
    Q_OBJECT

public:
    HistoryBar(const Context& context, PlayController& play, QWidget* parent = nullptr);

    HistorySlider* slider() const { return m_slider; }

private:
    QToolButton* makeSpeedButton(PlayController& play);
    void refresh();
    void updateIcons();

    Context m_context;
    HistorySlider* m_slider;
    QLabel* m_place;
};
} // namespace sf
