#pragma once

#include "input/key_list.h"
#include "panels/card.h"

namespace sf {
/// The keys that play the game, which the simple view keeps in sight.
class KeysCard : public Card {
    Q_OBJECT

public:
    KeysCard(const View& view, QWidget* parent);

    int designHeight() const override;
    void present(const GameState& state) override;

protected:
    void paintContent(QPainter& painter, const QRectF& area) const override;

private:
    void listKeys();

    Setup m_setup;
    KeyList m_keys;
};
} // namespace sf
