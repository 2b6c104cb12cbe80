#include "panels/callout_card.h"

#include "panels/callouts.h"

#include <QPainter>

namespace sf {
CalloutCard::CalloutCard(const View& view, QWidget* parent)
    : Card(view, tr("Last piece"),
           tr("What the last piece achieved, and the rows of attack that it made"), parent)
{}

void CalloutCard::present(const GameState& state)
{
    m_hasPlace = traitsOf(state.setup).hasStreaks && activity() != BoardSource::Activity::Drafting;
    if (!m_hasPlace)
        return;
    Content content{calloutsOf(state)};
    if (!content.lines.isEmpty()) {
        const bool moves = activity() == BoardSource::Activity::Playing &&
                           !preferences().has(Option::ReducedMotion);
        content.colour = theme().colourOf(state.feat);
        content.attack = traitsOf(state.setup).counters.has(Counter::Score) ? 0 : state.feat.attack;
        content.slide = moves ? std::max(3 - (state.frame - state.feat.frame) / 2, 0) : 0;
    } else if (preferences().shows(Option::Finesse) && fumbleOnShow(state)) {
        content = {finesseTipOf(state).split(u'\n'), theme().warning, 0, 0, true};
    }
    if (std::exchange(m_content, content) == content)
        return;
    setAccessibleDescription(content.lines.join(u' '));
    update();
}

void CalloutCard::paintContent(QPainter& painter, const QRectF& /*area*/) const
{
    const int step = m_content.lines.size() > 3 ? 16 : 21;
    QRectF line(padding + 2 * m_content.slide * m_content.slide, titleHeight,
                designWidth - 2 * padding, step);
    painter.setPen(m_content.colour);
    if (m_content.isTip) {
        painter.setFont(uiFont(13));
        return painter.drawText(line.adjusted(0, 2, 0, 50), Qt::TextWordWrap,
                                m_content.lines.join(u'\n'));
    }
    for (const QString& text : m_content.lines) {
        paintText(painter, line, Qt::AlignLeft, text, text.size() > 15 || step < 20 ? 14 : 18,
                  QFont::Bold);
        line.translate(0, step);
    }
    painter.setPen(theme().text);
    if (m_content.attack > 0)
        paintText(painter, {padding, 5, designWidth - 2 * padding, 28}, Qt::AlignRight,
                  QString("+%1").arg(m_content.attack), 24, QFont::Bold);
}
} // namespace sf
