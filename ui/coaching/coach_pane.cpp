#include "coaching/coach_pane.h"

#include "board/board_painter.h"
#include "coaching/advice_texts.h"
#include "coaching/hand_dialog.h"
#include "theme/texts.h"
#include "theme/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QProgressBar>
#include <QResizeEvent>
#include <QTreeWidget>

namespace sf {
CoachPane::CoachPane(Session& session, Preferences& preferences, const Commands& commands,
                     const CoachService& coach, Hints& hints, GameReview& review)
    : Pane(session, preferences), m_commands(commands), m_hints(hints), m_review(review),
      m_suggestions(
          makeTable(tr("Best placements"), {tr("Best placements"), tr("Value"), tr("Cost")})),
      m_plan(makeParagraph()), m_offer(makeOffer()),
      m_mistakes(makeTable(tr("Mistakes"), {tr("Mistakes"), tr("Piece"), tr("Cost")})),
      m_summary(makeLabel({}, Role::Muted)), m_verdict(makeParagraph({}, Role::Plain)),
      m_progress(described(new QProgressBar, tr("Progress of the review"))),
      m_start(makeButton(commands[Action::ReviewGame])),
      m_cancel(makeButton(tr("Cancel"), tr("Stop the review"))),
      m_showSlip(makeButton(tr("Show"), tr("Go to the last frame on which there was room"))),
      m_reviewBox(makeReviewBox())
{
    m_suggestions->setMouseTracking(true);
    m_suggestions->setIconSize({16, 16});

    m_suggestions->viewport()->installEventFilter(this);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeHeader(preferences, coach));
    layout->addWidget(m_suggestions, 100);
    m_plan->setAlignment(Qt::AlignTop);
    m_plan->setMaximumHeight(3 * fontMetrics().lineSpacing() + 4);
    m_plan->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    layout->addWidget(m_plan, 100);
    layout->addWidget(m_offer, 100);
    layout->addWidget(m_reviewBox, 1);
    layout->addStretch();

    const auto point = [this](QTreeWidgetItem* item) {
        if (item != nullptr)
            m_hints.pointAt(m_suggestions->indexOfTopLevelItem(item));
    };
    connect(m_suggestions, &QTreeWidget::itemEntered, this, point);
    connect(m_suggestions, &QTreeWidget::currentItemChanged, this, point);
    connect(&hints, &Hints::changed, this, &CoachPane::listSuggestions);
    connect(&hints, &Hints::pointed, this, &CoachPane::showPlan);
    connect(&review, &GameReview::changed, this, &CoachPane::listMistakes);
    connect(&review, &GameReview::branchChanged, this, &CoachPane::showSummary);
    connect(&preferences, &Preferences::themeChanged, this, [this] {
        listSuggestions();
        listMistakes();
    });
    connect(&review, &GameReview::progressed, this, [this](int done, int total) {
        m_progress->setMaximum(total);
        m_progress->setValue(done);
    });
    listSuggestions();
    listMistakes();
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

QWidget* CoachPane::makeReviewBox()
{
    const auto button = [this](Action action, const QString& text) {
        return makeButton(m_commands[action], text);
    };
    setRole(m_start, Role::Primary);
    m_progress->setTextVisible(false);
    m_verdict->setObjectName("verdict");
    m_verdict->setFixedHeight(36);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_mistakes->setMinimumHeight(94);
    auto* top = new QHBoxLayout;
    top->addWidget(m_start);
    top->addWidget(m_cancel);
    top->addWidget(m_progress, 1);
    top->addWidget(m_summary, 1);
    auto* box = new QWidget;
    auto* layout = new QVBoxLayout(box);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(top);
    layout->addWidget(m_mistakes, 1);
    auto* verdict = new QHBoxLayout;
    verdict->addWidget(m_verdict, 1);
    verdict->addWidget(m_showSlip);
    layout->addLayout(verdict);
    layout->addLayout(
        makeRow({button(Action::PreviousMistake, tr("Previous")),
                 button(Action::NextMistake, tr("Next")), button(Action::RetryMistake, {})}));
    const auto visit = [this](const QTreeWidgetItem* item) {
        if (const auto& review = m_review.review())
            m_review.visit(review->verdicts[item->data(0, Qt::UserRole).toInt()]);
    };
    connect(m_mistakes, &QTreeWidget::itemClicked, this, visit);
    connect(m_mistakes, &QTreeWidget::itemActivated, this, visit);
    connect(m_showSlip, &QToolButton::clicked, this, [this] {
        if (const Verdict* shown = m_review.current(); shown != nullptr && shown->slip)
            session().transport().seek(shown->slip->frame);
    });
    connect(m_cancel, &QToolButton::clicked, &m_review, &GameReview::cancel);
    return box;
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
    if (traitsOf(session().shownSetup()).hasPracticeField)
        parts << unknownFieldText();
    m_plan->setText(parts.join(u'\n'));
    m_plan->setToolTip(m_plan->text());
    m_plan->setVisible(!m_hints.isWithheld() && height() >= 480);
}

void CoachPane::listMistakes()
{
    m_start->setHidden(m_review.isRunning());
    m_summary->setHidden(m_review.isRunning());
    m_cancel->setVisible(m_review.isRunning());
    m_progress->setVisible(m_review.isRunning());
    m_progress->reset();
    m_mistakes->clear();
    const std::optional<Review>& review = m_review.review();

    for (int index = 0; review && index < std::ssize(review->verdicts); ++index) {
        const Verdict& verdict = review->verdicts[index];
        if (!verdict.isMistake())
            continue;
        auto* item =
            new QTreeWidgetItem(m_mistakes, {reasonText(verdict), formatCount(verdict.number),
                                             valueText(verdict.loss, review->unit)});
        item->setData(0, Qt::UserRole, index);
        item->setToolTip(
            0, verdict.misdrop
                   ? tr("%1: one more tap would have reached a good place").arg(gradeText(verdict))
                   : gradeText(verdict) + ": " + reasonText(verdict));
        item->setForeground(2, verdict.grade == Grade::Blunder ? theme().danger : theme().warning);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    showSummary();
    frameChanged();
}

void CoachPane::showSummary()
{
    const std::optional<Review>& review = m_review.review();
    const std::optional<QString> branch = m_review.otherBranch();
    m_summary->setText(review ? tr("Accuracy: %1%").arg(review->accuracy, 0, 'f', 1)
                              : tr("Grades every placement."));
    const bool hasHand = review && review->unit == ValueUnit::Points;
    m_summary->setToolTip(hasHand ? tr("Judged for %1 by version %2 of the coach")
                                        .arg(describeHand(review->hand))
                                        .arg(review->version)
                                  : QString());
    m_mistakes->headerItem()->setText(0,
                                      branch ? tr("Mistakes in %1").arg(*branch) : tr("Mistakes"));
}

void CoachPane::resizeEvent(QResizeEvent* event)
{
    // In a low window the best placements scroll, so that the mistakes have room.
    for (QWidget* widget : {static_cast<QWidget*>(m_suggestions), m_offer}) {
        widget->setMinimumHeight(76);
        widget->setMaximumHeight(event->size().height() >= 400 ? 150 : 76);
    }
    listSuggestions();
}

void CoachPane::frameChanged()
{
    m_reviewBox->setHidden(session().mode() == Mode::Edit);
    const Verdict* verdict = m_review.current();
    QTreeWidgetItem* shown = nullptr;
    for (QTreeWidgetItemIterator item(m_mistakes); verdict != nullptr && *item != nullptr; ++item)
        if (&m_review.review()->verdicts[(*item)->data(0, Qt::UserRole).toInt()] == verdict)
            shown = *item;
    m_mistakes->setCurrentItem(shown);
    m_verdict->setText(verdict != nullptr ? verdictText(*verdict, m_review.review()->unit)
                                          : QString());
    m_showSlip->setVisible(verdict != nullptr && verdict->slip);
}

void CoachPane::showEvent(QShowEvent* event)
{
    Pane::showEvent(event);
    m_hints.setListed(true);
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
