#include "qt/console_watcher.h"

#include "formats/text.h"
#include "formats/video/video.h"

namespace sf {
ConsoleWatcher::ConsoleWatcher(Intake& intake, const QString& source) : m_games(intake)
{
    m_storing.setMaxThreadCount(1);
    m_watching.start([this, source] { follow(source); });
}

void ConsoleWatcher::chooseSide(int side)
{
    m_storing.start([this, side] { m_games.chooseSide(side); });
}

void ConsoleWatcher::follow(const QString& source)
{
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
    const auto played = [this](video::LiveGame live) {
        m_storing.start([this, game = std::make_shared<const video::LiveGame>(std::move(live))] {
            store(*game);
        });
    };
    QStringList problems;
    tolerate(problems, [&] {
        video::watch(source, {[this] { return m_isCancelled.load(); }, show, played});
    });
    m_storing.start([this, problem = problems.value(0)] {
        QMetaObject::invokeMethod(this, [this, problem] { emit stopped(problem); });
    });
}

void ConsoleWatcher::store(const video::LiveGame& game)
{
    QMetaObject::invokeMethod(
        this, [this, id = m_games.store(game), side = game.side, isFinished = game.isFinished] {
            if (side > m_sides)
                emit sidesSeen(m_sides = std::max(side, 2));
            if (id != 0 && isFinished)
                emit gameEnded(id, side);
        });
}
} // namespace sf
