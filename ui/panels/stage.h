#pragma once

#include "panels/card.h"
#include "playfield/message_card.h"
#include "playfield/playfield.h"

namespace sf {
/// The board, as tall as there is room for, between two columns of panels.
class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(const Context& context, QWidget* parent = nullptr);

    Playfield* playfield() const { return m_playfield; }

    MessageCard* message() const { return m_message; }

    QSize minimumSizeHint() const override { return {400, 330}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    using Column = std::vector<Card*>;

    GameState draftState() const;
    void present();
    void arrange();
    void placeMessage();

    Context m_context;
    Playfield* m_playfield;
    Column m_left;
    Column m_right;
    MessageCard* m_message;
    int m_designHeights = 0;
};
} // namespace sf
