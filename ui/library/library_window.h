#pragma once

#include "library/drafts_page.h"
#include "library/games_page.h"
#include "qt/library_service.h"

#include <QDialog>

class QTabWidget;

namespace sf {
/// Opens and deletes stored games and positions.
class LibraryWindow : public QDialog {
    Q_OBJECT

public:
    LibraryWindow(LibraryService& library, const Preferences& preferences,
                  QWidget* parent = nullptr);

    void reload();

signals:
    void gameWanted(qint64 id);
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

    DraftsPage* m_drafts;
    QTabWidget* m_tabs;
};
} // namespace sf
