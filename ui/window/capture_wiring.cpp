#include "formats/text.h"
#include "session/folder_watcher.h"
#include "video/live_window.h"
#include "video/video_dialog.h"
#include "window/wiring.h"

#include <QDateTime>

namespace sf {
void watchConsole(Parts& parts, QWidget* window)
{
    parts.session.transport().stop();
    auto* live = window->findChild<LiveWindow*>();
    if (live == nullptr) {
        live = new LiveWindow(parts.library, parts.preferences, window);
        QObject::connect(live, &LiveWindow::gameEnded, window,
                         [&parts](qint64 id) { parts.session.openStoredGame(id, Mode::Review); });
    }
    live->show();
    live->activateWindow();
}

namespace {
void showMomentInVideo(Parts& parts, QWidget* window)
{
    parts.session.transport().stop();
    const Game& game = parts.session.game();
    const double seconds =
        game.timeline().past()->venue().videoStart.value_or(0) / 1000.0 +
        (parts.session.engine().state().frame - 1) / traitsOf(game.setup()).frameRate;
    parts.library.ask(
        [game](Library& library) {
            return library.entryOf(library.idOfImported(game)).value_or(LibraryEntry()).file;
        },
        window,
        [&parts, window, seconds](const QString& path) {
            QStringList problems;
            if (path.isEmpty())
                problems << QObject::tr(
                    "The library does not know this game's video. Open the video again.");
            else
                tolerate(problems,
                         [&] { at(path, [&] { showVideoPicture(path, seconds, window); }); });
            if (!problems.isEmpty())
                parts.session.notices().report(problems.first());
        });
}

void chooseWatchedFolder(Parts& parts)
{
    parts.session.transport().stop();
    const bool stops = !parts.preferences->watchedFolder.isEmpty();
    const QString folder = stops ? QString() : parts.prompts.chooseFolderToImport();
    parts.preferences.change([&](Settings& settings) {
        settings.watchedFolder = folder;
        settings.watchedUntil = QDateTime::currentMSecsSinceEpoch();
    });
    parts.session.notices().confirm(
        folder.isEmpty()
            ? QObject::tr("No folder is being watched")
            : QObject::tr("New replays and videos in %1 will be imported").arg(folder));
}
} // namespace

void wireCaptures(Parts& parts, QWidget* window)
{
    parts.commands.on(Action::WatchConsole, window,
                      [&parts, window] { watchConsole(parts, window); });
    parts.commands.on(Action::ShowVideo, window,
                      [&parts, window] { showMomentInVideo(parts, window); });
    parts.commands.on(Action::WatchFolder, window, [&parts] { chooseWatchedFolder(parts); });
    const auto follow = [&parts] {
        parts.folderWatcher.watch(parts.preferences->watchedFolder,
                                  parts.preferences->watchedUntil);
        parts.commands[Action::WatchFolder]->setText(parts.preferences->watchedFolder.isEmpty()
                                                         ? infoOf(Action::WatchFolder).title()
                                                         : QObject::tr("Stop watching the folder"));
    };
    QObject::connect(&parts.preferences, &Preferences::changed, window, follow);
    follow();
    QObject::connect(
        &parts.folderWatcher, &FolderWatcher::imported, window,
        [&parts](const ImportReport& report, qint64 until) {
            parts.preferences.change(
                [until](Settings& settings) { settings.watchedUntil = until; });
            parts.backgroundReview.noteNewGames();
            parts.session.notices().confirm(
                report.stored > 0 || report.problems.isEmpty()
                    ? QObject::tr("Games stored from the watched folder: %1").arg(report.stored)
                    : listed(report.problems));
        });
}
} // namespace sf
