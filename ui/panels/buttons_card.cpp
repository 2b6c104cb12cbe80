#include "panels/buttons_card.h"

namespace sf {
namespace {
struct Lamp {
    Button button;
    QRectF box;
    double radius;
};

constexpr std::array<Lamp, 6> lamps{{{Button::Up, {40, 33, 17, 17}, 3},
                                     {Button::Left, {22, 51, 17, 17}, 3},
                                     {Button::Right, {58, 51, 17, 17}, 3},
                                     {Button::Down, {40, 69, 17, 17}, 3},
                                     {Button::B, {105, 48, 23, 23}, 12},
                                     {Button::A, {137, 48, 23, 23}, 12}}};
} // namespace

void ButtonsCard::present(const GameState& state)
{
    m_onPad = state.sight == Sight::Played && !traitsOf(state.setup).buttons.has(Button::Hold);
    const Buttons before = std::exchange(m_held, state.held);
    for (const Lamp& lamp : lamps)
        if (before.has(lamp.button) != m_held.has(lamp.button))
            updateArea(lamp.box);
}

void ButtonsCard::paintContent(QPainter& painter, const QRectF& area) const
{
    painter.setPen(Qt::NoPen);
    for (const Lamp& lamp : lamps)
        if (area.intersects(lamp.box)) {
            painter.setBrush(m_held.has(lamp.button) ? theme().accent : theme().faint);
            painter.drawRoundedRect(lamp.box, lamp.radius, lamp.radius);
        }
}
} // namespace sf
