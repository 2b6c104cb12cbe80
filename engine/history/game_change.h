#pragma once

#include "history/game.h"
#include "history/splice.h"

namespace sf {
/// What turns one game into another of the same set-up. It holds only the buttons, edits and
/// bookmarks that differ, so inserting one frame into an hour of play takes a few bytes.
class GameChange {
public:
    GameChange(const Game& from, const Game& to);

    /// `from` must have the branches of the game that the change was made from.
    Game appliedTo(const Game& from) const;
    std::size_t bytesUsed() const;

private:
    /// A branch of the new game, told by how it differs from one of the old game.
    struct BranchChange {
        BranchId id;
        BranchId parent;
        BranchId base;
        bool startsAfresh; ///< The base has given up observed frames that this branch needs.
        std::string name;
        Frame from;
        Splice<Buttons> buttons;
        Splice<Edit> edits;
        Splice<Buttons> opponent;
        Splice<Bookmark> bookmarks;
    };

    void noteChange(const Branch& base, const Branch& branch);

    std::vector<BranchChange> m_changed;
    std::vector<BranchId> m_removed;
    BranchId m_current;
};
} // namespace sf
