#include "puzzles/puzzle_chooser.h"

#include "board/scene_preview.h"
#include "puzzles/puzzle_texts.h"
#include "theme/texts.h"
#include "theme/widgets.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QScreen>
#include <QTreeWidget>

namespace sf {
namespace {
QString standingText(const Exercise& exercise)
{
    const Schedule& schedule = exercise.schedule;
    if (schedule.isNew())
        return {};
    if (schedule.isLearnt())
        return QObject::tr("learnt");
    const qint64 days = schedule.due - QDate::currentDate().toJulianDay();
    return days <= 0   ? QObject::tr("due")
           : days == 1 ? QObject::tr("tomorrow")
                       : QObject::tr("in %1 days").arg(days);
}
} // namespace

PuzzleChooser::PuzzleChooser(std::vector<PuzzleSet> sets, const Preferences& preferences,
                             QWidget* parent)
    : QDialog(parent), m_sets(std::move(sets)), m_preferences(preferences),
      m_list(makeTable(tr("Puzzles"), {tr("Puzzles"), tr("Rules"), tr("Grade"), tr("Solved")})),
      m_picture(makeLabel()), m_goal(makeParagraph({}, Role::Plain))
{
    setWindowTitle(tr("Puzzles"));
    resize(QSize(760, 540).boundedTo(screen()->availableSize()));
    m_list->setRootIsDecorated(true);
    m_list->setExpandsOnDoubleClick(false);
    for (const PuzzleSet& set : m_sets)
        list(set, &set == m_sets.data());
    m_picture->setFixedSize(200, 400);
    m_picture->setAlignment(Qt::AlignCenter);
    m_goal->setFixedWidth(200);
    m_goal->setAlignment(Qt::AlignHCenter | Qt::AlignTop);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_start = buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole);
    m_start->setDefault(true);
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(16);
    layout->setColumnStretch(0, 1);
    layout->addWidget(m_list, 0, 0, 2, 1);
    layout->addWidget(m_picture, 0, 1);
    layout->addWidget(m_goal, 1, 1);
    layout->addWidget(
        makeLabel(tr("Streak %1 · best %2").arg(preferences->streak).arg(preferences->bestStreak),
                  Role::Muted),
        2, 0);
    layout->addWidget(buttons, 2, 1);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QTreeWidget::itemDoubleClicked, m_start, &QPushButton::click);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &PuzzleChooser::showChosen);
    m_list->setCurrentItem(m_list->topLevelItem(m_sets.front().exercises.empty() ? 1 : 0));
    m_list->setFocus();
}

void PuzzleChooser::list(const PuzzleSet& set, bool isToday)
{
    const std::size_t count = set.exercises.size();
    const QString standing =
        !isToday ? tr("%1 of %2")
                       .arg(std::ranges::count(set.exercises, true, &Exercise::solved))
                       .arg(count)
        : count > 0 ? tr("%1 to do").arg(count)
                    : tr("all done");
    QStringList rules;
    auto* theme = new QTreeWidgetItem(m_list, {set.title, {}, {}, standing});
    theme->setFont(0, uiFont(13, QFont::DemiBold));
    for (const Exercise& exercise : set.exercises) {
        const Scene& scene = exercise.scene;
        const QString mark = exercise.solved ? "✓ " : "";
        auto* item = new QTreeWidgetItem(theme, {scene.title, nameOf(scene.setup.rules),
                                                 gradeName(scene.puzzle->grade),
                                                 mark + standingText(exercise)});
        item->setToolTip(0, plainTip(scene.title));
        rules << nameOf(scene.setup.rules);
    }
    rules.removeDuplicates();
    rules.sort();
    theme->setText(1, rules.join(", "));
}

std::pair<PuzzleSet, std::size_t> PuzzleChooser::chosen() const
{
    const QModelIndex index = m_list->currentIndex();
    if (index.parent().isValid())
        return {m_sets[index.parent().row()], index.row()};
    const PuzzleSet& set = m_sets[std::max(index.row(), 0)];
    const auto unsolved = std::ranges::find(set.exercises, false, &Exercise::solved);
    return {set, index.row() == 0 || unsolved == set.exercises.end()
                     ? 0
                     : unsolved - set.exercises.begin()};
}

void PuzzleChooser::showChosen()
{
    const auto [set, index] = chosen();
    m_start->setEnabled(!set.exercises.empty());
    if (set.exercises.empty()) {
        m_picture->clear();
        m_goal->setText(tr("Come back tomorrow, or choose a theme."));
        return;
    }
    const Scene& scene = set.exercises[index].scene;
    m_picture->setPixmap(previewOf(scene, m_preferences.theme(), devicePixelRatioF()));
    m_goal->setText(goalSentence(*scene.puzzle));
}
} // namespace sf
