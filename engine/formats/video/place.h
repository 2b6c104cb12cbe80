#pragma once

#include "formats/console/screen.h"
#include "pixels/nes_screen.h"

namespace sf::video {
/// Where a console's screen lies in a video's pictures.
class Place {
public:
    Place(const pictures::Pixels& pixels, const pictures::Grid& board);

    const pictures::NesScreen& screen() const { return m_screen; }

    const pictures::Grid& board() const { return m_screen.board(); }

    bool isShownIn(const pictures::Pixels& pixels) const;
    /// Makes it more exact, with a picture that shows it.
    void refine(const pictures::Pixels& pixels);
    /// Where the screen is, if it has moved by a few of its own pixels.
    std::optional<Place> nearby(const pictures::Pixels& pixels) const;

private:
    pictures::NesScreen m_screen;
    int m_fits = 1; ///< How many pictures it is the mean of.
};

/// Searches a whole picture, which is slow, and adds the screens that `places` lacks.
void findPlaces(std::vector<Place>& places, const pictures::Pixels& pixels);
} // namespace sf::video
