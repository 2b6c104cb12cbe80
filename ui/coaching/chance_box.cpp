#include "coaching/chance_box.h"

#include "formats/fumen/fumen.h"
#include "theme/text_box.h"
#include "theme/texts.h"
#include "theme/theme.h"
#include "theme/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QProgressBar>

namespace sf {
ChanceBox::ChanceBox(CoachService& coach, const Preferences& preferences)
    : m_task(coach, this, CoachTask::Failures::StayHere),
      m_pattern(described(
          new QLineEdit, tr("Pattern"),
          tr("The queues to try, with the held piece first.\nT is that piece, [SZ] either, * any, "
             "and *p4 any four different ones.\nUp to five million queues."))),
      m_hold(described(new QCheckBox(tr("Hold")), tr("Use the hold"))),
      m_softDrops(described(new QCheckBox(tr("Soft drop")), tr("Allow tucks and spins"))),
      m_halfTurns(described(new QCheckBox(tr("180°")), tr("Allow half turns"))),
      m_save(described(new QComboBox, tr("The piece that solutions have to leave over"))),
      m_build(makeButton(
          tr("Build"),
          tr("How often the coloured shape on the board, or the pages' pieces, can be built"))),
      m_cancel(makeButton(tr("Stop"), tr("Stop the search"))),
      m_progress(described(new QProgressBar, tr("Progress of the search"))),
      m_result(makeParagraph({}, Role::Plain)),
      m_failures(described(new TextBox, tr("Queues that fail"))),
      m_solutions(new SolutionsView(preferences))
{
    m_pattern->setMaxLength(Pattern::longestText);
    m_result->setObjectName("chance");
    m_progress->setTextVisible(false);
    m_failures->setReadOnly(true);
    m_failures->setFont(monoFont(12));
    m_failures->setMinimumHeight(40);
    m_save->addItem(tr("Save any"));
    for (const Tetromino type : tetrominoes)
        m_save->addItem(tr("Save %1").arg(letterOf(type)));
    QToolButton* chance = makeButton(tr("Chance"), tr("Try every queue of the pattern"));
    QToolButton* solutions =
        makeButton(tr("Solutions"), tr("Find the fewest solutions that serve every queue"));
    for (QToolButton* button : {chance, solutions, m_build})
        setRole(button, Role::Raised);
    auto* top = new QHBoxLayout;
    top->addWidget(m_pattern, 1);
    top->addWidget(m_save);
    auto* waiting = new QHBoxLayout;
    waiting->addWidget(m_progress, 1);
    waiting->addWidget(m_cancel);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addLayout(top);
    layout->addLayout(makeRow({m_hold, m_softDrops, m_halfTurns}));
    layout->addLayout(makeRow({chance, solutions, m_build}));
    layout->addLayout(waiting);
    layout->addWidget(m_result);
    layout->addWidget(m_failures, 100);
    layout->addWidget(m_solutions, 100);
    layout->addStretch(1);

    for (QCheckBox* option : {m_hold, m_softDrops, m_halfTurns}) {
        option->setChecked(true);
        connect(option, &QCheckBox::toggled, this, [this] { finish({}); });
    }
    connect(m_save, &QComboBox::activated, this, &ChanceBox::findSolutions);
    connect(chance, &QToolButton::clicked, this, &ChanceBox::findChance);
    connect(solutions, &QToolButton::clicked, this, &ChanceBox::findSolutions);
    connect(m_build, &QToolButton::clicked, this, &ChanceBox::findCover);
    connect(m_pattern, &QLineEdit::returnPressed, this, &ChanceBox::findChance);
    connect(m_cancel, &QToolButton::clicked, this, [this] { finish({}); });
    connect(&m_task, &CoachTask::progressed, this, [this](int done, int total) {
        m_progress->setMaximum(total);
        m_progress->setValue(done);
    });
    connect(&m_task, &CoachTask::failed, this,
            [this](const QString& message) { finish(capitalised(message), true); });
    finish({});
}

void ChanceBox::setProblem(const perfect::Problem& problem, Tetromino hold)
{
    if (problem.stack != m_problem.stack || problem.height != m_problem.height)
        finish({});
    m_problem = problem;
    if (m_pattern->isModified())
        return;
    QStringList parts;
    if (hold != Tetromino::None)
        parts << QString(letterOf(hold));
    for (auto pieces = problem.piecesNeeded().value_or(3) + 1 - parts.size(); pieces > 0;
         pieces -= tetrominoCount)
        parts << QString("*p%1").arg(std::min<qsizetype>(pieces, tetrominoCount));
    m_pattern->setText(parts.join(u','));
}

void ChanceBox::setRules(const ModernRules& rules)
{
    if (std::exchange(m_rules, rules) == rules)
        return;
    m_halfTurns->setChecked(rules.halfTurns);
    finish({});
}

void ChanceBox::setBuilds(const Builds& builds)
{
    m_builds = builds;
    m_build->setVisible(builds != nullptr);
}

perfect::Terms ChanceBox::terms() const
{
    perfect::Terms terms{m_rules, m_hold->isChecked(), m_softDrops->isChecked()};
    terms.rules.halfTurns = m_halfTurns->isChecked();
    return terms;
}

void ChanceBox::begin()
{
    finish({});
    m_cancel->show();
    m_progress->reset();
    m_progress->show();
}

void ChanceBox::findChance()
{
    begin();
    const auto work = [problem = m_problem, terms = terms(),
                       text = m_pattern->text().toStdString()](const Coach& /*coach*/,
                                                               const Progress& progress) {
        return perfect::chanceOf(problem, Pattern::parse(text), progress, terms)
            .value_or(perfect::Chance());
    };
    m_task.run(work, [this](const perfect::Chance& chance) { show(chance); });
}

void ChanceBox::findSolutions()
{
    begin();
    perfect::PathsQuestion question{m_problem, terms()};
    if (m_save->currentIndex() > 0)
        question.save = tetrominoes.at(m_save->currentIndex() - 1);
    const auto work = [question, text = m_pattern->text().toStdString()](const Coach& /*coach*/,
                                                                         const Progress& progress) {
        SolutionSet set{
            question.problem,
            perfect::pathsOf(question, Pattern::parse(text), progress).value_or(perfect::Paths())};
        set.minimal = perfect::minimalSetOf(set.paths, cancellationOf(progress));
        writeFumen(pagesOf(set.problem, set.paths,
                           set.minimal.solutions)); // It fails here if it cannot be shown.
        return std::make_shared<const SolutionSet>(std::move(set));
    };
    m_task.run(work, [this](const std::shared_ptr<const SolutionSet>& set) { show(set); });
}

void ChanceBox::findCover()
{
    begin();
    const auto work = [builds = m_builds, terms = terms(),
                       typed = m_pattern->isModified() ? m_pattern->text() : QString()](
                          const Coach& /*coach*/, const Progress& progress) {
        std::vector<perfect::Build> both{builds().front()};
        both.push_back(both.front().mirrored());
        const auto beyondABag = std::min<std::ptrdiff_t>(
            std::ssize(both.front().cuttings.front()) - tetrominoCount, tetrominoCount - 1);
        const QString text = !typed.isEmpty() ? typed
                             : beyondABag > 0 ? QString("*p7,*p%1").arg(beyondABag + 1)
                                              : "*p7";
        const perfect::Cover cover = perfect::coverOf(both, Pattern::parse(text.toStdString()),
                                                      terms, perfect::Need::Nothing, progress)
                                         .value_or(perfect::Cover{{0}});
        return tr("%1 of the queues of %2 can build it: %3 of %4. With its mirror image, %5 can.")
            .arg(shareText(cover.each.front(), cover.total), text, formatCount(cover.each.front()),
                 formatCount(cover.total), shareText(cover.any, cover.total));
    };
    m_task.run(work, [this](const QString& result) { finish(result); });
}

void ChanceBox::show(const std::shared_ptr<const SolutionSet>& set)
{
    const auto& [problem, paths, minimal] = *set;
    if (paths.solutions.empty())
        return finish(tr("No queue of the pattern has a solution."));
    const QString enough = minimal.isExact()
                               ? tr("You need %1 of the %2 solutions.")
                               : tr("You need at most %1 of the %2 solutions, and at least %3.")
                                     .replace("%3", QString::number(minimal.atLeast));
    finish(tr("%1 clear.").arg(shareText(paths.solved, paths.queues.size())) + u' ' +
           enough.arg(minimal.solutions.size()).arg(formatCount(std::ssize(paths.solutions))));
    m_solutions->setSolutions(set);
    m_solutions->show();
}

void ChanceBox::finish(const QString& result, bool isProblem)
{
    m_task.cancel();
    m_solutions->hide();
    m_failures->hide();
    m_cancel->hide();
    m_progress->hide();
    m_failures->clear();
    setRole(m_result, isProblem ? Role::Problem : Role::Plain);
    m_result->setText(result);
    m_result->setHidden(result.isEmpty());
}

void ChanceBox::show(const perfect::Chance& chance)
{
    constexpr std::size_t mostListed = 2000;
    const auto count = [](std::size_t number) { return formatCount(static_cast<qint64>(number)); };
    finish(tr("%1 clear: %2 of %3 queues.")
               .arg(shareText(chance.successes(), chance.total), count(chance.successes()),
                    count(chance.total)));
    m_failures->show();
    QStringList queues;
    for (const Queue queue :
         std::span(chance.failures).first(std::min(chance.failures.size(), mostListed)))
        queues << QString::fromStdString(queue.letters());
    queues.sort();
    if (chance.failures.size() > mostListed)
        queues << tr("and %1 more").arg(count(chance.failures.size() - mostListed));
    m_failures->setPlainText(queues.isEmpty() ? tr("None fails.")
                                              : tr("These fail:\n") + queues.join(u' '));
}
} // namespace sf
