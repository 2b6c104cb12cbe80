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
    Cause cause;
    if (showsFeat(state)) {
        const bool moves = activity() == BoardSource::Activity::Playing &&
                           !preferences().has(Option::ReducedMotion);
        cause = {state.feat, {}, moves ? std::max(2 - (state.frame - state.feat.frame) / 3, 0) : 0};
    } else if (preferences().shows(Option::Finesse)) {
        cause.fumble = fumbleOnShow(state);
    }
    if (std::exchange(m_cause, cause) == cause)
        return;
    if (cause.feat)
        m_content = {calloutsOf(state), theme().colourOf(state.feat),
                     traitsOf(state.setup).counters.has(Counter::Score) ? 0 : state.feat.attack};
    else
        m_content = {cause.fumble ? QStringList{finesseTipOf(state)} : QStringList(),
                     theme().warning};
    setAccessibleDescription(m_content.lines.join(u' '));
    update();
}

void CalloutCard::paintContent(QPainter& painter, const QRectF& /*area*/) const
{
    const int step = m_content.lines.size() > 3 ? 16 : 21;
    QRectF line(padding + 4 * m_cause.slide * m_cause.slide, titleHeight, designWidth - 2 * padding,
                step);
    painter.setPen(m_content.colour);
    if (m_cause.fumble) {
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
