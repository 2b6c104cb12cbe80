#include "history/observation.h"

#include "core/error.h"
#include "rules/rules.h"

#include <utility>

namespace sf {
namespace {
constexpr std::size_t sightingsPerSnapshot = 32;

template <typename What>
bool is(const Sighting& sighting)
{
    return std::holds_alternative<What>(sighting.what);
}

/// The rules' first frame, before any piece has been dealt.
GameState blankState(const Setup& setup)
{
    GameState state = startGame(setup);
    state.memory.clear();
    state.tally = {};
    state.phase = Phase::Spawn;
    return state;
}
} // namespace

Observation::Observation(const Setup& setup, Venue venue, std::vector<Sighting> sightings,
                         std::shared_ptr<const Observation> opponent)
    : m_venue(std::move(venue)), m_sightings(std::move(sightings)), m_opponent(std::move(opponent)),
      m_lastState(blankState(setup))
{
    if (m_sightings.empty())
        throw Error("nothing of the game was seen");
    spreadOverFrames(m_lastState.frame);
    m_showsCharge = std::ranges::any_of(m_sightings, [](const Sighting& sighting) {
        return is<seen::Move>(sighting) && std::get<seen::Move>(sighting.what).das > 0;
    });
    m_lastState.modern.keysSeen = std::ranges::any_of(m_sightings, [](const Sighting& sighting) {
        return is<seen::Lock>(sighting) && std::get<seen::Lock>(sighting.what).keys;
    });
    std::size_t snapshotAt = 0;
    for (std::size_t index = 0; index < m_sightings.size();) {
        const Events events = applyFrame(m_lastState, index, true);
        if (m_lastState.tally.pieces > maxPieces)
            throw Error("a game from elsewhere has at most " + std::to_string(maxPieces) +
                        " pieces");
        if (events.has(Event::Spawned | Event::Locked | Event::Gap))
            m_marks.push_back({m_lastState.frame, events,
                               static_cast<std::uint8_t>(m_lastState.tally.stack.height),
                               m_lastState.cleared});
        if (index >= snapshotAt) {
            m_snapshots.push_back(m_lastState);
            snapshotAt = index + sightingsPerSnapshot;
        }
    }
}

void Observation::spreadOverFrames(Frame first)
{
    m_sightings.front().frame = first;
    Frame earliest = first;
    Frame earliestLock = first;
    Frame previous = first;
    for (Sighting& sighting : m_sightings) {
        previous = sighting.frame = std::max(
            sighting.frame, is<seen::End>(sighting) || is<seen::Incoming>(sighting) ? previous
                            : is<seen::Lock>(sighting) ? std::max(earliest, earliestLock)
                                                       : earliest);
        if (sighting.frame > maxFrames)
            throw Error("a game lasts at most 24 hours");
        earliest =
            std::max(earliest, sighting.frame +
                                   (is<seen::Lock>(sighting) || is<seen::Loss>(sighting) ? 1 : 0));
        if (is<seen::Spawn>(sighting) || is<seen::Hold>(sighting) || is<seen::Rise>(sighting))
            earliestLock = sighting.frame + 1;
    }
}

std::shared_ptr<const Observation> Observation::otherSide() const
{
    return std::make_shared<const Observation>(
        m_opponent->setup(), m_opponent->m_venue, m_opponent->m_sightings,
        std::make_shared<const Observation>(setup(), m_venue, m_sightings));
}

int Observation::gaps() const
{
    return static_cast<int>(std::ranges::count_if(m_sightings, is<seen::Loss>));
}

Volley Observation::attacksOn(Frame frame) const
{
    Volley attacks{};
    std::size_t count = 0;
    for (const Sighting& sighting :
         std::ranges::equal_range(m_sightings, frame, {}, &Sighting::frame))
        if (const auto* incoming = std::get_if<seen::Incoming>(&sighting.what);
            incoming != nullptr && incoming->arrived > 0) {
            std::uint8_t& rows = attacks[std::min(count++, attacks.size() - 1)];
            rows = std::min(rows + incoming->arrived, 255);
        }
    return attacks;
}

GameState Observation::at(Frame frame) const
{
    frame = std::clamp(frame, first(), last());
    GameState state = *(std::ranges::upper_bound(m_snapshots, frame, {}, &GameState::frame) - 1);
    for (std::size_t index = indexAfter(state.frame);
         index < m_sightings.size() && m_sightings[index].frame <= frame;)
        applyFrame(state, index, false);
    if (std::exchange(state.frame, frame) != frame)
        state.cleared = 0;
    return state;
}

Events Observation::advance(GameState& state) const
{
    std::size_t index = indexAfter(state.frame);
    if (index < m_sightings.size() && m_sightings[index].frame == state.frame + 1)
        return applyFrame(state, index, false);
    ++state.frame;
    state.cleared = 0;
    return {};
}

void Observation::forEachMark(Frame from, Frame to, const MarkVisitor& visit) const
{
    for (auto mark = std::ranges::lower_bound(m_marks, from, {}, &Mark::frame);
         mark != m_marks.end() && mark->frame <= to; ++mark)
        visit(*mark);
}

Events Observation::applyFrame(GameState& state, std::size_t& index, bool checks) const
{
    state.frame = m_sightings[index].frame;
    state.cleared = 0;
    Events events;
    for (; index < m_sightings.size() && m_sightings[index].frame == state.frame; ++index) {
        if (checks)
            requirePossible(state, m_sightings[index]);
        events |= applySighting(state, m_sightings[index]);
    }
    return events;
}

std::size_t Observation::indexAfter(Frame frame) const
{
    return std::ranges::upper_bound(m_sightings, frame, {}, &Sighting::frame) - m_sightings.begin();
}
} // namespace sf
