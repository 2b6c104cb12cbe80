#pragma once

#include "panels/card.h"

namespace sf {
/// The back-to-back chain, the combo and, in a match, the garbage that is waiting.
class StreakCard : public Card {
    Q_OBJECT

public:
    StreakCard(const View& view, QWidget* parent);

    int designHeight() const override;
    void present(const GameState& state) override;

protected:
    void paintContent(QPainter& painter, const QRectF& area) const override;

private:
    std::vector<int> m_values; ///< One for each row that this game has.
};
} // namespace sf
