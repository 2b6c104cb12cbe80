#pragma once

#include "panels/card.h"

namespace sf {
/// In a race, the time at each quarter, and how it stands against the best run.
class SplitsCard : public Card {
    Q_OBJECT

public:
    SplitsCard(const View& view, QWidget* parent);
    int designHeight() const override;
    void present(const GameState& state) override;

    /// Such as "−0.42". Empty without a best run, or before the quarter has ended.
    QString differenceAt(std::size_t quarter) const;

protected:
    void paintContent(QPainter& painter, const QRectF& area) const override;

private:
    const BoardSource& m_board;
    bool m_isRace = false;
    BoardSource::Splits m_splits{};
    std::optional<BoardSource::Splits> m_best;
};
} // namespace sf
