#include "panels/splits_card.h"

#include "formats/time_text.h"
#include "theme/texts.h"

namespace sf {
namespace {
constexpr int splitHeight = 22;
}

SplitsCard::SplitsCard(const View& view, QWidget* parent)
    : Card(view, tr("Splits"), tr("Your time at each quarter of the race, against your best run."),
           parent),
      m_board(view.board)
{}

int SplitsCard::designHeight() const
{
    return m_isRace && activity() != BoardSource::Activity::Drafting
               ? titleHeight + 4 * splitHeight + 8
               : 0;
}

void SplitsCard::present(const GameState& state)
{
    m_isRace = traitsOf(state.setup).timed;
    if (!m_isRace || (m_splits == splitsOf(state) && m_best == m_board.bestSplits()))
        return;
    m_splits = splitsOf(state);
    m_best = m_board.bestSplits();
    update();
}

QString SplitsCard::differenceAt(std::size_t quarter) const
{
    if (!m_best || m_splits[quarter] == 0)
        return {};
    const double difference = m_splits[quarter] - (*m_best)[quarter];
    return (difference < 0 ? u'−' : u'+') + QString::number(std::abs(difference), 'f', 2);
}

void SplitsCard::paintContent(QPainter& painter, const QRectF& /*area*/) const
{
    QRectF box(padding, titleHeight, designWidth - 2 * padding, splitHeight);
    for (std::size_t quarter = 0; quarter < m_splits.size();
         ++quarter, box.translate(0, splitHeight)) {
        const bool hasEnded = m_splits[quarter] > 0;
        const double seconds = hasEnded || !m_best ? m_splits[quarter] : (*m_best)[quarter];
        painter.setPen(hasEnded ? theme().text : theme().muted);
        paintText(painter, box, Qt::AlignLeft, seconds > 0 ? formatTime(seconds) : "–", 14);
        painter.setPen(m_best && seconds <= (*m_best)[quarter] ? theme().good : theme().danger);
        paintText(painter, box, Qt::AlignRight, differenceAt(quarter), 14, QFont::DemiBold);
    }
}
} // namespace sf
