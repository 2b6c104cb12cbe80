#pragma once

#include "formats/console/screen.h"
#include "pixels/nes_screen.h"

namespace sf::video {
/// One console's screen in a video. It reads each picture, and cuts the readings into games.
class Seat {
public:
    using Screens = std::vector<console::Screen>;

    Seat(const pictures::Pixels& pixels, const pictures::Grid& board);

    const pictures::Grid& board() const { return m_screen.board(); }

    /// Makes its place more exact with another picture. False if that does not show it.
    bool refine(const pictures::Pixels& pixels);

    /// Reads a picture. Gives a game's screens when that game has ended.
    std::optional<Screens> see(const pictures::Pixels& pixels, double seconds);

    /// Whether the latest picture showed the game.
    bool isInView() const { return m_isInView; }

    const console::Screen& latest() const { return m_latest; }

    /// The game that is under way, so far. Empty if its counters could never be read.
    Screens game() const;

private:
    console::Screen read(const pictures::Pixels& pixels, double seconds, bool wasInView) const;
    bool startsNewGame(const console::Screen& screen, bool wasInView);
    void add(const console::Screen& screen);

    pictures::NesScreen m_screen;
    int m_fits = 1; ///< How many pictures its place is the mean of.
    Screens m_game;
    console::Screen m_latest;
    bool m_isInView = false;
    bool m_hasStack = false; ///< In this game, at some time.
    bool m_isOver = false;   ///< The curtain has come down, and no new game has begun.
    int m_freshPictures = 0; ///< In a row.
    int m_curtainPictures = 0;
};

/// Finds the seats of a video in whole pictures. They stay in the order in which they were found.
void findSeats(std::vector<Seat>& seats, const pictures::Pixels& pixels);
} // namespace sf::video
