#include "history/game.h"

#include "core/error.h"
#include "history/queries.h"

#include <utility>

namespace sf {
namespace {
constexpr const char* mainName = "Main";
}

Game Game::fresh(Setup setup)
{
    setup.classic.entry = {};
    validate(setup);
    std::vector<Buttons> menuButtons = ruleSetOf(setup.rules).prepare(setup);
    return Game(Timeline(setup), std::move(menuButtons));
}

Game Game::fromPosition(const Setup& setup, const Position& position)
{
    Setup newest = setup;
    newest.revision = Revision::Newest;
    Game game = fresh(newest);
    const Edit edit{game.timeline().first(), Edit::Kind::Position, fitted(position, setup)};
    requirePlayable(edit.position, game.setup());
    game.timeline().rewrite({edit.frame, {}, {edit}});
    game.setProvenance({Origin::Position});
    return game;
}

Game Game::observed(std::shared_ptr<const Observation> observation)
{
    Game game{Timeline(std::move(observation))};
    game.setProvenance({Origin::Elsewhere});
    return game;
}

Game::Game(Branch main, std::vector<Buttons> menuButtons)
    : m_current(std::move(main)),
      m_menuButtons(std::make_shared<const std::vector<Buttons>>(std::move(menuButtons)))
{}

Game::Game(Timeline timeline, std::vector<Buttons> menuButtons)
    : Game(Branch{BranchId::Main, BranchId::None, mainName, std::move(timeline), {}},
           std::move(menuButtons))
{}

std::vector<const Branch*> Game::branches() const
{
    std::vector<const Branch*> all;
    all.reserve(m_others.size() + 1);
    for (const auto& other : m_others)
        all.push_back(other.get());
    all.insert(all.begin() + static_cast<std::ptrdiff_t>(placeOf(m_current.id)), &m_current);
    return all;
}

std::size_t Game::placeOf(BranchId id) const
{
    return std::ranges::lower_bound(m_others, id, {},
                                    [](const auto& branch) { return branch->id; }) -
           m_others.begin();
}

const Branch* Game::find(BranchId id) const
{
    if (id == m_current.id)
        return &m_current;
    const std::size_t place = placeOf(id);
    return place < m_others.size() && m_others[place]->id == id ? m_others[place].get() : nullptr;
}

std::optional<Frame> Game::forkOf(const Branch& branch) const
{
    const Branch* parent = find(branch.parent);
    return parent != nullptr ? std::optional(branch.timeline.sharedUntil(parent->timeline))
                             : std::nullopt;
}

void Game::continueFrom(Frame frame, const TakeOver& how)
{
    if (timeline().isObserved(frame))
        branchWith(replayFrom(timeline(), frame, how));
    else if (frame < timeline().last())
        fork(frame);
    timeline().truncate(frame);
}

void Game::branchWith(const Edit& edit)
{
    fork(edit.frame);
    if (edit.kind == Edit::Kind::Position)
        noteHelp(Help::Edited);
    Log log = timeline().logFrom(edit.frame);
    if (edit.kind == Edit::Kind::Position)
        log.edits.clear();
    log.edits.push_back(edit);
    timeline().rewrite(log);
}

BranchId Game::parentForFork(Frame frame) const
{
    const Branch* parent = &m_current;
    // A branch that begins with an edit on `frame` parts from its parent one frame earlier.
    while (forkOf(*parent) >= frame - 1)
        parent = find(parent->parent);
    return parent->id;
}

void Game::fork(Frame frame)
{
    if (std::ssize(m_others) + 1 >= maxBranches)
        throw Error("a game holds at most " + std::to_string(maxBranches) + " branches");
    const int number = static_cast<int>(branches().back()->id) + 1;
    Branch left = m_current;
    m_current.parent = parentForFork(frame);
    m_current.id = BranchId{number};
    m_current.name = "Take " + std::to_string(number);
    add(std::move(left));
    std::erase_if(m_current.bookmarks,
                  [&](const Bookmark& bookmark) { return bookmark.frame > frame; });
    timeline().truncate(frame);
    noteHelp(Help::Rewound);
}

void Game::add(Branch branch)
{
    const auto place = m_others.begin() + static_cast<std::ptrdiff_t>(placeOf(branch.id));
    if (branch.id == m_current.id)
        m_current = std::move(branch);
    else if (find(branch.id) != nullptr)
        *place = std::make_shared<const Branch>(std::move(branch));
    else
        m_others.insert(place, std::make_shared<const Branch>(std::move(branch)));
}

void Game::switchTo(BranchId id)
{
    if (id == m_current.id || find(id) == nullptr)
        return;
    Branch left = std::exchange(m_current, *find(id));
    m_others.erase(m_others.begin() + static_cast<std::ptrdiff_t>(placeOf(id)));
    add(std::move(left));
}

void Game::rename(BranchId id, std::string name)
{
    if (const Branch* branch = find(id))
        add({id, branch->parent, std::move(name), branch->timeline, branch->bookmarks});
}

void Game::remove(BranchId id)
{
    if (find(id) == nullptr || m_others.empty())
        return;
    const BranchId parent = find(id)->parent;
    if (id == m_current.id)
        switchTo(parent != BranchId::None ? parent : m_others.front()->id);
    std::erase_if(m_others, [&](const auto& branch) { return branch->id == id; });
    for (const Branch* branch : branches())
        if (branch->parent == id)
            add({branch->id, parent, branch->name, branch->timeline, branch->bookmarks});
}

void Game::setBookmark(Bookmark bookmark)
{
    std::vector<Bookmark>& all = m_current.bookmarks;
    const auto place = std::ranges::lower_bound(all, bookmark.frame, {}, &Bookmark::frame);
    if (place != all.end() && place->frame == bookmark.frame)
        *place = std::move(bookmark);
    else
        all.insert(place, std::move(bookmark));
}

void Game::addBookmark(Bookmark bookmark)
{
    for (const Bookmark& other : m_current.bookmarks) {
        if (other == bookmark)
            return;
        bookmark.frame += other.frame == bookmark.frame ? 1 : 0;
    }
    setBookmark(std::move(bookmark));
}

void Game::addNotesOf(const Game& copy)
{
    for (const Bookmark& bookmark : copy.current().bookmarks)
        addBookmark(bookmark);
    if (m_current.name == mainName)
        m_current.name = copy.current().name;
}

void Game::removeBookmark(Frame frame)
{
    std::erase_if(m_current.bookmarks,
                  [&](const Bookmark& bookmark) { return bookmark.frame == frame; });
}
} // namespace sf
