#include "formats/video/seats.h"

#include <utility>

namespace sf::video {
void Seats::see(const pictures::Pixels& pixels, double seconds)
{
    m_now = seconds;
    for (Taken& taken : m_seats)
        taken.isShown = taken.isShown && taken.seat.place().isShownIn(pixels);
    const double betweenSearches = firstInView() != nullptr    ? 10
                                   : m_search == Search::Often ? 0.4
                                                               : 1;
    if (m_search != Search::Never && isDue(m_searchedAt, betweenSearches))
        findPlaces(m_places, pixels);
    followMoves(pixels);
    const bool refines = isDue(m_refinedAt, 1);
    for (Taken& taken : m_seats) {
        if (!taken.isShown) {
            taken.seat.miss();
            continue;
        }
        taken.seenAt = seconds;
        if (refines)
            taken.seat.place().refine(pixels);
        if (std::optional<Seat::Screens> ended = taken.seat.see(pixels, seconds))
            m_ended({std::exchange(taken.game, ++m_games), taken.id, std::move(*ended)});
    }
    noteSides();
}

void Seats::followMoves(const pictures::Pixels& pixels)
{
    const auto offer = [&](const Place& place) {
        if (isFree(place) && place.isShownIn(pixels))
            seatAt(place, pixels);
    };
    // A place that overlaps a lost seat's goes to one of those, so these loops add no seat.
    for (const Taken& taken : m_seats)
        offer(Place(taken.seat.place()));
    std::ranges::for_each(m_places, offer);
    // A shaking screen is lost from one picture to the next. A menu lasts longer, and is not worth
    // the work for every picture.
    const bool looksForAll = isDue(m_followedAt, 0.5);
    for (const Taken& lost : m_seats)
        if (!lost.isShown &&
            (m_now - lost.seenAt < 0.3 || (looksForAll && m_now - lost.seenAt < 60)))
            if (const std::optional<Place> moved = lost.seat.place().nearby(pixels))
                offer(*moved);
}

bool Seats::isFree(const Place& place) const
{
    return std::ranges::none_of(m_seats, [&](const Taken& taken) {
        return taken.isShown && taken.seat.place().board().overlaps(place.board());
    });
}

void Seats::seatAt(const Place& place, const pictures::Pixels& pixels)
{
    const auto claimOf = [&](const Taken& taken) {
        return std::tuple(!taken.isShown, taken.seat.goesOnAt(place, pixels),
                          taken.seat.place().board().overlaps(place.board()), taken.seenAt);
    };
    auto taken = std::ranges::max_element(m_seats, {}, claimOf);
    if (const auto [isLost, goesOn, overlaps, seenAt] =
            taken != m_seats.end() ? claimOf(*taken) : std::tuple(false, false, false, 0.0);
        !isLost || !(goesOn || overlaps)) {
        // Far more than a picture has room for, so the oldest is long gone.
        constexpr std::size_t mostSeats = 32;
        if (m_seats.size() == mostSeats) {
            const auto oldest = std::ranges::min_element(m_seats, {}, &Taken::seenAt);
            m_ended({oldest->game, oldest->id, oldest->seat.game()});
            m_seats.erase(oldest);
        }
        taken = m_seats.insert(m_seats.end(),
                               {Seat(place), static_cast<int>(m_sides.size()), ++m_games});
        m_sides.push_back(0);
    }
    taken->seat.place() = place;
    taken->isShown = true;
}

void Seats::noteSides()
{
    // A stream that fades from one scene into another shows one console twice for a moment.
    constexpr double longestFade = 2;
    if (std::ranges::count(m_seats, true, &Taken::isShown) < 2)
        m_aloneAt = m_now;
    if (m_now - m_aloneAt < longestFade)
        return;
    const auto orderOf = [](const Taken& taken) {
        const pictures::Grid& board = taken.seat.place().board();
        return std::pair(std::lround(board.left / (board.right - board.left)), board.top);
    };
    for (const Taken& taken : m_seats)
        if (taken.isShown && m_sides[taken.id] == 0)
            m_sides[taken.id] =
                1 + static_cast<int>(std::ranges::count_if(m_seats, [&](const Taken& other) {
                    return other.isShown && orderOf(other) < orderOf(taken);
                }));
}

bool Seats::isDue(double& last, double interval) const
{
    const bool hasPassed = m_now - last >= interval;
    last = hasPassed ? m_now : last;
    return hasPassed;
}

void Seats::forEachGameUnderWay(const Visitor& visit) const
{
    for (const Taken& taken : m_seats)
        visit({taken.game, taken.id, taken.seat.game()});
}

const console::Screen* Seats::firstInView() const
{
    const auto shown = std::ranges::find(m_seats, true, &Taken::isShown);
    return shown != m_seats.end() ? &shown->seat.latest() : nullptr;
}
} // namespace sf::video
