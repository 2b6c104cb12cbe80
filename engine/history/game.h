#pragma once

#include "history/provenance.h"
#include "history/timeline.h"
#include "rules/options.h"

#include <string>

namespace sf {
enum class BranchId : std::int32_t { None = 0, Main = 1 };

inline constexpr int maxBranches = 20'000;
inline constexpr int maxNameLength = 200;
inline constexpr int maxNoteLength = 10'000;

struct Bookmark {
    Frame frame = 0;
    std::string name;
    std::string note;
    bool operator==(const Bookmark&) const = default;
};

struct Branch {
    BranchId id;
    BranchId parent;
    std::string name;
    Timeline timeline;
    std::vector<Bookmark> bookmarks; ///< In frame order, at most one a frame.
};

/// What the header of the movie that a game came from said, kept for when it is exported again.
struct MovieNotes {
    int rerecords = 0;
    std::vector<std::string> comments;

    bool operator==(const MovieNotes&) const = default;
};

/// A set-up and every line of play that has grown from it. Copies are cheap.
class Game {
public:
    /// A game at its first frame. Throws `Error` on a bad set-up.
    static Game fresh(Setup setup);
    /// A game that starts from a position. Throws `Error` if that cannot be played.
    static Game fromPosition(const Setup& setup, const Position& position);
    static Game observed(std::shared_ptr<const Observation> observation);
    /// `menuButtons` are the buttons from power-on to the first frame, if there were any.
    explicit Game(Branch main, std::vector<Buttons> menuButtons = {});
    explicit Game(Timeline timeline, std::vector<Buttons> menuButtons = {});

    const Setup& setup() const { return timeline().setup(); }

    std::span<const Buttons> menuButtons() const { return *m_menuButtons; }

    const MovieNotes& movieNotes() const { return m_movieNotes; }

    void setMovieNotes(MovieNotes notes) { m_movieNotes = std::move(notes); }

    const Provenance& provenance() const { return m_provenance; }

    void setProvenance(const Provenance& provenance) { m_provenance = provenance; }

    void noteHelp(Help help) { m_provenance.help |= help; }

    /// Whether the game was played here, by the full rules and without help. Nothing else decides
    /// that.
    bool ranks() const
    {
        return m_provenance.origin == Origin::Played && m_provenance.help.empty() &&
               !usesPractice(setup());
    }

    /// Whether studying the board would be an advantage in a game that still counts.
    bool hidesItsStack() const
    {
        return ranks() && timeline().last() > timeline().first() && !timeline().lastState().ended();
    }

    const Branch& current() const { return m_current; }

    const Timeline& timeline() const { return m_current.timeline; }

    Timeline& timeline() { return m_current.timeline; }

    /// By id, which puts parents before their children.
    std::vector<const Branch*> branches() const;
    const Branch* find(BranchId id) const;
    /// Where a branch leaves its parent.
    std::optional<Frame> forkOf(const Branch& branch) const;

    /// Makes the current branch end at `frame`. If it has a future, that stays where it is and a
    /// new branch becomes the current one. An observed game is always left for a new branch, on
    /// which the same pieces will come.
    void continueFrom(Frame frame, const TakeOver& how = {});
    /// Applies an edit on a new branch, which becomes the current one.
    void branchWith(const Edit& edit);
    /// Takes in a branch, in place of any that has its id.
    void add(Branch branch);
    void switchTo(BranchId id);
    void rename(BranchId id, std::string name);
    /// Its children pass to its parent. The only branch stays.
    void remove(BranchId id);
    void setBookmark(Bookmark bookmark);
    /// Replaces none: if another has its frame, it goes to the next free one. A twin is left out.
    void addBookmark(Bookmark bookmark);
    /// Takes in the bookmarks, and any chosen name, of another copy's current branch.
    void addNotesOf(const Game& copy);
    void removeBookmark(Frame frame);

    /// Replaces all of the current branch's. They must be in frame order.
    void setBookmarks(std::vector<Bookmark> bookmarks)
    {
        m_current.bookmarks = std::move(bookmarks);
    }

private:
    void fork(Frame frame);
    /// The branch that a new one at `frame` belongs under: retries of one moment are siblings.
    BranchId parentForFork(Frame frame) const;
    /// Where in `m_others` the branch with this id is, or would be.
    std::size_t placeOf(BranchId id) const;

    Branch m_current;
    std::vector<std::shared_ptr<const Branch>> m_others; ///< By rising id.
    std::shared_ptr<const std::vector<Buttons>> m_menuButtons;
    MovieNotes m_movieNotes;
    Provenance m_provenance;
};
} // namespace sf
