#include "panels/value_card.h"

#include "theme/texts.h"

namespace sf {
namespace {
constexpr QRectF valueBox(Card::padding - 4, 28, Card::designWidth - 2 * Card::padding + 4, 40);
}

void ValueCard::present(const GameState& state)
{
    if (std::exchange(m_value, m_read(state)) == m_read(state))
        return;
    setAccessibleDescription(formatCount(m_value));
    updateArea(valueBox);
}

void ValueCard::paintContent(QPainter& painter, const QRectF& /*area*/) const
{
    const QString text = formatCount(m_value);
    painter.setPen(theme().text);
    paintText(painter, valueBox, Qt::AlignRight, text,
              std::min(28, 250 / static_cast<int>(text.size())), QFont::Bold);
}
} // namespace sf
