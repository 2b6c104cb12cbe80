#include "coach/perfect/paths.h"

#include "coach/perfect/set_cover.h"
#include "core/error.h"

#include <bitset>
#include <unordered_map>
#include <unordered_set>

namespace sf::perfect {
namespace {
struct Cancelled {};

PieceCounts countsOf(Queue queue)
{
    PieceCounts counts{};
    for (int index = 0; index < queue.size(); ++index)
        counts = withOneMore(counts, queue[index]);
    return counts;
}

/// Adds every part of these pieces.
void addParts(PieceCounts counts, std::unordered_set<PieceCounts>& parts)
{
    if (!parts.insert(counts).second)
        return;
    const auto bits = static_cast<std::uint64_t>(counts);
    for (const Tetromino type : tetrominoes)
        if (const auto one = static_cast<std::uint64_t>(withOneMore({}, type));
            bits / one % 32 != 0)
            addParts(PieceCounts{bits - one}, parts);
}

class PathFinder {
public:
    PathFinder(const PathsQuestion& question, const Pattern& pattern)
        : m_question(question), m_queues(question.problem.queuesOf(pattern, question.terms)),
          m_left(m_queues.all().size())
    {}

    Paths find(const Progress& progress)
    {
        std::unordered_set<PieceCounts> parts;
        for (const Queue queue : m_queues.all())
            addParts(countsOf(queue), parts);
        std::pair place{0, 1};
        unsigned steps = 0;
        const auto allows = [&](PieceCounts counts) {
            if (++steps % 1024 == 0 && !progress(place.first, place.second))
                throw Cancelled();
            return parts.contains(m_question.save ? withOneMore(counts, *m_question.save) : counts);
        };
        Tiler{Tile::allIn(m_question.problem), allows, std::bind_front(&PathFinder::add, this),
              [&](int done, int total) {
                  place = {done, total};
              }}
            .fill(m_question.problem);
        std::ranges::stable_sort(m_paths.solutions, {}, [](const Solution& solution) {
            return std::pair(-solution.orders, solution.softDrops);
        });
        for (const std::bitset<8> left : m_left) {
            m_paths.solved += left.any() ? 1 : 0;
            for (int type = 0; type < tetrominoCount; ++type)
                m_paths.saves[type] += left[type] ? 1 : 0;
        }
        m_paths.queues = m_queues.all();
        return std::move(m_paths);
    }

private:
    void add(std::span<const Tile> tiles, PieceCounts counts)
    {
        const Orders orders(m_question.problem.stack, tiles, m_question.terms, m_question.need);
        Solution solution{.orders = orders.count(), .softDrops = orders.softDrops()};
        for (const int queue : orders.served(m_queues)) {
            const std::uint64_t spare =
                static_cast<std::uint64_t>(countsOf(m_queues.all()[queue])) -
                static_cast<std::uint64_t>(counts);
            const int left = std::min(std::countr_zero(spare) / 5, tetrominoCount);
            if (m_question.save && left != indexOf(*m_question.save))
                continue;
            m_left[queue].set(left);
            solution.serves.push_back(queue);
        }
        if (solution.serves.empty())
            return;
        m_servings += solution.serves.size();
        if (m_paths.solutions.size() == Paths::mostSolutions || m_servings > Paths::mostServings)
            throw Error("there are too many solutions to list; place more pieces first, or narrow "
                        "the pattern");
        solution.serves.shrink_to_fit();
        for (const std::size_t tile : orders.example())
            solution.pieces.push_back(tiles[tile].planned());
        m_paths.solutions.push_back(std::move(solution));
    }

    const PathsQuestion& m_question;
    SortedQueues m_queues;
    std::vector<std::bitset<8>>
        m_left; ///< For each queue, the pieces that it can leave. The last bit is for none.
    std::size_t m_servings = 0;
    Paths m_paths;
};

/// Swaps each for an earlier, and so easier, solution that serves all that only it serves.
void preferEasy(const Paths& paths, std::vector<int>& chosen)
{
    std::vector<int> servers(paths.queues.size());
    const auto count = [&](int solution, int by) {
        for (const int queue : paths.solutions[solution].serves)
            servers[queue] += by;
    };
    for (const int solution : chosen)
        count(solution, 1);
    for (int& solution : chosen) {
        count(solution, -1);
        std::vector<int> own = paths.solutions[solution].serves;
        std::erase_if(own, [&](int queue) { return servers[queue] > 0; });
        solution = own.empty()
                       ? -1
                       : static_cast<int>(std::ranges::find_if(paths.solutions,
                                                               [&](const Solution& other) {
                                                                   return std::ranges::includes(
                                                                       other.serves, own);
                                                               }) -
                                          paths.solutions.begin());
        if (solution >= 0)
            count(solution, 1);
    }
    std::erase(chosen, -1);
}
} // namespace

std::optional<Paths> pathsOf(const PathsQuestion& question, const Pattern& pattern,
                             const Progress& progress)
{
    try {
        return PathFinder(question, pattern).find(progress);
    } catch (const Cancelled&) {
        return std::nullopt;
    }
}

MinimalSet minimalSetOf(const Paths& paths, const std::function<bool()>& isCancelled,
                        std::chrono::milliseconds patience)
{
    // Most queues of a large pattern may have no solution, so only the others get a list.
    std::unordered_map<int, std::size_t> places;
    Demands demands;
    for (int index = 0; const Solution& solution : paths.solutions) {
        for (const int queue : solution.serves) {
            const std::size_t place = places.try_emplace(queue, demands.size()).first->second;
            demands.resize(places.size());
            demands[place].push_back(index);
        }
        ++index;
    }
    places = {};
    const auto deadline = std::chrono::steady_clock::now() + patience;
    const SetCover cover = smallestCover(std::move(demands), [&] {
        return isCancelled() || std::chrono::steady_clock::now() > deadline;
    });
    MinimalSet set{cover.chosen, cover.atLeast};
    preferEasy(paths, set.solutions);
    std::ranges::sort(set.solutions, {}, [&](int solution) {
        return std::pair(-std::ssize(paths.solutions[solution].serves), solution);
    });
    return set;
}
} // namespace sf::perfect
