#pragma once

#include "formats/console/game_starts.h"
#include "formats/video/place.h"

namespace sf::video {
/// One player's console in a video. It reads each picture, and cuts the readings into games.
class Seat {
public:
    using Screens = std::vector<console::Screen>;

    explicit Seat(const Place& place) : m_place(place) {}

    Place& place() { return m_place; }

    const Place& place() const { return m_place; }

    /// Whether the screen at another place shows this seat's game, a moment later.
    bool goesOnAt(const Place& place, const pictures::Pixels& pixels) const;

    /// Reads a picture that shows its place. Gives a game's screens when that game has ended.
    std::optional<Screens> see(const pictures::Pixels& pixels, double seconds);

    /// For a picture that does not show it.
    void miss() { m_isInView = false; }

    const console::Screen& latest() const { return m_latest; }

    /// The game that is under way, so far. A counter that could never be read stays empty.
    Screens game() const;

private:
    console::Screen read(const pictures::Pixels& pixels, const pictures::NesCells& cells,
                         double seconds) const;
    void add(const console::Screen& screen);

    Place m_place;
    Screens m_game;
    console::Screen m_latest;
    console::GameStarts m_starts;
    bool m_isInView = false;
    int m_curtainPictures = 0;
};
} // namespace sf::video
