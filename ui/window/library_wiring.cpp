#include "dialogs/import_dialog.h"
#include "library/library_window.h"
#include "window/wiring.h"

namespace sf {
void showLibrary(Parts& parts, QWidget* window, LibraryTab tab)
{
    parts.session.suspend(); // So that the open work is listed too.
    LibraryWindow library(parts.library, parts.preferences, window);
    QObject::connect(&library, &LibraryWindow::gameWanted, window, [&](qint64 id) {
        library.accept();
        parts.session.openStoredGame(id, Mode::Review);
    });
    QObject::connect(&library, &LibraryWindow::draftWanted, window, [&](const StoredDraft& draft) {
        library.accept();
        parts.session.openStoredDraft(draft);
    });
    QObject::connect(
        &library, &LibraryWindow::drillWanted, window,
        [&](const QString& kind, const QList<qint64>& games) {
            library.accept();
            parts.library.ask(
                [kind, games](Library& stored) { return drillOf(stored, kind, games); }, window,
                [&parts](const PuzzleSet& set) {
                    if (set.exercises.empty())
                        parts.session.notices().report(
                            QObject::tr("None of those mistakes can be set as a puzzle. Open one "
                                        "of the games, and retry them there."));
                    else
                        parts.trainer.start(set);
                });
        });
    BackgroundReview& reviewer = parts.backgroundReview;
    QObject::connect(&reviewer, &BackgroundReview::progressed, &library,
                     [&] { library.noteReviews(reviewer.backlog()); });
    QObject::connect(&reviewer, &BackgroundReview::oldGamesCompleted, &library,
                     &LibraryWindow::reload);
    if (tab == LibraryTab::Progress)
        library.showProgress();
    library.noteReviews(reviewer.backlog());
    reviewer.setWatched(true);
    library.exec();
    reviewer.setWatched(false);
}

void importGames(Parts& parts, const QStringList& paths, QWidget* window)
{
    parts.session.suspend();
    const bool showsThem = ImportDialog(parts.library, paths, window).exec() == QDialog::Accepted;
    parts.backgroundReview.noteNewGames();
    if (showsThem)
        showLibrary(parts, window);
}
} // namespace sf
