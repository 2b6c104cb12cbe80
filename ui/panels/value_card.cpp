#include "panels/value_card.h"

#include "formats/time_text.h"
#include "rules/classic/score_pace.h"
#include "rules/standing.h"
#include "theme/texts.h"

namespace sf {
namespace {
constexpr QRectF valueBox(Card::padding - 4, 28, Card::designWidth - 2 * Card::padding + 4, 40);

constexpr Counters countersOfTries = Counters(Counter::Tower) | Counter::SetUps | Counter::Charge;

QString titleOf(Counter kind)
{
    return QStringList{ValueCard::tr("Score"),        ValueCard::tr("Level"),
                       ValueCard::tr("Lines"),        ValueCard::tr("Time"),
                       ValueCard::tr("Lines left"),   ValueCard::tr("Attack"),
                       ValueCard::tr("Pace"),         ValueCard::tr("Over the tower"),
                       ValueCard::tr("Set-ups made"), ValueCard::tr("Charge kept")}
        .at(std::countr_zero(Counters(kind).bits()));
}
} // namespace

ValueCard::ValueCard(const View& view, Counter kind, QWidget* parent)
    : Card(view, titleOf(kind), titleOf(kind), parent), m_kind(kind)
{}

std::optional<qint64> ValueCard::valueIn(const GameState& state) const
{
    if (!traitsOf(state.setup).counters.has(m_kind) ||
        activity() == BoardSource::Activity::Drafting)
        return std::nullopt;
    switch (m_kind) {
    case Counter::Score:
        return state.score;
    case Counter::Level:
        return state.level;
    case Counter::Lines:
        return state.lines;
    case Counter::Attack:
        return state.tally.attack;
    case Counter::LinesLeft:
        return ruleSetOf(state.setup.rules).linesLeft(state);
    case Counter::Pace:
        return pointsAheadOfPace(state);
    case Counter::Tower:
    case Counter::SetUps:
    case Counter::Charge:
        return drillScore().successes;
    case Counter::Clock:
        break;
    }
    // Drawing text costs more than the game, and nobody reads hundredths on the run.
    const qint64 hundredths = hundredthsOf(secondsPlayed(state.setup, state.frame));
    return activity() == BoardSource::Activity::Playing && !state.ended() ? hundredths / 20 * 20
                                                                          : hundredths;
}

QString ValueCard::text() const
{
    const qint64 value = m_value.value_or(0);
    if (countersOfTries.has(m_kind))
        return tr("%1 of %2").arg(value).arg(m_tries);
    if (m_kind == Counter::Pace)
        return (value < 0 ? u'−' : u'+') + formatCount(std::abs(value));
    return m_kind == Counter::Clock ? formatTime(static_cast<double>(value) / 100)
                                    : formatCount(value);
}

void ValueCard::present(const GameState& state)
{
    m_succeeded = drillScore().latestSucceeded;
    const int tries = countersOfTries.has(m_kind) ? drillScore().tries : 0;
    const bool hasTried = std::exchange(m_tries, tries) != tries;
    if (const std::optional<qint64> value = valueIn(state);
        std::exchange(m_value, value) == value && !hasTried)
        return;
    setAccessibleDescription(text());
    updateArea(valueBox);
}

void ValueCard::paintContent(QPainter& painter, const QRectF& /*area*/) const
{
    const QString figure = text();
    const bool isJudged = m_kind == Counter::Pace || m_tries > 0;
    const bool isGood = m_kind == Counter::Pace ? m_value >= 0 : m_succeeded;
    painter.setPen(!isJudged ? theme().text : isGood ? theme().good : theme().danger);
    paintText(painter, valueBox, Qt::AlignRight, figure,
              std::min(28, 250 / static_cast<int>(figure.size())), QFont::Bold);
}
} // namespace sf
