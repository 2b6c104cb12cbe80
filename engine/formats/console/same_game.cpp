#include "formats/console/same_game.h"

#include "formats/console/counts.h"
#include "formats/console/facts.h"

#include <bit>
#include <cmath>
#include <unordered_map>

namespace sf::console {
namespace {
struct Placed {
    std::int64_t key = 0;
    std::size_t sighting = 0; ///< Its lock.
    double lockedAt = 0;      ///< In seconds.
    double steeredAt = 0;     ///< When it last moved sideways or turned.
};

/// The keys are stored, so this is FNV-1a, which is the same on every system.
std::int64_t keyOf(const GameState& locked)
{
    std::uint64_t hash = 0xcbf29ce484222325;
    const auto add = [&](int value) {
        hash = (hash ^ static_cast<unsigned>(value)) * 0x100000001b3;
    };
    for (const Cell cell : locked.memory.bytes())
        add(cell == emptyCell ? 0 : 1);
    add(indexOf(locked.piece.type));
    add(locked.lines);
    return static_cast<std::int64_t>(hash >> 1);
}

std::vector<Placed> placedIn(const Observation& reading)
{
    const double frameRate = traitsOf(reading.setup()).frameRate;
    std::vector<Placed> placed;
    Piece last;
    Frame steered = 0;
    for (std::size_t index = 0; index < reading.sightings().size(); ++index) {
        const auto& [frame, what] = reading.sightings()[index];
        if (const auto* spawn = std::get_if<seen::Spawn>(&what)) {
            last = spawn->piece;
            steered = 0;
        } else if (const auto* move = std::get_if<seen::Move>(&what)) {
            steered = move->piece.x != last.x || move->piece.turn != last.turn ? frame : steered;
            last = move->piece;
        } else if (std::holds_alternative<seen::Lock>(what)) {
            placed.push_back({keyOf(reading.at(frame)), index, frame / frameRate,
                              (steered > 0 ? steered : frame) / frameRate});
        }
    }
    return placed;
}

/// One reading, and which of its placements the other has too.
struct Side {
    const Observation& reading;
    std::vector<Placed> placed = placedIn(reading);
    std::vector<std::size_t> shared;

    const Placed& sharedAt(std::size_t index) const { return placed[shared[index]]; }

    std::size_t before() const { return shared.front(); }

    std::size_t after() const { return placed.size() - 1 - shared.back(); }
};

std::pair<Side, Side> aligned(const Observation& first, const Observation& second)
{
    Side one{first};
    Side other{second};
    std::unordered_map<std::int64_t, std::size_t> places;
    for (std::size_t index = 0; index < other.placed.size(); ++index)
        places.emplace(other.placed[index].key, index);
    for (std::size_t index = 0; index < one.placed.size(); ++index)
        if (const auto found = places.find(one.placed[index].key);
            found != places.end() &&
            (other.shared.empty() || found->second > other.shared.back())) {
            one.shared.push_back(index);
            other.shared.push_back(found->second);
        }
    return {std::move(one), std::move(other)};
}

/// Players with the same pieces may place them alike for a while, but not at the same moments.
bool keepTime(const Side& one, const Side& other)
{
    constexpr double slack = 0.11; // Three pictures of a slow capture.
    constexpr double leastShare = 0.7;
    double inStep = 0;
    for (std::size_t index = 1; index < one.shared.size(); ++index) {
        const auto agree = [&](double Placed::*time) {
            const auto since = [&](const Side& side) {
                return side.sharedAt(index).*time - side.sharedAt(index - 1).lockedAt;
            };
            return std::abs(since(one) - since(other)) < slack;
        };
        inStep += agree(&Placed::lockedAt) && agree(&Placed::steeredAt) ? 1 : 0;
    }
    return inStep >= leastShare * static_cast<double>(one.shared.size() - 1);
}

/// The greater is the better reading.
auto worthOf(const Observation& reading)
{
    const bool knowsNextBox =
        std::ranges::any_of(reading.sightings(), [](const Sighting& sighting) {
            return std::holds_alternative<seen::NextBox>(sighting.what);
        });
    return std::tuple(reading.lastState().tally.locks, -reading.gaps(),
                      -std::popcount(reading.venue().openFacts.bits()), knowsNextBox);
}

/// `early` up to one of the placements that they share, and `late` from there on.
Game spliced(const Game& early, const Game& late)
{
    const auto [first, second] = aligned(*early.timeline().past(), *late.timeline().past());
    // The longer one gives all that both have.
    const std::size_t joint =
        worthOf(first.reading) >= worthOf(second.reading) ? first.shared.size() - 1 : 0;
    const auto head = first.reading.sightings().first(first.sharedAt(joint).sighting + 1);
    const auto tail = second.reading.sightings().subspan(second.sharedAt(joint).sighting);
    const Frame delay = head.back().frame - tail.front().frame;
    // A reading that begins late cannot know how often the score has wrapped.
    const std::int64_t points = countsIn(head.back())->score - countsIn(tail.front())->score;
    std::vector<Sighting> sightings(head.begin(), head.end());
    for (Sighting sighting : tail.subspan(1)) {
        sighting.frame += delay;
        std::visit(
            [points](auto& what) {
                if constexpr (requires { what.counts; })
                    what.counts.score += points;
                else if constexpr (requires { what.score; })
                    what.score += points;
            },
            sighting.what);
        sightings.push_back(std::move(sighting));
    }
    Setup setup = early.setup();
    setup.drills = {};
    setup.classic.doubleFrom = std::max(setup.classic.doubleFrom, late.setup().classic.doubleFrom);
    return Game::observed(
        std::make_shared<const Observation>(setup, first.reading.venue(), std::move(sightings)));
}

/// Gives a game the notes of a reading of it, each at the same moment.
void addNotes(Game& game, const Game& reading)
{
    const auto [to, from] = aligned(*game.timeline().past(), *reading.timeline().past());
    const double delay = to.sharedAt(0).lockedAt - from.sharedAt(0).lockedAt;
    addMovedNotes(game, reading, [&](Frame frame) {
        const double seconds = frame / traitsOf(reading.setup()).frameRate + delay;
        return static_cast<Frame>(std::lround(seconds * traitsOf(game.setup()).frameRate));
    });
}

Game inRegionOf(const Game& game, const Game& model)
{
    const Region region = model.setup().classic.region;
    return game.setup().classic.region == region ? game : withFacts(game, {region});
}
} // namespace

std::vector<std::int64_t> placementKeysOf(const Observation& reading)
{
    std::vector<std::int64_t> keys;
    for (const Placed& placed : placedIn(reading))
        keys.push_back(placed.key);
    return keys;
}

bool areOneGame(const Observation& one, const Observation& other)
{
    // The tracker is least sure of the pieces at the ends of a reading.
    constexpr std::size_t doubtfulAtEnd = 2;
    const int side = one.venue().side;
    if (side > 0 && other.venue().side > 0 && side != other.venue().side)
        return false;
    const auto [first, second] = aligned(one, other);
    if (std::ssize(first.shared) < leastSharedPlacements || !keepTime(first, second))
        return false;
    return std::min(first.before(), second.before()) <= doubtfulAtEnd &&
           std::min(first.after(), second.after()) <= doubtfulAtEnd;
}

Game combined(const Game& stored, const Game& arrived)
{
    const bool isBetter = worthOf(*arrived.timeline().past()) > worthOf(*stored.timeline().past());
    const bool isCorrected = !stored.timeline().past()->venue().fingerprint.empty();
    Game best = isBetter ? arrived : stored;
    if (const ConsoleFacts told = factsOf(stored); isBetter && isCorrected)
        best = withFacts(best, {.region = told.region, .doubleFrom = told.doubleFrom});
    const Game lesser = inRegionOf(isBetter ? stored : arrived, best);
    const auto [kept, rest] = aligned(*best.timeline().past(), *lesser.timeline().past());
    const bool addsEnd = std::pair(rest.after(), rest.reading.lastState().ended()) >
                             std::pair(kept.after(), kept.reading.lastState().ended()) &&
                         !kept.reading.lastState().ended();
    Game whole = Game::observed(best.timeline().past());
    if (addsEnd)
        whole = spliced(whole, lesser);
    if (rest.before() > kept.before())
        whole = spliced(lesser, whole);
    addNotes(whole, stored);
    addNotes(whole, arrived);
    return whole;
}
} // namespace sf::console
