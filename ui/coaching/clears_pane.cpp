#include "coaching/clears_pane.h"

#include "coaching/advice_texts.h"
#include "coaching/chance_box.h"
#include "review/words.h"
#include "theme/number_box.h"
#include "theme/widgets.h"
#include "training/clear_drills.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QRandomGenerator>
#include <QTabWidget>
#include <QTreeWidget>

namespace sf {
ClearsPane::ClearsPane(Session& session, const Preferences& preferences, CoachService& coach,
                       BoardSource& board)
    : Pane(session, preferences), m_task(coach, this, CoachTask::Failures::StayHere),
      m_board(board), m_status(makeParagraph({}, Role::Plain)),
      m_anyway(makeButton(tr("Search anyway"), tr("This makes the game practice"))),
      m_stop(makeButton(tr("Stop"), tr("Stop looking for ways to clear"))), m_body(new QTabWidget),
      m_height(described(new NumberBox, tr("Rows to clear"))),
      m_ways(makeTable(tr("Ways to clear"), {tr("Ways")})), m_step(makeLabel({}, Role::Muted)),
      m_chance(new ChanceBox(coach, preferences))
{
    m_status->setObjectName("clears");
    m_height->setRange(1, perfect::Problem::tallest);
    m_height->setSingleStep(2);
    m_height->setSuffix(tr(" rows"));
    m_ways->header()->hide();
    m_ways->setMinimumHeight(48);
    m_step->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton* back = makeButton(tr("Back"), tr("Take the last piece off the board"));
    QToolButton* forward = makeButton(tr("Step"), tr("Put the next piece on the board"));
    auto* top = new QHBoxLayout;
    top->addWidget(m_status, 1);
    top->addWidget(m_stop);
    m_stop->hide();
    top->addWidget(m_height);
    auto* stepping = new QHBoxLayout;
    stepping->addWidget(m_step, 1);
    stepping->addWidget(back);
    stepping->addWidget(forward);
    auto* known = new QWidget;
    auto* body = new QVBoxLayout(known);
    body->setContentsMargins(0, 6, 0, 0);
    body->addWidget(m_ways, 1);
    body->addLayout(stepping);
    m_body->addTab(known, tr("These pieces"));
    m_body->addTab(m_chance, tr("Any queue"));
    connectSolutions();
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_anyway, 0, Qt::AlignCenter);
    layout->addWidget(m_body, 100);
    layout->addStretch(1);

    connect(&session, &Session::draftChanged, this, &ClearsPane::frameChanged);
    connect(&session, &Session::modeChanged, this, &ClearsPane::frameChanged);
    connect(m_anyway, &QToolButton::clicked, &session, &Session::noteAdvice);
    connect(m_stop, &QToolButton::clicked, this, [this] { giveUp(tr("The search was stopped.")); });
    connect(&m_task, &CoachTask::failed, this,
            [this](const QString& message) { giveUp(capitalised(message) + u'.'); });
    connect(m_height, &QSpinBox::valueChanged, this, [this](int rows) { search(rows); });
    connect(m_ways, &QTreeWidget::currentItemChanged, this, [this] { showSteps(Queue::longest); });
    connect(back, &QToolButton::clicked, this, [this] { showSteps(m_steps - 1); });
    // After the last step comes the first again.
    connect(forward, &QToolButton::clicked, this, [this] {
        const int before = m_steps;
        showSteps(before + 1);
        if (m_steps == before)
            showSteps(1);
    });
}

void ClearsPane::connectSolutions()
{
    const SolutionsView* solutions = m_chance->solutions();
    connect(solutions, &SolutionsView::chosen, this,
            [this](const std::vector<PlannedPiece>& pieces) {
                m_steps = static_cast<int>(pieces.size());
                m_board.setPlan({pieces});
            });
    connect(solutions, &SolutionsView::copied, this,
            [this] { session().notices().confirm(tr("Copied the solutions as a fumen")); });
    connect(solutions, &SolutionsView::drillWanted, this, [this](const SolutionSet& set) {
        if (m_subject)
            emit drillWanted(drillOfSolutions(
                {forPosition(session().shownSetup(), 1),
                 {.board = m_subject->board, .hold = m_subject->hold}},
                set.paths, set.minimal.solutions, {QRandomGenerator::global()->generate64()}));
    });
}

void ClearsPane::offerBuilds()
{
    if (session().mode() != Mode::Edit)
        return m_chance->setBuilds({});
    m_chance->setBuilds(
        [pages = session().draft().fumen, board = session().draft().position.board] {
            const bool hasPieces = pages && std::ranges::any_of(*pages, [](const FumenPage& page) {
                                       return page.piece.has_value();
                                   });
            return hasPieces ? buildsIn(*pages) : std::vector{perfect::Build::ofPicture(board)};
        });
}

std::optional<ClearsPane::Subject> ClearsPane::subjectOnShow() const
{
    if (!traitsOf(session().shownSetup()).hasKicks)
        return std::nullopt;
    const bool editing = session().mode() == Mode::Edit;
    const Position position = editing ? session().draft().position : positionOf(engine().state());
    Subject subject{position.board, position.hold, editing || !engine().state().holdUsed,
                    position.queue, session().shownSetup().modern.rules};
    if (position.current != Tetromino::None)
        subject.pieces.insert(subject.pieces.begin(), position.current);
    return subject;
}

void ClearsPane::frameChanged()
{
    if (!isVisible())
        return;
    const std::optional<Subject> shown = subjectOnShow();
    const bool isWithheld = shown && session().adviceWouldCostTheRanking();
    offerBuilds();
    m_anyway->setVisible(isWithheld);
    m_body->setVisible(shown && !isWithheld);
    m_height->setVisible(shown && !isWithheld);
    if (!shown || isWithheld) {
        m_subject.reset();
        search({});
        m_status->setText(isWithheld ? tr("This game is not over. A search makes it practice, "
                                          "which stays off the high scores.")
                                     : tr("Perfect clears are found under the Modern rules."));
    } else if (std::exchange(m_subject, shown) != shown) {
        search({});
    }
}

void ClearsPane::hideEvent(QHideEvent* /*event*/)
{
    m_subject.reset();
    search({});
}

void ClearsPane::search(std::optional<int> height)
{
    m_task.cancel();
    m_ways->clear();
    m_clears = {};
    showSteps(0);
    m_stop->setVisible(m_subject.has_value());
    if (!m_subject)
        return;
    m_chance->setRules(m_subject->rules);
    m_status->setText(tr("Searching…"));
    const auto work = [subject = *m_subject, height](const Coach& /*coach*/,
                                                     const Progress& progress) {
        return perfect::clearsOf(Stack::of(subject.board), subject.hold, subject.mayHold,
                                 subject.pieces, height, cancellationOf(progress), {subject.rules});
    };
    m_task.run(work, [this](const perfect::Clears& clears) { take(clears); });
}

void ClearsPane::giveUp(const QString& status)
{
    m_task.cancel();
    m_stop->hide();
    m_status->setText(status);
}

void ClearsPane::take(const perfect::Clears& clears)
{
    m_stop->hide();
    m_clears = clears;
    if (const QSignalBlocker blocker(m_height); clears.height > 0)
        m_height->setValue(clears.height);
    if (m_subject)
        m_chance->setProblem({Stack::of(m_subject->board), m_height->value()}, m_subject->hold);
    const std::size_t count = clears.ways.size();
    m_status->setText(clears.height == 0 ? tr("No number of pieces fills these rows.")
                      : count == 0       ? tr("The known pieces cannot clear it.")
                      : count == 1       ? tr("One way with the known pieces.")
                      : !clears.hasMore  ? tr("%1 ways with the known pieces.").arg(count)
                                         : tr("The first %1 ways.").arg(count));
    for (const std::vector<Placement>& way : clears.ways) {
        QStringList steps;
        for (const Placement& move : way)
            steps
                << (move.usesHold ? tr("(hold) %1") : QString("%1")).arg(letterOf(move.piece.type));
        new QTreeWidgetItem(m_ways, {steps.join(", ")});
    }
    m_ways->setCurrentItem(m_ways->topLevelItem(0));
    // Without pieces there is only the pattern to ask about.
    if (m_subject && m_subject->pieces.empty())
        m_body->setCurrentWidget(m_chance);
}

void ClearsPane::showSteps(int steps)
{
    const int chosen = m_ways->indexOfTopLevelItem(m_ways->currentItem());
    if (!m_subject || chosen < 0 || chosen >= std::ssize(m_clears.ways)) {
        m_step->clear();
        if (std::exchange(m_steps, 0) > 0)
            m_board.setPlan({});
        return;
    }
    const std::vector<Placement>& way = m_clears.ways[chosen];
    m_steps = std::clamp(steps, 1, static_cast<int>(way.size()));
    std::vector<Piece> pieces(m_steps);
    std::ranges::transform(std::span(way).first(m_steps), pieces.begin(), &Placement::piece);
    m_board.setPlan({layOut(m_subject->board, pieces)});
    m_step->setText(tr("%1 of %2: %3")
                        .arg(m_steps)
                        .arg(way.size())
                        .arg(describe(Suggestion{way[m_steps - 1]})));
}
} // namespace sf
