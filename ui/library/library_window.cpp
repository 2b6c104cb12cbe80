#include "library/library_window.h"

#include "library/player_dialogs.h"
#include "theme/texts.h"
#include "theme/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QTabWidget>

namespace sf {
LibraryWindow::LibraryWindow(LibraryService& library, const Preferences& preferences,
                             QWidget* parent)
    : QDialog(parent), m_library(library), m_isLoading(askForGames()),
      m_games(new GamesPage(preferences)), m_drafts(new DraftsPage(preferences)),
      m_tabs(new QTabWidget)
{
    setWindowTitle(tr("Library"));
    resize(QSize(1400, 660).boundedTo(screen()->availableSize()));
    m_tabs->addTab(m_games, tr("Games"));

    m_tabs->addTab(m_drafts, tr("Positions"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Close);
    QPushButton* remove = buttons->addButton(tr("Delete"), QDialogButtonBox::ActionRole);
    QPushButton* player =
        buttons->addButton(tr("Change the player…"), QDialogButtonBox::ActionRole);
    connect(player, &QPushButton::clicked, this, [this] {
        // The players of a match are named by its file.
        QList<qint64> ids;
        for (const ListedEntry& entry : m_games->selected())
            if (entry.opponent.isEmpty())
                ids << entry.ids;
        if (!ids.isEmpty())
            askWhoPlayed(m_library, ids, this);
        reload();
    });

    auto* layout = new QVBoxLayout(this);
    // The main window's notice is hidden behind this one.
    QLabel* problem = makeParagraph({}, Role::Problem);
    problem->setObjectName("libraryProblem");
    layout->addWidget(problem);
    problem->hide();
    connect(&library, &LibraryService::failed, this, [this, problem](const QString& message) {
        m_isLoading = false;
        problem->setText(tr("The library cannot be used. %1").arg(message));
        problem->show();
    });
    layout->addWidget(m_tabs);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &LibraryWindow::openSelected);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(remove, &QPushButton::clicked, this, &LibraryWindow::deleteSelected);
    connect(m_games, &GamesPage::activated, this, &LibraryWindow::gameWanted);
    connect(m_drafts, &DraftsPage::activated, this, &LibraryWindow::openSelected);

    // A page is filled only when it is looked at.
    connect(m_tabs, &QTabWidget::currentChanged, this, [this, player] {
        player->setVisible(showsGames());
        reload();
    });
    m_games->setFocus();
}

bool LibraryWindow::showsGames() const
{
    return m_tabs->currentWidget() == m_games;
}

bool LibraryWindow::askForGames()
{
    m_library.ask([](Library& library) { return library.entries(); }, this,
                  [this](const std::vector<LibraryEntry>& entries) {
                      m_isLoading = false;
                      m_games->setGames(entries);
                  });
    return true;
}

void LibraryWindow::reload()
{
    if (m_tabs->currentWidget() != m_drafts)
        m_isLoading = m_isLoading || askForGames();
    else
        m_library.ask(
            [](Library& library) { return library.drafts().all(); }, this,
            [this](const std::vector<StoredDraft>& drafts) { m_drafts->setDrafts(drafts); });
}

void LibraryWindow::openSelected()
{
    if (showsGames() && !m_games->selected().empty())
        emit gameWanted(m_games->selected().front().id);
    else if (m_tabs->currentWidget() == m_drafts && !m_drafts->selected().empty())
        emit draftWanted(m_drafts->selected().front());
}

void LibraryWindow::deleteSelected()
{
    const bool games = showsGames();
    QList<qint64> ids;
    if (games)
        for (const ListedEntry& entry : m_games->selected())
            ids << entry.ids;
    else
        for (const StoredDraft& draft : m_drafts->selected())
            ids << draft.row.id;
    if (ids.isEmpty())
        return;
    const QString one =
        games ? tr("Delete this game for good?") : tr("Delete this position for good?");
    const QString many =
        games ? tr("Delete %1 games for good?") : tr("Delete %1 positions for good?");
    QMessageBox box(QMessageBox::NoIcon, tr("Delete"),
                    ids.size() == 1 ? one : many.arg(formatCount(ids.size())),
                    QMessageBox::Yes | QMessageBox::Cancel, this);
    box.setDefaultButton(QMessageBox::Cancel);
    if (box.exec() != QMessageBox::Yes)
        return;
    m_library.run([ids, games](Library& library) {
        games ? library.remove(ids) : library.drafts().remove(ids);
    });
    reload();
}
} // namespace sf
