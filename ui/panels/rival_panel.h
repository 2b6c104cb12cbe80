#pragma once

#include "board/rival_board.h"
#include "panels/card.h"
#include "panels/garbage_bar.h"
#include "playfield/playfield.h"

class QLabel;

namespace sf {
/// The opponent's board with its hold, queue and streaks, and the name and attack below it.
class RivalPanel : public QWidget {
    Q_OBJECT

public:
    RivalPanel(const RivalBoard& board, const Preferences& preferences);

    const RivalBoard& board() const { return m_board; }

    /// Empty while there is no opponent.
    QSize sizeWithin(QSize room) const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void present();
    void showCaption();

    const RivalBoard& m_board;
    Playfield* m_playfield;
    GarbageBar* m_garbage;
    QLabel* m_caption;
    CardColumn m_cards;
};
} // namespace sf
