#include "panels/streak_card.h"

#include "rules/modern/garbage.h"

#include <QPainter>

namespace sf {
namespace {
constexpr int streakRowHeight = 26;
}

StreakCard::StreakCard(const View& view, QWidget* parent)
    : Card(view, tr("Streaks"),
           tr("Back-to-back: tetrises and spins in a row, after the first.\nCombo: clears in a "
              "row, after the first.\nIncoming: rows of garbage that are waiting to rise."),
           parent)
{}

int StreakCard::designHeight() const
{
    return m_values.empty() || activity() == BoardSource::Activity::Drafting
               ? 0
               : titleHeight + static_cast<int>(m_values.size()) * streakRowHeight + 8;
}

void StreakCard::present(const GameState& state)
{
    const Traits traits = traitsOf(state.setup);
    const Streaks streaks = state.modern.streaks;
    std::vector<int> values;
    if (traits.hasStreaks && !traits.counters.has(Counter::Score) && !traits.timed)
        values = {std::max(streaks.chain - 1, 0), std::max(streaks.combo - 1, 0)};
    if (traits.isMatch)
        values.push_back(garbage::total(state.garbage));
    if (std::exchange(m_values, values) == values)
        return;
    QStringList texts;
    for (const int value : values)
        texts << QString::number(value);
    setAccessibleDescription(texts.join(u' '));
    update();
}

void StreakCard::paintContent(QPainter& painter, const QRectF& /*area*/) const
{
    const std::array names{tr("Back-to-back"), tr("Combo"), tr("Incoming")};
    const std::array colours{theme().warning, theme().good, theme().danger};
    QRectF box(padding, titleHeight, designWidth - 2 * padding, streakRowHeight);
    for (std::size_t row = 0; row < m_values.size(); ++row, box.translate(0, streakRowHeight)) {
        painter.setPen(theme().muted);
        paintText(painter, box, Qt::AlignLeft, names[row], 14);
        painter.setPen(m_values[row] > 0 ? colours[row] : theme().muted);
        paintText(painter, box, Qt::AlignRight, QString::number(m_values[row]), 18, QFont::Bold);
    }
}
} // namespace sf
