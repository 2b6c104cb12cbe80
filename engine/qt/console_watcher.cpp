#include "qt/console_watcher.h"

#include "formats/text.h"
#include "formats/video/live.h"
#include "formats/video/video.h"
#include "storage/live_games.h"

namespace sf {
ConsoleWatcher::ConsoleWatcher(LibraryService& library, const QString& source, QObject* parent)
    : QObject(parent)
{
    library.run([](Library& /*library*/) {}); // Its thread has to be started from this one.
    m_pool.start([this, &library, source] { follow(library, source); });
}

void ConsoleWatcher::follow(LibraryService& library, const QString& source)
{
    const auto games = std::make_shared<LiveGames>();
    std::optional<Position> shown;
    const auto show = [&](const console::Screen* screen) {
        std::optional<Position> position;
        if (screen != nullptr)
            position = {.board = video::boardOf(*screen),
                        .queue = {screen->next},
                        .level = screen->level.value_or(0),
                        .lines = screen->lines.value_or(0),
                        .score = screen->score.value_or(0)};
        if (std::exchange(shown, position) != position)
            QMetaObject::invokeMethod(this, [this, position] { emit seen(position); });
    };
    const auto store = [&](video::LiveGame live) {
        const auto game = std::make_shared<const video::LiveGame>(std::move(live));
        library.ask([games, game](Library& stored) { return games->store(stored, *game); }, this,
                    [this, isFinished = game->isFinished](std::optional<qint64> id) {
                        if (id && isFinished)
                            emit gameEnded(*id);
                    });
    };
    QStringList problems;
    tolerate(problems, [&] {
        video::watch(source, {[this] { return m_isCancelled.load(); }, show, store});
    });
    QMetaObject::invokeMethod(this, [this, problems] { emit stopped(problems.value(0)); });
}
} // namespace sf
