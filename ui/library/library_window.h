#pragma once

#include "library/drafts_page.h"
#include "library/games_page.h"
#include "library/progress_page.h"

#include <QDialog>

class QTabWidget;

namespace sf {
/// Opens and deletes stored games and positions, and shows the progress in them.
class LibraryWindow : public QDialog {
    Q_OBJECT

public:
    LibraryWindow(LibraryService& library, const Preferences& preferences,
                  QWidget* parent = nullptr);

    void reload();
    void showProgress();
    /// Says that a game has been reviewed, and how many are still to be.
    void noteReviews(int backlog);

signals:
    void gameWanted(qint64 id);
    void playerWanted();
    void drillWanted(const QString& kind, const QList<qint64>& games);
    void draftWanted(const sf::StoredDraft& draft);

private:
    bool showsGames() const;
    void openSelected();
    void deleteSelected();

    bool askForGames();

    LibraryService& m_library;
    bool m_isLoading; ///< The games are asked for first, so that they are read while the pages are
                      ///< built.
    GamesPage* m_games;
    ProgressPage* m_progress;
    DraftsPage* m_drafts;
    QTabWidget* m_tabs;
};
} // namespace sf
