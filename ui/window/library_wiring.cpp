#include "dialogs/import_dialog.h"
#include "library/library_window.h"
#include "library/player_dialogs.h"
#include "window/wiring.h"

namespace sf {
namespace {
void askOnceWhoYouAre(Parts& parts, QWidget* window)
{
    if (parts.preferences->askedWhoYouAre)
        return;
    parts.preferences.change([](Settings& settings) { settings.askedWhoYouAre = true; });
    const bool isAboutHands = traitsOf(parts.session.game().setup()).dependsOnHand &&
                              !parts.session.engine().isUnplayed();
    parts.session.notices().post(
        {Notices::Topic::WhoYouAre,
         isAboutHands
             ? QObject::tr(
                   "Who are you, and do you play with DAS or taps? Your progress, your puzzles "
                   "and the coach's advice depend on it.")
             : QObject::tr("What is your name in replays? Your progress and your puzzles come from "
                           "your own games only."),
         QObject::tr("Tell the coach…"), [&parts, window, isAboutHands] {
             askWhoYouAre(parts.library, parts.preferences, window,
                          isAboutHands ? AskFor::NamesAndHand : AskFor::Names);
         }});
}
} // namespace

void wirePlayers(Parts& parts, QWidget* window)
{
    parts.commands.on(Action::WhoYouAre, window, [&parts, window] {
        parts.session.suspend();
        parts.session.notices().withdraw(Notices::Topic::WhoYouAre);
        askWhoYouAre(parts.library, parts.preferences, window);
    });
    parts.commands.on(Action::WhoseGame, window, [&parts, window] {
        const auto id = std::make_shared<qint64>();
        parts.library.run([id, game = parts.session.game()](Library& library) {
            *id = library.idOfImported(game);
        });
        parts.library.finish();
        askWhoPlayed(parts.library, {*id}, window);
    });
    QObject::connect(&parts.session, &Session::changed, window, [&parts, window] {
        const Game& game = parts.session.game();
        const auto& past = game.timeline().past();
        if (traitsOf(game.setup()).dependsOnHand
                ? past || parts.session.standing()
                : past && !past->venue().player.empty() && !past->opponent())
            askOnceWhoYouAre(parts, window);
    });
    QObject::connect(&parts.session.engine(), &GameEngine::aboutToPlay, window,
                     [&parts] { parts.session.notices().withdraw(Notices::Topic::WhoYouAre); });
}

void showLibrary(Parts& parts, QWidget* window)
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
    BackgroundReview& reviewer = parts.backgroundReview;
    QObject::connect(&reviewer, &BackgroundReview::oldGamesCompleted, &library,
                     &LibraryWindow::reload);
    reviewer.setWatched(true);
    library.exec();
    reviewer.setWatched(false);
}

void wireImports(Parts& parts, QWidget* window)
{
    Opener* opener = &parts.session.opener();
    QObject::connect(opener, &Opener::gamesStored, &parts.backgroundReview,
                     &BackgroundReview::noteNewGames);
    QObject::connect(opener, &Opener::imported, window,
                     [&parts, window](const ImportReport& report) {
                         parts.session.suspend();
                         ImportDialog dialog(report, window);
                         QObject::connect(&dialog, &ImportDialog::playerWanted, window,
                                          [&](const QList<qint64>& games) {
                                              askWhoPlayed(parts.library, games, &dialog);
                                          });
                         const bool showsThem = dialog.exec() == QDialog::Accepted;
                         askOnceWhoYouAre(parts, window);
                         if (showsThem)
                             showLibrary(parts, window);
                     });
}
} // namespace sf
