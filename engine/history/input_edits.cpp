#include "history/input_edits.h"

#include "core/error.h"

namespace sf {
namespace {
void commit(Game& game, const Log& log)
{
    if (log.from - 1 + std::ssize(log.buttons) > maxFrames)
        throw Error("a game lasts at most 24 hours");
    game.timeline().rewrite(log);
    game.noteHelp(Help::Edited);
}

/// Commits a log whose first frame has been inserted or deleted.
void commitShifted(Game& game, Log log, int shift)
{
    for (Edit& edit : log.edits)
        edit.frame = std::max(edit.frame + shift, log.from);
    commit(game, log);
    std::vector<Bookmark> bookmarks = game.current().bookmarks;
    Frame free = log.from;
    for (Bookmark& bookmark : bookmarks)
        if (bookmark.frame >= log.from) {
            bookmark.frame = std::max(bookmark.frame + shift, free);
            free = bookmark.frame + 1;
        }
    game.setBookmarks(std::move(bookmarks));
}

/// The first frame runs no step, so its buttons cannot be edited.
Log editableLog(const Timeline& timeline, Frame from)
{
    if (timeline.isObserved(from))
        throw Error("this part of the game was played elsewhere, so it has no buttons to change");
    return timeline.logFrom(
        std::clamp(from, timeline.firstOwnFrame() + 1, timeline.lastLogged() + 1));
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
