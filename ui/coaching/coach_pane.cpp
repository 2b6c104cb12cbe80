#include "coaching/coach_pane.h"

#include "board/board_painter.h"
#include "coaching/advice_texts.h"
#include "coaching/hand_dialog.h"
#include "theme/texts.h"
#include "theme/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QResizeEvent>
#include <QTreeWidget>

namespace sf {
CoachPane::CoachPane(Session& session, Preferences& preferences, const Commands& commands,
                     const CoachService& coach, Hints& hints, const GameReview& review)
    : Pane(session, preferences), m_commands(commands), m_hints(hints), m_review(review),
      m_suggestions(
          makeTable(tr("Best placements"), {tr("Best placements"), tr("Value"), tr("Cost")})),
      m_plan(makeParagraph()), m_offer(makeOffer())
{
    m_suggestions->setMouseTracking(true);
    m_suggestions->setIconSize({16, 16});

    m_suggestions->viewport()->installEventFilter(this);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeHeader(preferences, coach));
    layout->addWidget(m_suggestions, 100);
    m_plan->setAlignment(Qt::AlignTop);

    m_plan->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    layout->addWidget(m_plan, 100);
    layout->addWidget(m_offer, 100);
    layout->addWidget(makeButton(commands[Action::ReviewGame]));

    const auto point = [this](QTreeWidgetItem* item) {
        if (item != nullptr)
            m_hints.pointAt(m_suggestions->indexOfTopLevelItem(item));
    };
    connect(m_suggestions, &QTreeWidget::itemEntered, this, point);
    connect(m_suggestions, &QTreeWidget::currentItemChanged, this, point);
    connect(&hints, &Hints::changed, this, &CoachPane::listSuggestions);
    connect(&hints, &Hints::pointed, this, &CoachPane::showPlan);
    connect(&preferences, &Preferences::themeChanged, this, &CoachPane::listSuggestions);
    listSuggestions();
}

QLayout* CoachPane::makeHeader(Preferences& preferences, const CoachService& coach)
{
    QToolButton* hand = m_hand = makeButton(
        tr("Your hand"), tr("The hand that the Classic coach advises. Click to change it."));
    const auto showHand = [hand, &coach] { hand->setText(describeHand(coach.hand())); };
    showHand();
    connect(&coach, &CoachService::handChanged, hand, showHand);
    connect(hand, &QToolButton::clicked, this,
            [this, &preferences, &coach] { editHand(coach.hand(), session(), preferences, this); });
    return makeRow({hand, makeButton(m_commands[Action::WatchCoach])});
}

QWidget* CoachPane::makeOffer() const
{
    QLabel* text = makeParagraph(tr("This game is not over. Advice or a review makes it practice, "
                                    "which stays off the high scores."));
    text->setAlignment(Qt::AlignCenter);
    auto* offer = new QWidget;
    auto* layout = new QVBoxLayout(offer);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addStretch();
    layout->addWidget(text);
    layout->addWidget(makeButton(m_commands[Action::Hint], tr("Advise me anyway")), 0,
                      Qt::AlignCenter);
    layout->addStretch();
    return offer;
}

void CoachPane::listSuggestions()
{
    m_suggestions->setHidden(m_hints.isWithheld());
    m_offer->setVisible(m_hints.isWithheld());
    if (!isVisible())
        return;
    showPlan();
    m_suggestions->clear();
    const std::vector<Suggestion>& best = m_hints.advice().best;
    const ValueUnit unit = m_hints.advice().unit;
    m_hand->setVisible(traitsOf(session().shownSetup()).dependsOnHand);
    if (!best.empty()) {
        m_suggestions->headerItem()->setText(1, valueHeading(unit));
        m_suggestions->headerItem()->setToolTip(
            1, m_hints.advice().horizon > 0
                   ? tr("%1, up to line %2").arg(valueMeaning(unit)).arg(m_hints.advice().horizon)
                   : valueMeaning(unit));
    }
    for (const Suggestion& suggestion : best) {
        auto* item = new QTreeWidgetItem(
            m_suggestions,
            {describe(suggestion), valueText(suggestion.value, unit),
             &suggestion == best.data() ? QString()
                                        : valueText(best.front().value - suggestion.value, unit)});
        item->setIcon(0, piecePixmap(suggestion.placement.piece, 12, theme()));
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
}

void CoachPane::showPlan()
{
    QStringList parts;
    if (const std::optional<FirstPlan>& plan = m_hints.advice().firstPlan)
        parts << describe(*plan);
    if (const Suggestion* shown = m_hints.shown())
        parts << describeLine(shown->line);
    if (const Verdict* verdict = m_review.current(); verdict != nullptr && verdict->horizon > 0)
        parts << tr("The coach would expect %1 points by line %2. The next piece was worth %3 more "
                    "than an average one.")
                     .arg(formatCount(qRound64(verdict->expected)), formatCount(verdict->horizon),
                          formatCount(qRound64(verdict->luck)));
    if (!m_hints.secondOpinion().isEmpty())
        parts << m_hints.secondOpinion();
    if (traitsOf(session().shownSetup()).hasPracticeField)
        parts << unknownFieldText();
    m_plan->setText(parts.join(u'\n'));
    m_plan->setToolTip(m_plan->text());
    m_plan->setHidden(m_hints.isWithheld());
}

void CoachPane::showEvent(QShowEvent* event)
{
    Pane::showEvent(event);
    m_hints.setListed(true);
    listSuggestions();
}

void CoachPane::hideEvent(QHideEvent* /*event*/)
{
    m_hints.setListed(false);
}

bool CoachPane::eventFilter(QObject* /*target*/, QEvent* event)
{
    if (event->type() == QEvent::Leave)
        m_hints.pointAt(std::nullopt);
    return false;
}
} // namespace sf
