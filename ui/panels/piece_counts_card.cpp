#include "panels/piece_counts_card.h"

namespace sf {
namespace {
constexpr int countPitch = 26;

QRectF countBox(int index)
{
    return {Card::padding, Card::titleHeight + index * 1.0 * countPitch,
            Card::designWidth - 2 * Card::padding, countPitch};
}

/// The count that fills a bar. It grows in steps, so that most pieces change one bar only.
int fullBar(const std::array<std::int32_t, tetrominoCount>& counts)
{
    return (std::ranges::max(counts) / 5 + 1) * 5;
}
} // namespace

int PieceCountsCard::designHeight() const
{
    return isOn(Option::PieceCounts) && !m_dealsBags ? titleHeight + tetrominoCount * countPitch + 8
                                                     : 0;
}

void PieceCountsCard::present(const GameState& state)
{
    m_dealsBags = traitsOf(state.setup).dealsBags;
    const auto before = std::exchange(m_counts, state.tally.dealt);
    for (int index = 0; index < tetrominoCount; ++index)
        if (before[index] != m_counts[index] || fullBar(before) != fullBar(m_counts))
            updateArea(countBox(index));
}

void PieceCountsCard::paintContent(QPainter& painter, const QRectF& area) const
{
    for (int index = 0; index < tetrominoCount; ++index) {
        const QRectF box = countBox(index);
        if (!area.intersects(box.adjusted(0, 3, 0, -3)))
            continue;
        painter.setPen(theme().muted);
        paintText(painter, box, Qt::AlignLeft, QString(letterOf(tetrominoes[index])), 13,
                  QFont::DemiBold);
        painter.setPen(theme().text);
        paintText(painter, box, Qt::AlignRight, QString::number(m_counts[index]), 13);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().pieces[index]);
        painter.drawRoundedRect(
            QRectF(box.x() + 20, box.y() + 7, 3 + 94.0 * m_counts[index] / fullBar(m_counts), 13),
            3, 3);
    }
}
} // namespace sf
