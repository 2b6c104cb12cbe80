#pragma once

#include "library/drafts_page.h"
#include "library/games_page.h"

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

    LibraryService& m_library;
    GamesPage* m_games;
    DraftsPage* m_drafts;
    QTabWidget* m_tabs;
};
} // namespace sf
