#include "library/progress_page.h"

#include "theme/texts.h"
#include "theme/widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QProgressBar>

#include <ranges>

namespace sf {
namespace {

constexpr std::size_t listedKinds = 5;

QString trackName(const Track& track)
{
    return track.games.front()->summary.fight
               ? track.mode
               : QObject::tr("%1 · from level %2").arg(track.mode).arg(track.startLevel);
}
} // namespace

ProgressPage::ProgressPage(LibraryService& library, const Preferences& preferences)
    : m_library(library), m_choice(described(new QComboBox, tr("Mode and start level"))),
      m_backlog(makeLabel({}, Role::Muted)), m_empty(makeParagraph()), m_grid(new QGridLayout),
      m_heading(makeLabel({}, Role::Heading)), m_pattern(makeParagraph({}, Role::Plain)),
      m_mistakes(makeMistakes())
{
    for (int measure = 0; measure < measureCount; ++measure)
        m_charts.push_back(new TrendChart(static_cast<Measure>(measure), preferences, this));
    m_choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_backlog->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_empty->setAlignment(Qt::AlignCenter);

    m_grid->setSpacing(8);

    auto* top = new QHBoxLayout;
    top->addWidget(m_choice, 3);
    top->addWidget(m_backlog, 2);
    QToolButton* who = makeButton(tr("Who you are…"), tr("Progress counts only your own games"));
    setRole(who, Role::Outline);
    connect(who, &QToolButton::clicked, this, &ProgressPage::playerWanted);
    top->addWidget(who);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 10, 0, 0);
    layout->setSpacing(8);
    layout->addLayout(top);
    layout->addWidget(m_empty, 1);
    layout->addLayout(m_grid, 1);
    layout->addWidget(m_mistakes);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &ProgressPage::showTrack);
    setFocusProxy(m_choice);
    showTrack();
}

QWidget* ProgressPage::makeMistakes()
{
    auto* card = new QFrame;
    card->setObjectName("card");
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(12, 8, 12, 8);
    grid->setVerticalSpacing(3);
    grid->setHorizontalSpacing(14);
    grid->setColumnStretch(1, 1);
    grid->addWidget(m_heading, 0, 0, 1, 4);
    for (std::size_t index = 0; index < listedKinds; ++index) {
        const MistakeRow row{
            makeLabel(), described(new QProgressBar, tr("Share of the cost")),
            makeLabel({}, Role::Muted),
            makeButton(tr("Drill"), tr("Play your own mistakes of this kind as puzzles"))};
        row.bar->setTextVisible(false);
        row.figures->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        setRole(row.drill, Role::Outline);
        connect(row.drill, &QToolButton::clicked, this,
                [this, index] { emit drillWanted(m_costs[index].kind, m_costedGames); });
        int column = 0;
        for (QWidget* widget :
             std::initializer_list<QWidget*>{row.name, row.bar, row.figures, row.drill})
            grid->addWidget(widget, static_cast<int>(index) + 1, column++);
        m_rows.push_back(row);
    }
    m_pattern->setAccessibleName(tr("Where your misdrops happen"));
    grid->addWidget(m_pattern, listedKinds + 1, 0, 1, 4);
    return card;
}

void ProgressPage::setGames(std::vector<LibraryEntry> entries)
{
    const QSignalBlocker blocker(m_choice);
    const QVariant kept = m_choice->currentData();
    m_entries = std::move(entries);
    m_tracks = tracksOf(m_entries);
    const bool hasOldGames = std::ranges::any_of(
        m_entries, [](const LibraryEntry& entry) { return !entry.summary.startLevel; });
    m_empty->setText(hasOldGames
                         ? tr("Your earlier games are being read…")
                         : tr("Finish a game without help, or import some, and your progress shows "
                              "here. A replay counts once you have said which player you are."));
    m_choice->clear();
    for (const Track& track : m_tracks) {
        const QString games = track.games.size() == 1
                                  ? tr("1 game")
                                  : tr("%1 games").arg(formatCount(std::ssize(track.games)));
        m_choice->addItem(trackName(track) + " · " + games, trackName(track));
    }
    m_choice->setCurrentIndex(std::max(m_choice->findData(kept), 0));
    showTrack();
}

void ProgressPage::setBacklog(int games)
{
    m_backlog->setText(games > 0 ? tr("Games still to review: %1").arg(formatCount(games))
                                 : QString());
}

void ProgressPage::showTrack()
{
    const Track none;
    const Track& track = m_choice->currentIndex() >= 0 ? m_tracks[m_choice->currentIndex()] : none;
    m_empty->setVisible(track.games.empty());
    m_choice->setHidden(track.games.empty());
    const int chartColumns = !track.games.empty() && track.games.front()->summary.fight ? 5 : 3;
    int place = 0;
    for (TrendChart* chart : m_charts) {
        std::vector<double> averages = rollingAverages(track, chart->measure());
        m_grid->removeWidget(chart);
        chart->setHidden(averages.empty());
        if (!averages.empty())
            m_grid->addWidget(chart, place / chartColumns, place % chartColumns);
        place += averages.empty() ? 0 : 1;
        chart->setAverages(std::move(averages));
    }

    QList<qint64> games;
    for (const LibraryEntry* game : std::views::reverse(track.games))
        if (game->accuracy && games.size() < recentGames)
            games << game->id;
    ++m_requests;
    if (games.isEmpty())
        return m_mistakes->hide();
    const auto work = [games](Library& library) {
        std::vector<Review> reviews;
        for (const qint64 id : games)
            reviews.push_back(library.reviews().find(library.digestOfGame(id)).value_or(Review()));
        return std::pair(costliestMistakes(reviews), misdropPattern(reviews));
    };
    m_library.ask(work, this,
                  [this, games, request = m_requests](
                      const std::pair<std::vector<MistakeCost>, QString>& found) {
                      if (request != m_requests)
                          return;
                      m_pattern->setText(found.second);
                      m_pattern->setHidden(found.second.isEmpty());
                      showMistakes(found.first, games);
                  });
}

void ProgressPage::showMistakes(const std::vector<MistakeCost>& costs, const QList<qint64>& games)
{
    m_costs = costs;
    m_costedGames = games;
    m_heading->setText(costs.empty() ? tr("THE COACH FOUND NO MISTAKE IN YOUR LATEST GAMES")
                       : games.size() == 1
                           ? tr("WHAT COST MOST IN YOUR LAST GAME")
                           : tr("WHAT COST MOST IN YOUR LAST %1 GAMES").arg(games.size()));
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const MistakeRow& row = m_rows[index];
        for (QWidget* widget :
             std::initializer_list<QWidget*>{row.name, row.bar, row.figures, row.drill})
            widget->setVisible(index < costs.size());
        if (index >= costs.size())
            continue;
        const MistakeCost& cost = costs[index];
        const QString name = mistakeText(cost.kind);
        row.name->setText(name.left(1).toUpper() + name.mid(1));
        row.bar->setValue(qRound(100 * cost.share / costs.front().share));
        row.figures->setText(
            (cost.count == 1
                 ? tr("%1% of the cost · once")
                 : tr("%1% of the cost · %2 times").replace("%2", formatCount(cost.count)))
                .arg(qRound(100 * cost.share)));
        row.drill->setAccessibleName(tr("Drill: %1").arg(name));
    }
    m_mistakes->show();
}
} // namespace sf
