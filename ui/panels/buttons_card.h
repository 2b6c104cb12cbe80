#pragma once

#include "panels/card.h"

namespace sf {
/// The buttons that are down on this frame, as a pad.
class ButtonsCard : public Card {
    Q_OBJECT

public:
    ButtonsCard(const View& view, QWidget* parent)
        : Card(view, tr("Buttons"), tr("The buttons held on this frame"), parent)
    {}

    int designHeight() const override { return isOn(Option::ButtonDisplay) && m_onPad ? 100 : 0; }

    void present(const GameState& state) override;

protected:
    void paintContent(QPainter& painter, const QRectF& area) const override;

private:
    Buttons m_held;
    bool m_onPad = true; ///< Whether the buttons are known, and are an NES pad's.
};
} // namespace sf
