#include "lessons/match_page.h"

#include "lessons/chart_view.h"
#include "lessons/figure_table.h"
#include "lessons/moment_card.h"
#include "theme/widgets.h"

#include <QGridLayout>
#include <QScrollArea>

namespace sf {
MatchPage::MatchPage(const Preferences& preferences, const Commands& commands, GameReview& review)
    : m_preferences(preferences), m_review(review), m_result(makeLabel({}, Role::Title)),
      m_details(makeParagraph()),
      m_summary(described(makeParagraph({}, Role::Subtitle), tr("Why the match went as it did"))),
      m_waiting(makeParagraph()),
      m_figures(new FigureTable(tr("You, the opponent, and players like you"))),
      m_lesson(new MomentCard(preferences)),
      m_survive(makeButton(tr("Survive the lost rounds"),
                           tr("Play each from its last safe moment, against the recorded attacks")))
{
    m_waiting->setAlignment(Qt::AlignCenter);
    QToolButton* learn =
        makeButton(tr("Open the lesson"), tr("Go to the moment that cost the most"));
    QToolButton* share = makeButton(commands[Action::SaveReport], tr("Share…"));
    setRole(learn, Role::Primary);
    setRole(m_survive, Role::Raised);
    setRole(share, Role::Raised);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(learn);
    buttons->addWidget(m_survive);
    buttons->addWidget(share);
    buttons->addStretch();
    auto* side = new QVBoxLayout;
    side->addWidget(m_figures);
    side->addWidget(m_lesson, 1);
    side->addWidget(m_waiting, 1);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    layout->addWidget(makeHeader(), 0, 0);
    layout->addWidget(makeRounds(), 1, 0);
    layout->addLayout(buttons, 2, 0);
    layout->addLayout(side, 0, 1, 3, 1);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 5);
    layout->setColumnStretch(1, 3);
    connect(learn, &QToolButton::clicked, this, &MatchPage::openLesson);
    connect(m_survive, &QToolButton::clicked, this, &MatchPage::practiceWanted);
    connect(m_lesson, &QPushButton::clicked, this, &MatchPage::openLesson);
    connect(&review.match(), &MatchReview::changed, this, &MatchPage::refresh);
}

QWidget* MatchPage::makeHeader()
{
    auto* card = new QFrame;
    card->setObjectName("card");
    auto* layout = new QGridLayout(card);
    layout->setContentsMargins(16, 8, 16, 10);
    layout->setHorizontalSpacing(14);
    layout->addWidget(m_result, 0, 0);
    layout->addWidget(m_details, 0, 1);
    layout->addWidget(m_summary, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    return card;
}

QWidget* MatchPage::makeRounds()
{
    auto* rounds = new QWidget;
    m_list = new QVBoxLayout(rounds);
    m_list->setContentsMargins(0, 0, 0, 0);
    m_list->setSpacing(4);
    m_list->addWidget(makeLabel(tr("ROUNDS: YOUR STACK IN BLUE, THEIRS IN YELLOW, AND THE ATTACKS"),
                                Role::Heading));
    m_list->addStretch();
    auto* area = new QScrollArea;
    area->setWidget(rounds);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

MatchPage::RoundRow MatchPage::makeRow(std::size_t index)
{
    const RoundRow row{new QPushButton, makeLabel(), makeLabel(), new ChartView(m_preferences)};
    row.frame->setObjectName("choice");
    row.frame->setFocusPolicy(Qt::TabFocus);
    row.frame->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    row.frame->setMinimumHeight(36);
    row.frame->setMaximumHeight(96);
    row.number->setFixedWidth(22);
    row.brief->setFixedWidth(180);
    row.chart->setMinimumHeight(20);
    row.chart->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* layout = new QHBoxLayout(row.frame);
    layout->setContentsMargins(14, 5, 14, 5);
    layout->addWidget(row.number);
    layout->addWidget(row.brief);
    layout->addWidget(row.chart, 1);
    m_list->insertWidget(m_list->count() - 1, row.frame, 1);
    connect(row.frame, &QPushButton::clicked, this, [this, index] { m_review.openRound(index); });
    return row;
}

void MatchPage::openLesson()
{
    m_review.openRound(m_report.roundOfLesson,
                       m_report.lesson ? std::optional(m_report.lesson->episode.first.frame)
                                       : std::nullopt);
}

void MatchPage::refresh()
{
    if (!isVisible())
        return;
    const MatchReview& match = m_review.match();
    m_report = match.report();
    m_result->setText(m_report.result);
    m_details->setText(m_report.details.join(" · "));
    m_summary->setText(m_report.summary);
    m_figures->setRows(m_report.table);
    m_survive->setVisible(
        std::ranges::any_of(m_report.rounds, &Ending::isDefeat, &MatchReport::Round::ending));
    while (m_rows.size() < m_report.rounds.size())
        m_rows.push_back(makeRow(m_rows.size()));
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const RoundRow& row = m_rows[index];
        row.frame->setVisible(index < m_report.rounds.size());
        if (index >= m_report.rounds.size())
            continue;
        const MatchReport::Round& round = m_report.rounds[index];
        const bool isWon = round.ending.kind == Ending::Kind::Won;
        row.number->setText(QString::number(round.number));
        setRole(row.number, isWon ? Role::Good : Role::Problem);
        row.brief->setText(round.brief);
        setRole(row.brief, isWon ? Role::Muted : Role::Plain);
        row.chart->setChart(round.chart);
        described(row.frame, tr("Round %1: %2").arg(round.number).arg(round.brief),
                  plainTip(round.ending.story));
    }
    m_lesson->setVisible(m_report.lesson.has_value());
    if (m_report.lesson)
        m_lesson->setMoment(m_report.lesson->title, m_report.lesson->lesson);
    m_waiting->setHidden(m_report.lesson.has_value());
    m_waiting->setText(match.isRunning() ? tr("The coach is reading the rounds…")
                                         : tr("The coach found no plain mistake in this match."));
}
} // namespace sf
