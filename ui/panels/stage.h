#pragma once

#include "panels/card.h"
#include "panels/garbage_bar.h"
#include "panels/rival_panel.h"
#include "playfield/message_card.h"
#include "playfield/playfield.h"

namespace sf {
/// The board, as tall as there is room for, between two columns of panels.
class Stage : public QWidget {
    Q_OBJECT

public:
    /// Takes `message` and `rival` as children, and keeps one over the board and one beside it.
    Stage(const View& view, MessageCard* message, RivalPanel* rival);

    Playfield* playfield() const { return m_playfield; }

    QSize minimumSizeHint() const override { return {300, 280}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void present();
    void arrange();
    void placeMessage();

    View m_view;
    Playfield* m_playfield;
    GarbageBar* m_garbage;
    CardColumn m_left;
    CardColumn m_right;
    MessageCard* m_message;
    RivalPanel* m_rival;
    std::vector<int> m_designHeights;
};
} // namespace sf
