#include "you/you_page.h"

#include "lessons/figure_table.h"
#include "library/score_chart.h"
#include "theme/texts.h"
#include "theme/widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QScrollArea>
#include <QShortcut>

namespace sf {
namespace {
QList<QStringList> endingRows(const Portrait& portrait)
{
    QList<QStringList> rows{{portrait.discipline == Discipline::Match
                                 ? QObject::tr("HOW ROUNDS END")
                                 : QObject::tr("HOW GAMES END"),
                             {}}};
    int all = 0;
    for (const auto& [kind, count] : portrait.endings)
        all += count;
    for (const auto& [kind, count] : portrait.endings)
        rows << QStringList{endingText(kind), formatPercent(1.0 * count / all)};
    return rows;
}
} // namespace

YouPage::YouPage(LibraryService& library, const Preferences& preferences)
    : m_library(library), m_modes(described(new QComboBox, tr("Mode"))),
      m_backlog(makeLabel({}, Role::Muted)), m_habits(new HabitCard(library, preferences)),
      m_chartHeading(makeLabel({}, Role::Heading)), m_chart(new ScoreChart(preferences)),
      m_records(new FigureTable(tr("Records and usual figures"))),
      m_endings(new FigureTable(tr("How your games end")))
{
    m_modes->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QToolButton* who = makeButton(tr("Who you are…"), tr("Only your own games count here"));
    setRole(who, Role::Raised);
    auto* top = new QHBoxLayout;
    top->addWidget(m_modes);
    top->addWidget(m_backlog, 1);
    top->addWidget(who);
    auto* area = new QScrollArea;
    area->setWidget(makeBody());
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusProxy(area);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(top);
    layout->addWidget(area, 1);
    connect(who, &QToolButton::clicked, this, &YouPage::playerWanted);
    connect(m_modes, &QComboBox::activated, this, &YouPage::reload);
    connect(&library, &LibraryService::failed, this, [this] { m_isAsking = false; });
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, &YouPage::dismissed);
    present({});
    reload();
}

QWidget* YouPage::makeBody()
{
    auto* plot = new QFrame;
    plot->setObjectName("card");
    auto* inner = new QVBoxLayout(plot);
    inner->setContentsMargins(16, 10, 10, 6);
    inner->addWidget(m_chartHeading);
    inner->addWidget(m_chart, 1);
    auto* lower = new QHBoxLayout;
    lower->addWidget(plot, 1);
    auto* tables = new QVBoxLayout;
    tables->addWidget(m_records, 1);
    tables->addWidget(m_endings);
    lower->addLayout(tables);
    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    layout->addWidget(m_habits);
    layout->addLayout(lower, 1);
    return body;
}

void YouPage::reload()
{
    m_isStale = m_isAsking;
    if (!m_library.exists() || std::exchange(m_isAsking, true))
        return;
    const auto work = [wanted = m_modes->currentData().toString()](Library& library) {
        std::vector<Career> careers = library.studies().careers();
        Answer answer;
        for (const Career& career : careers)
            answer.modes.emplace_back(career.mode,
                                      std::ranges::count_if(career.games, &GameRecord::isWhole));
        const auto chosen = std::ranges::find(careers, wanted, &Career::mode);
        if (!careers.empty())
            answer.portrait = portraitOf(library.studies().withOccasions(
                std::move(chosen != careers.end() ? *chosen : careers.front())));
        return answer;
    };
    m_library.ask(work, this, [this](const Answer& answer) {
        m_isAsking = false;
        if (!m_isStale || m_modes->count() == 0)
            present(answer);
        if (m_isStale)
            reload();
    });
}

void YouPage::present(const Answer& answer)
{
    Portrait portrait = answer.portrait;
    if (answer.modes.isEmpty())
        portrait.whyNone =
            tr("Finish a few games here, or bring your own: a video of your NES, or a TETR.IO or "
               "Jstris replay. If you have brought some, say who you are.");
    m_modes->clear();
    for (const auto& [mode, games] : answer.modes)
        m_modes->addItem(tr("%1 · %2").arg(mode, gamesText(games)), mode);
    m_modes->setCurrentIndex(m_modes->findData(portrait.mode));
    m_modes->setHidden(answer.modes.isEmpty());
    m_backlog->setText(
        portrait.unreviewed > 0
            ? tr("The coach has %1 still to read.").arg(gamesText(portrait.unreviewed))
            : QString());
    m_habits->setPortrait(portrait);
    m_chartHeading->setText(tr("%1 · THE LINE IS YOUR MEDIAN")
                                .arg(portrait.discipline == Discipline::Match
                                         ? tr("ATTACK A MINUTE")
                                     : portrait.discipline == Discipline::Race ? tr("TIME")
                                                                               : tr("SCORE")));
    m_chart->setDots(portrait.dots, portrait.discipline);
    m_records->setRows(portrait.records.table);
    m_records->setHidden(portrait.dots.empty());
    m_endings->setRows(endingRows(portrait));
    m_endings->setHidden(portrait.endings.empty() || portrait.discipline == Discipline::Race);
}
} // namespace sf
