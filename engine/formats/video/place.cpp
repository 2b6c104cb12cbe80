#include "formats/video/place.h"

#include "pixels/nes_well.h"

namespace sf::video {
Place::Place(const pictures::Pixels& pixels, const pictures::Grid& board) : m_screen(board)
{
    m_screen.alignCounters(pixels);
}

bool Place::isShownIn(const pictures::Pixels& pixels) const
{
    return showsNesScreen(pixels, board());
}

void Place::refine(const pictures::Pixels& pixels)
{
    constexpr int enoughFits = 5;
    if (m_fits >= enoughFits || !pictures::NesScreen(board()).counters(pixels).level)
        return;
    pictures::Grid mean = board();
    const pictures::Grid fitted = refitted(pixels, mean);
    ++m_fits;
    for (const auto side : {&pictures::Grid::left, &pictures::Grid::top, &pictures::Grid::right,
                            &pictures::Grid::bottom})
        mean.*side += (fitted.*side - mean.*side) / m_fits;
    m_screen = pictures::NesScreen(mean);
    m_screen.alignCounters(pixels);
}

std::optional<Place> Place::nearby(const pictures::Pixels& pixels) const
{
    const pictures::Grid fitted = refitted(pixels, board());
    return showsNesScreen(pixels, fitted) ? std::optional(Place(pixels, fitted)) : std::nullopt;
}

void findPlaces(std::vector<Place>& places, const pictures::Pixels& pixels)
{
    // Each costs a little for every picture. One that is forgotten is found again when it is used.
    constexpr std::size_t mostRemembered = 64;
    for (const pictures::Grid& board : findNesScreens(pixels))
        if (std::ranges::none_of(places, [&](const Place& place) {
                return place.board().overlaps(board) && place.isShownIn(pixels);
            })) {
            if (places.size() == mostRemembered)
                places.erase(places.begin());
            places.emplace_back(pixels, board);
        }
}
} // namespace sf::video
