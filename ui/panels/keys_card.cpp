#include "panels/keys_card.h"

namespace sf {
namespace {
constexpr int keyRowHeight = 26;
}

KeysCard::KeysCard(const View& view, QWidget* parent)
    : Card(view, tr("Keys"), tr("Game > Keys and pads changes them"), parent)
{
    connect(&view.preferences, &Preferences::changed, this, &KeysCard::listKeys);
    listKeys();
}

int KeysCard::designHeight() const
{
    return preferences().has(Option::Simple) && activity() != BoardSource::Activity::Drafting
               ? titleHeight + static_cast<int>(m_keys.size()) * keyRowHeight + 8
               : 0;
}

void KeysCard::present(const GameState& state)
{
    if (std::exchange(m_setup, state.setup).rules != state.setup.rules)
        listKeys();
}

void KeysCard::listKeys()
{
    m_keys = keysToPlay(preferences()->bindings, traitsOf(m_setup));
    update();
}

void KeysCard::paintContent(QPainter& painter, const QRectF& /*area*/) const
{
    QRectF box(padding, titleHeight, designWidth - 2 * padding, keyRowHeight);
    for (const auto& [action, key] : m_keys) {
        painter.setPen(theme().muted);
        paintText(painter, box, Qt::AlignLeft, action, 13);
        painter.setPen(theme().text);
        paintText(painter, box, Qt::AlignRight, key, key.size() > 13 ? 10 : 13, QFont::DemiBold);
        box.translate(0, keyRowHeight);
    }
}
} // namespace sf
