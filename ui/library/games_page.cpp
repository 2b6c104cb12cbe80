#include "library/games_page.h"

#include "theme/texts.h"
#include "theme/widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QTableView>
#include <QTreeWidget>

#include <ranges>

namespace sf {
GamesPage::GamesPage(const Preferences& preferences)
    : m_model(new LibraryModel(this)), m_table(new QTableView),
      m_mode(described(new QComboBox, tr("Mode"))),
      m_kind(described(new QComboBox, tr("Kind of game"))), m_count(makeLabel({}, Role::Muted)),
      m_heading(makeLabel({}, Role::Heading)),
      m_scores(makeTable(tr("High scores"), {tr("Date"), tr("Best"), tr("Lines")})),
      m_chart(new ScoreChart(preferences))
{
    m_kind->addItems({tr("All games"), tr("Games that count"), tr("Practice"), tr("Unfinished"),
                      tr("Played elsewhere"), tr("Restarts and tries")});
    m_mode->setMinimumWidth(200);
    setUpTable();

    auto* filters = new QHBoxLayout;
    filters->addWidget(m_mode);
    filters->addWidget(m_kind);
    filters->addWidget(m_count, 1);
    auto* layout = new QGridLayout(this);
    layout->setSpacing(10);
    layout->setContentsMargins(0, 10, 0, 0);
    layout->addLayout(filters, 0, 0);
    layout->addWidget(m_table, 1, 0, 2, 1);
    layout->addWidget(m_heading, 0, 1);
    layout->addWidget(m_scores, 1, 1);
    layout->addWidget(m_chart, 2, 1);

    layout->setColumnStretch(0, 1);
    layout->setRowStretch(1, 3);
    layout->setRowStretch(2, 2);

    connect(m_table, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { emit activated(m_model->entryAt(index.row()).id); });
    connect(m_scores, &QTreeWidget::itemDoubleClicked, this, [this](const QTreeWidgetItem* item) {
        emit activated(item->data(0, Qt::UserRole).toLongLong());
    });

    connect(m_mode, &QComboBox::currentIndexChanged, this, &GamesPage::applyFilter);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &GamesPage::applyFilter);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &GamesPage::showHighScores);
    setFocusProxy(m_table);
}

void GamesPage::setUpTable()
{
    m_table->setAccessibleName(tr("Stored games"));
    m_table->setModel(m_model);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(26);
    QHeaderView* header = m_table->horizontalHeader();
    header->setHighlightSections(false);
    header->setStretchLastSection(true);
    header->setSortIndicator(LibraryModel::Started, Qt::DescendingOrder);
    m_table->setSortingEnabled(true);
    int column = 0;
    for (const int width : {128, 156, 44, 74, 44, 44, 60, 44, 44, 50, 68, 64, 104, 130, 130})
        header->resizeSection(column++, width);
}

void GamesPage::setGames(std::span<const LibraryEntry> entries)
{
    m_model->setEntries(entries);
    {
        const QSignalBlocker blocker(m_mode);
        const QString kept = m_mode->currentText();
        m_mode->clear();
        m_mode->addItems(QStringList{tr("All modes")} + m_model->modes());
        m_mode->setCurrentText(kept);
    }
    applyFilter();
}

void GamesPage::applyFilter()
{
    m_model->setFilter({m_mode->currentIndex() > 0 ? m_mode->currentText() : QString(),
                        static_cast<LibraryModel::Kind>(m_kind->currentIndex())});
    m_count->setText(gamesText(m_model->gameCount()));
    for (int column = 0; column < LibraryModel::ColumnCount && m_model->gameCount() > 0; ++column)
        m_table->setColumnHidden(column, !m_model->uses(static_cast<LibraryModel::Column>(column)));
    if (m_model->gameCount() > 0)
        m_table->selectRow(m_model->isHeading(0) ? 1 : 0);
    else
        showHighScores();
}

void GamesPage::showHighScores()
{
    constexpr std::ptrdiff_t places = 10;
    const int row = m_table->currentIndex().row();
    const Summary chosen = row >= 0 ? m_model->entryAt(row).summary : Summary();
    std::vector<LibraryEntry> games = m_model->countedGames(chosen);
    m_heading->setText(
        chosen.startLevel
            ? tr("HIGH SCORES · %1\nfrom level %2").arg(chosen.mode).arg(*chosen.startLevel)
            : tr("HIGH SCORES"));
    std::vector<Dot> dots;
    for (const LibraryEntry& game : std::views::reverse(games))
        dots.push_back({game.started, chosen.timed ? game.summary.seconds
                                                   : static_cast<double>(game.summary.score)});
    m_chart->setDots(std::move(dots), chosen.timed ? Discipline::Race : Discipline::Score);
    const auto end = games.begin() + std::min(places, std::ssize(games));
    std::partial_sort(
        games.begin(), end, games.end(),
        [](const LibraryEntry& a, const LibraryEntry& b) { return a.summary.beats(b.summary); });
    m_scores->clear();
    for (auto game = games.begin(); game != end; ++game) {
        auto* item = new QTreeWidgetItem(
            m_scores, {QDateTime::fromMSecsSinceEpoch(game->started).date().toString(Qt::ISODate),
                       formatResult(game->summary), formatCount(game->summary.lines)});
        item->setData(0, Qt::UserRole, game->id);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
}

std::vector<ListedEntry> GamesPage::selected() const
{
    std::vector<ListedEntry> entries;
    for (const QModelIndex& index : m_table->selectionModel()->selectedRows())
        entries.push_back(m_model->entryAt(index.row()));
    return entries;
}
} // namespace sf
