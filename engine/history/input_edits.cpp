#include "history/input_edits.h"

#include "core/error.h"
#include "rules/classic/menus.h"

namespace sf {
namespace {
void commit(Game& game, const Log& log)
{
    if (log.from - 1 + std::ssize(log.buttons) > maxFrames)
        throw Error("a game lasts at most 24 hours");
    game.timeline().rewrite(log);
    game.noteHelp(Help::Edited);
}

/// Commits a log in which frames have been inserted or deleted at `place`.
void commitShifted(Game& game, Log log, Frame place, int shift)
{
    for (Edit& edit : log.edits)
        if (edit.frame >= place)
            edit.frame = std::max(edit.frame + shift, place);
    commit(game, log);
    std::vector<Bookmark> bookmarks = game.current().bookmarks;
    Frame free = place;
    for (Bookmark& bookmark : bookmarks)
        if (bookmark.frame >= place) {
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

// Presses the button on the frames that `isDown` picks, and lets it go on the others.
void setButtonWhere(Game& game, Frame from, Frame to, Button button, const auto& isDown)
{
    Log log = editableLog(game.timeline(), from);
    for (Frame frame = std::max(from, log.from); frame <= to; ++frame) {
        log.buttons.resize(std::max<std::size_t>(log.buttons.size(), frame - log.from + 1));
        Buttons& buttons = log.buttons[frame - log.from];
        buttons = isDown(frame) ? buttons | button : buttons.without(button);
    }
    commit(game, log);
}

} // namespace

void setButton(Game& game, Frame from, Frame to, Button button, bool down)
{
    setButtonWhere(game, from, to, button, [down](Frame) { return down; });
}

void insertFrame(Game& game, Frame frame)
{
    replaceFrames(game, frame, 0, std::array{Buttons()});
}

void deleteFrame(Game& game, Frame frame)
{
    replaceFrames(game, frame, 1, {});
}

void replaceFrames(Game& game, Frame from, int count, std::span<const Buttons> buttons)
{
    Log log = editableLog(game.timeline(), from);
    count = std::min(count, static_cast<int>(log.buttons.size()));
    const auto added = static_cast<int>(buttons.size());
    if (count == 0 && added == 0)
        return;
    log.buttons.insert(log.buttons.erase(log.buttons.begin(), log.buttons.begin() + count),
                       buttons.begin(), buttons.end());
    const Frame place = log.from + std::min(count, added);
    commitShifted(game, std::move(log), place, added - count);
}

std::vector<Buttons> buttonsOf(const Timeline& timeline, Frame from, Frame to)
{
    std::vector<Buttons> frames;
    for (Frame frame = from; frame <= to; ++frame)
        frames.push_back(timeline.buttonsAt(frame));
    return frames;
}

void paintButton(Game& game, Frame anchor, Frame to, Button button, int period)
{
    const Frame from = std::max(std::min(anchor, to), game.timeline().firstOwnFrame() + 1);
    const auto isDown = [anchor, period](Frame frame) { return (frame - anchor) % period == 0; };
    setButtonWhere(game, from, std::max(anchor, to), button, isDown);
}

Game withMenuButtons(const Game& game, std::vector<Buttons> menu)
{
    // The buttons may stop between the press that starts the game and its first frame.
    menu.resize(menu.size() + 20);
    const std::optional<Setup> started = runMenus(menu);
    if (!started)
        throw Error("these buttons start no game");
    Setup setup = game.setup();
    setup.level = started->level;
    setup.classic.type = started->classic.type;
    setup.classic.height = started->classic.height;
    setup.classic.entry = started->classic.entry;
    validate(setup);
    Timeline timeline(setup);
    const Log log = game.timeline().logFrom(game.timeline().first() + 1);
    const std::size_t kept =
        log.edits.empty() ? log.buttons.size() : log.edits.front().frame - log.from + 1;
    for (const Buttons buttons : std::span(log.buttons).first(std::min(kept, log.buttons.size())))
        timeline.append(buttons);
    menu.resize(timeline.first());
    Game variant(timeline, std::move(menu));
    variant.setProvenance(game.provenance());
    variant.setMovieNotes(game.movieNotes());
    variant.noteHelp(Help::Edited);
    return variant;
}
} // namespace sf
