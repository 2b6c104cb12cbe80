#include "history/game_change.h"

namespace sf {
GameChange::GameChange(const Game& from, const Game& to) : m_current(to.current().id)
{
    for (const Branch* branch : to.branches()) {
        const Branch* base = from.find(branch->id);
        // Copies of a game share the branches that neither has touched.
        if (base == branch)
            continue;
        if (base == nullptr)
            base = from.find(branch->parent);
        noteChange(base != nullptr ? *base : from.current(), *branch);
    }
    for (const Branch* branch : from.branches())
        if (to.find(branch->id) == nullptr)
            m_removed.push_back(branch->id);
}

void GameChange::noteChange(const Branch& base, const Branch& branch)
{
    const bool afresh = base.timeline.firstOwnFrame() < branch.timeline.firstOwnFrame();
    const Timeline source = afresh ? base.timeline.untouched() : base.timeline;
    const Frame from = source.loggedAlikeUntil(branch.timeline) + 1;
    const Log before = source.logFrom(from);
    const Log after = branch.timeline.logFrom(from);
    m_changed.push_back({branch.id,
                         branch.parent,
                         base.id,
                         afresh,
                         branch.name,
                         from,
                         {before.buttons, after.buttons},
                         {before.edits, after.edits},
                         {before.opponent, after.opponent},
                         {base.bookmarks, branch.bookmarks}});
}

Game GameChange::appliedTo(const Game& from) const
{
    Game to = from;
    for (const BranchChange& change : m_changed) {
        const Branch& base = *from.find(change.base);

        Branch branch{change.id, change.parent, change.name,
                      change.startsAfresh ? base.timeline.untouched() : base.timeline,
                      change.bookmarks.appliedTo(base.bookmarks)};
        const Log before = branch.timeline.logFrom(change.from);
        branch.timeline.rewrite({change.from, change.buttons.appliedTo(before.buttons),
                                 change.edits.appliedTo(before.edits),
                                 change.opponent.appliedTo(before.opponent)});
        to.add(std::move(branch));
    }
    to.switchTo(m_current);
    for (const BranchId id : m_removed)
        to.remove(id);
    return to;
}

std::size_t GameChange::bytesUsed() const
{
    std::size_t bytes = sizeof(GameChange) + m_removed.size() * sizeof(BranchId);
    for (const BranchChange& change : m_changed) {
        bytes +=
            sizeof change + change.name.size() +
            (change.buttons.middle().size() + change.opponent.middle().size()) * sizeof(Buttons);
        for (const Edit& edit : change.edits.middle())
            bytes += sizeof edit + edit.position.queue.size();
        for (const Bookmark& bookmark : change.bookmarks.middle())
            bytes += sizeof bookmark + bookmark.name.size() + bookmark.note.size();
    }
    return bytes;
}
} // namespace sf
