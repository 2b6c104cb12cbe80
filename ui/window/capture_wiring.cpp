#include "dialogs/console_dialog.h"
#include "formats/text.h"
#include "formats/time_text.h"
#include "session/folder_watcher.h"
#include "storage/live_games.h"
#include "video/live_window.h"
#include "video/video_picture.h"
#include "window/wiring.h"

#include <QDateTime>
#include <QFileInfo>

namespace sf {
namespace {
void showTonight(Parts& parts, LiveWindow* live)
{
    if (parts.library.exists())
        parts.library.ask(
            [](Library& library) { return tonightsGames(library, QDateTime::currentDateTime()); },
            live, [live](const std::vector<LibraryEntry>& games) { live->showTonight(games); });
}

/// The mirror steps aside for a report that it would cover, and comes back with the next game.
void showReport(Parts& parts, LiveWindow* live, qint64 game)
{
    parts.session.openStoredGame(game, Mode::Review);
    showTonight(parts, live);
    if (!live->isVisible() ||
        !live->frameGeometry().intersects(live->parentWidget()->frameGeometry()))
        return;
    live->hide();
    parts.session.notices().confirm(
        QObject::tr("Still watching. The mirror comes back with your next game"));
}
} // namespace

void watchConsole(Parts& parts, QWidget* window)
{
    parts.session.transport().stop();
    auto* live = window->findChild<LiveWindow*>();
    if (live == nullptr) {
        live = new LiveWindow(parts.session.opener().intake(), parts.preferences, window);
        live->setAttribute(Qt::WA_ShowWithoutActivating);
        QObject::connect(live, &LiveWindow::gameEnded, window,
                         [&parts, live](qint64 id) { showReport(parts, live, id); });
        QObject::connect(live, &LiveWindow::gameBegan, live, &QWidget::show);
        showTonight(parts, live);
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
    const auto read = [&parts, window, game, seconds](Reading& reading) -> Opener::Sequel {
        QString path;
        parts.library.runAndWait([&](Library& library) {
            path = library.entryOf(library.idOfImported(game)).value_or(LibraryEntry()).file;
        });
        if (path.isEmpty())
            fail(QObject::tr("The library does not know this game's video. Open the video again."));
        const QImage picture = at(path, [&] {
            return pictureOfVideo(path, game.timeline().past()->venue().videoTrack, seconds,
                                  [&] { return reading.isStopped(); });
        });
        const QString title =
            QObject::tr("%1 at %2").arg(QFileInfo(path).fileName(), formatTime(seconds));
        return [picture, title, window] { showVideoPicture(picture, title, window); };
    };
    parts.session.opener().read(QObject::tr("the video at %1").arg(formatTime(seconds)), read);
}

void chooseWatchedFolder(Parts& parts)
{
    parts.session.transport().stop();
    const bool stops = !parts.preferences->watchedFolder.isEmpty();
    const QString folder = stops ? QString() : parts.prompts.chooseFolderToImport();
    parts.preferences.change([&](Settings& settings) {
        settings.watchedFolder = folder;
        settings.watchedUntil = QDateTime::currentMSecsSinceEpoch();
        settings.watchedRetries.clear();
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
    parts.commands.on(Action::AboutConsole, window,
                      [&parts, window] { editConsoleFacts(parts.session, window); });
    askAboutOpenFacts(parts.session, window);
    parts.commands.on(Action::WatchFolder, window, [&parts] { chooseWatchedFolder(parts); });
    const auto follow = [&parts] {
        parts.folderWatcher.watch(
            parts.preferences->watchedFolder,
            {parts.preferences->watchedUntil, parts.preferences->watchedRetries});
        parts.commands[Action::WatchFolder]->setText(parts.preferences->watchedFolder.isEmpty()
                                                         ? infoOf(Action::WatchFolder).title()
                                                         : QObject::tr("Stop watching the folder"));
    };
    QObject::connect(&parts.preferences, &Preferences::changed, window, follow);
    follow();
    QObject::connect(&parts.folderWatcher, &FolderWatcher::moved, window,
                     [&parts](const FolderWatcher::Mark& mark) {
                         parts.preferences.change([&](Settings& settings) {
                             settings.watchedUntil = mark.until;
                             settings.watchedRetries =
                                 mark.retries.mid(0, Settings::maxWatchedRetries);
                         });
                     });
}
} // namespace sf
