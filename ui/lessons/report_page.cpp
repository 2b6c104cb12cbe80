#include "lessons/report_page.h"

#include "coaching/hand_dialog.h"
#include "lessons/chart_view.h"
#include "lessons/figure_table.h"
#include "lessons/finesse_view.h"
#include "lessons/moment_card.h"
#include "rules/rules.h"
#include "theme/texts.h"
#include "theme/widgets.h"
#include "training/practices.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace sf {
ReportPage::ReportPage(Session& session, Preferences& preferences, const Commands& commands,
                       const CoachService& coach, GameReview& review)
    : m_session(session), m_coach(coach), m_review(review), m_result(makeLabel({}, Role::Title)),
      m_details(makeParagraph()), m_summary(makeParagraph({}, Role::Subtitle)),
      m_ending(makeParagraph({}, Role::Plain)), m_note(makeParagraph()),
      m_progress(described(new QProgressBar, tr("Progress of the review"))),
      m_figures(new FigureTable(tr("Figures by phase"))), m_finesse(new FinesseView(preferences))
{
    auto* top = new QHBoxLayout;
    top->addWidget(makeHeader(), 1);
    top->addWidget(m_figures);
    auto* moments = new QHBoxLayout(m_moments);
    moments->setContentsMargins(0, 0, 0, 0);
    moments->setSpacing(8);
    moments->addWidget(m_finesse, 1);
    for (std::size_t rank = 0; rank < Report::shownMoments; ++rank) {
        moments->addWidget(m_cards.emplace_back(new MomentCard(preferences)), 1);
        connect(m_cards.back(), &QPushButton::clicked, this,
                [this, rank] { m_review.visit(Verdict(m_report.cards[rank].episode.first)); });
    }
    moments->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    layout->addLayout(top);
    auto* graphs = new QHBoxLayout(m_graphs);
    graphs->setContentsMargins(0, 0, 0, 0);
    for (ChartView*& chart : m_charts) {
        graphs->addWidget(chart = new ChartView(preferences), 1);
        connect(chart, &ChartView::picked, this,
                [this](Frame frame) { m_session.transport().seek(frame); });
    }
    layout->addWidget(m_graphs, 2);
    layout->addWidget(m_moments, 6);
    layout->addLayout(makeButtons(preferences, commands));

    connect(&review, &GameReview::changed, this, &ReportPage::refresh);
    connect(&review.match(), &MatchReview::changed, this, &ReportPage::refresh);
    connect(&review, &GameReview::progressed, this, [this](int done, int total) {
        m_progress->setMaximum(total);
        m_progress->setValue(done);
        // Drawing the report at every step would take a core from the coach.
        if (done > 0 && m_nextSketch.hasExpired()) {
            refresh();
            m_nextSketch.setRemainingTime(std::chrono::milliseconds(300));
        }
    });
}

QWidget* ReportPage::makeHeader()
{
    auto* card = new QFrame;
    card->setObjectName("card");
    m_summary->setAccessibleName(tr("What decided the game"));
    m_ending->setAccessibleName(tr("How the game ended"));
    m_progress->setTextVisible(false);

    auto* first = new QHBoxLayout;
    first->setSpacing(14);
    first->addWidget(m_result);
    first->addWidget(m_details, 1);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(16, 8, 16, 10);
    layout->setSpacing(3);
    layout->addLayout(first);
    layout->addWidget(m_summary);
    layout->addWidget(m_ending);
    layout->addWidget(m_progress);
    return card;
}

QLayout* ReportPage::makeButtons(Preferences& preferences, const Commands& commands)
{
    QToolButton* visit = makeButton(tr("Go through the mistakes"), tr("Start with the costliest"));
    QToolButton* practise =
        makeButton(tr("Practise these"), tr("Play the position of each card again"));
    QToolButton* hand = makeButton(tr("Your hand…"), tr("Change the hand that the coach advises"));
    QToolButton* match = makeButton(tr("‹ Match"), tr("Back to the report of the whole match"));
    QToolButton* lastSeconds =
        makeButton(tr("Last ten seconds"), tr("Play the end of the round on both boards"));
    connect(match, &QToolButton::clicked, &m_review, &GameReview::showMatch);
    connect(lastSeconds, &QToolButton::clicked, &m_review, &GameReview::replayTheEnd);
    m_match = match;
    m_lastSeconds = lastSeconds;
    m_visit = visit;
    m_practise = practise;
    m_hand = hand;
    setRole(visit, Role::Primary);
    connect(visit, &QToolButton::clicked, &m_review, &GameReview::visitWorst);
    connect(practise, &QToolButton::clicked, this, &ReportPage::practiceWanted);
    connect(hand, &QToolButton::clicked, this,
            [this, &preferences] { editHand(m_coach.hand(), m_session, preferences, this); });
    m_note->setFont(uiFont(11));
    m_note->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout;
    for (QToolButton* button : {match, visit, practise, lastSeconds,
                                makeButton(commands[Action::SaveReport], tr("Share…"))}) {
        if (button != visit)
            setRole(button, Role::Raised);
        row->addWidget(button);
    }
    setRole(hand, Role::Raised);
    row->addWidget(m_note, 1);
    row->addWidget(hand);
    return row;
}

void ReportPage::refresh()
{
    if (!isVisible() || m_review.page() != GameReview::Page::Report)
        return;
    const Setup& setup = m_session.game().setup();
    const bool isRunning = m_review.isRunning();
    m_report = m_review.report();
    m_result->setText(m_report.result);
    m_details->setText(m_report.details.join(" · "));
    m_summary->setText(isRunning ? tr("The coach is reading the game…") : m_report.summary);
    m_ending->setText(m_report.ending.story);
    m_ending->setHidden(isRunning || (m_report.ending.kind == Ending::Kind::Finished &&
                                      traitsOf(setup).hasStreaks));
    m_progress->setVisible(isRunning);
    m_figures->setRows(m_report.table);
    m_figures->setHidden(m_report.table.isEmpty());
    m_figures->setToolTip(m_report.tableNote);
    for (std::size_t index = 0; index < m_charts.size(); ++index) {
        m_charts[index]->setVisible(index < m_report.charts.size());
        if (index < m_report.charts.size())
            m_charts[index]->setChart(m_report.charts[index]);
    }
    m_note->setText(m_report.costNote);
    m_hand->setVisible(traitsOf(setup).dependsOnHand);
    m_match->setVisible(m_review.match().hasOtherRounds());
    m_lastSeconds->setVisible(m_session.game().timeline().opponent() != nullptr);
    m_moments->setVisible(isRunning || !m_report.cards.empty() || m_report.finesse);
    m_visit->setVisible(isRunning || std::ranges::any_of(m_report.cards, &Report::Card::isEpisode));
    const std::optional<Remedy> remedy = remedyOf(m_session.game().timeline(), m_report);
    m_practise->setText(remedy ? translatedRuleText(practiceFor(*remedy).name)
                               : tr("Practise these"));
    m_practise->setAccessibleName(m_practise->text());
    m_practise->setHidden(m_visit->isHidden() && !remedy);
    fitGraphs();
    m_finesse->setVisible(m_report.finesse.has_value());
    m_finesse->setMap(m_report.finesse.value_or(FinesseMap()));
    for (std::size_t rank = 0; rank < m_cards.size(); ++rank) {
        m_cards[rank]->setVisible(rank < m_report.shownCards());
        if (rank < m_report.shownCards())
            m_cards[rank]->setMoment(
                QString("%1  %2").arg(rank + 1).arg(m_report.cards[rank].title),
                m_report.cards[rank].lesson);
    }
    // A lone card stays narrow, with its boards together.
    auto* row = static_cast<QBoxLayout*>(m_moments->layout());
    row->setStretch(row->count() - 1,
                    m_report.shownCards() + (m_report.finesse ? 1 : 0) == 1 ? 1 : 0);
}

void ReportPage::resizeEvent(QResizeEvent* /*event*/)
{
    fitGraphs();
}

void ReportPage::fitGraphs()
{
    // In a very low window the boards come first.
    m_graphs->setHidden(height() < 520 && !m_moments->isHidden());
}

} // namespace sf
