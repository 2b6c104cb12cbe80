#include "history/input_edits.h"

#include "core/error.h"

namespace sf {
namespace {
void commit(Game& game, const Log& log)
{
    if (log.from - 1 + std::ssize(log.buttons) > maxFrames)
        throw Error("a game lasts at most 24 hours");
    game.timeline().rewrite(log);
    game.markPractice();
}

/// Commits a log whose first frame has been inserted or deleted.
void commitShifted(Game& game, Log log, int shift)
{
    for (Edit& edit : log.edits)
        edit.frame = std::max(edit.frame + shift, log.from);
    commit(game, log);
    std::vector<Bookmark> moved = game.current().bookmarks;
    std::erase_if(moved, [&](const Bookmark& bookmark) { return bookmark.frame < log.from; });
    for (const Bookmark& bookmark : moved)
        game.removeBookmark(bookmark.frame);
    Frame free = log.from;
    for (Bookmark& bookmark : moved) {
        bookmark.frame = std::max(bookmark.frame + shift, free);
        free = bookmark.frame + 1;
        game.setBookmark(bookmark);
    }
}

/// The first frame runs no step, so its buttons cannot be edited.
Log editableLog(const Timeline& timeline, Frame from)
{
    return timeline.logFrom(std::clamp(from, timeline.first() + 1, timeline.lastLogged() + 1));
}
} // namespace

void setButton(Game& game, Frame from, Frame to, Button button, bool down)
{
    Log log = editableLog(game.timeline(), from);
    for (Frame frame = std::max(from, log.from); frame <= to; ++frame) {
        log.buttons.resize(std::max<std::size_t>(log.buttons.size(), frame - log.from + 1));
        Buttons& buttons = log.buttons[frame - log.from];
        buttons = down ? buttons | button : buttons.without(button);
    }
    commit(game, log);
}

void insertFrame(Game& game, Frame frame)
{
    Log log = editableLog(game.timeline(), frame);
    log.buttons.insert(log.buttons.begin(), Buttons());
    commitShifted(game, std::move(log), 1);
}

void deleteFrame(Game& game, Frame frame)
{
    Log log = editableLog(game.timeline(), frame);
    if (log.buttons.empty())
        return;
    log.buttons.erase(log.buttons.begin());
    commitShifted(game, std::move(log), -1);
}
} // namespace sf
