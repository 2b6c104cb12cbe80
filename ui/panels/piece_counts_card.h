#pragma once

#include "panels/card.h"

namespace sf {
/// How many of each piece have been dealt.
class PieceCountsCard : public Card {
    Q_OBJECT

public:
    PieceCountsCard(const View& view, QWidget* parent)
        : Card(view, tr("Pieces"), tr("How many of each piece have been dealt"), parent)
    {}

    int designHeight() const override;
    void present(const GameState& state) override;

protected:
    void paintContent(QPainter& painter, const QRectF& area) const override;

private:
    std::array<std::int32_t, tetrominoCount> m_counts{};
    bool m_dealsBags = false; ///< Then the counts are all the same, and tell nothing.
};
} // namespace sf
