#pragma once

#include "formats/video/seat.h"

#include <functional>

namespace sf::video {
/// Follows all the consoles in a video, wherever their screens move. For files and live sources.
class Seats {
public:
    struct Game {
        int number = 0; ///< Tells the games apart.
        int seat = 0;   ///< Tells the consoles apart.
        Seat::Screens screens;
    };

    using Visitor = std::function<void(Game)>;

    /// How often a picture is searched for screens at new places, which is slow.
    enum class Search : std::uint8_t { Never, Sometimes, Often };

    Seats(std::vector<Place> known, Search search, Visitor ended)
        : m_places(std::move(known)), m_search(search), m_ended(std::move(ended))
    {}

    void see(const pictures::Pixels& pixels, double seconds);
    void forEachGameUnderWay(const Visitor& visit) const;
    /// The reading of the first screen in view, or null.
    const console::Screen* firstInView() const;

    /// As `Venue::side`, from all that has been seen so far.
    int sideOf(int seat) const { return m_sides.at(seat); }

private:
    struct Taken {
        Seat seat;
        int id = 0;
        int game = 0;
        double seenAt = 0;
        bool isShown = false; ///< In the picture in hand.
    };

    bool isDue(double& last, double interval) const;
    bool isFree(const Place& place) const;
    void seatAt(const Place& place, const pictures::Pixels& pixels);
    void followMoves(const pictures::Pixels& pixels);
    void noteSides();

    std::vector<Place> m_places;
    Search m_search;
    Visitor m_ended;
    std::vector<Taken> m_seats;
    std::vector<int> m_sides; ///< By seat.
    int m_games = 0;
    // Times in the video.
    double m_now = 0;
    double m_searchedAt = -1000;
    double m_refinedAt = 0;
    double m_followedAt = 0;
    double m_aloneAt = 0; ///< When at most one screen was last in view.
};
} // namespace sf::video
