#include "coaching/chance_box.h"

#include "theme/text_box.h"
#include "theme/texts.h"
#include "theme/theme.h"
#include "theme/widgets.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QProgressBar>

namespace sf {
ChanceBox::ChanceBox(CoachService& coach)
    : m_task(coach, this, CoachTask::Failures::StayHere),
      m_pattern(described(
          new QLineEdit, tr("Pattern"),
          tr("The queues to try, with the held piece first.\nT is that piece, [SZ] either, * any, "
             "and *p4 any four different ones.\nUp to five million queues."))),
      m_start(makeButton(tr("Chance"), tr("Try every queue of the pattern"))),
      m_cancel(makeButton(tr("Stop"), tr("Stop the search"))),
      m_progress(described(new QProgressBar, tr("Progress of the search"))),
      m_result(makeParagraph({}, Role::Plain)),
      m_failures(described(new TextBox, tr("Queues that fail")))
{
    m_pattern->setMaxLength(Pattern::longestText);
    m_result->setObjectName("chance");
    m_progress->setTextVisible(false);
    m_failures->setReadOnly(true);
    m_failures->setFont(monoFont(12));
    m_failures->setMinimumHeight(40);
    m_failures->setPlaceholderText(tr("The queues that fail will show here."));
    auto* row = new QHBoxLayout;
    row->addWidget(m_pattern, 1);
    row->addWidget(m_start);
    row->addWidget(m_cancel);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(makeLabel(tr("OVER A PATTERN"), Role::Heading));
    layout->addLayout(row);
    layout->addWidget(m_progress);
    layout->addWidget(m_result);
    layout->addWidget(m_failures, 1);

    connect(m_start, &QToolButton::clicked, this, &ChanceBox::start);
    connect(m_pattern, &QLineEdit::returnPressed, this, &ChanceBox::start);
    connect(m_cancel, &QToolButton::clicked, this, [this] { finish({}); });
    connect(&m_task, &CoachTask::progressed, this, [this](int done, int total) {
        m_progress->setMaximum(total);
        m_progress->setValue(done);
    });
    connect(&m_task, &CoachTask::failed, this, [this](const QString& message) {
        finish(message.left(1).toUpper() + message.mid(1), true);
    });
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

void ChanceBox::start()
{
    finish({});
    m_start->hide();
    m_cancel->show();
    m_progress->reset();
    m_progress->show();
    const auto work = [problem = m_problem, text = m_pattern->text().toStdString()](
                          const Coach& /*coach*/, const Progress& progress) {
        return perfect::chanceOf(problem, Pattern::parse(text), progress)
            .value_or(perfect::Chance());
    };
    m_task.run(work, [this](const perfect::Chance& chance) { show(chance); });
}

void ChanceBox::finish(const QString& result, bool isProblem)
{
    m_task.cancel();
    m_start->show();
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
    finish(tr("%1% clear: %2 of %3 queues.")
               .arg(100.0 * static_cast<double>(chance.successes()) /
                        static_cast<double>(chance.total),
                    0, 'f', 2)
               .arg(count(chance.successes()), count(chance.total)));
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
