#pragma once

#include "core/setup.h"
#include "formats/console/tracker.h"

namespace sf::console {
/// Tells an NTSC console from a PAL one by how fast pieces fall, or else by the times between the
/// screens, or else by the rate of DAS. Nothing if none of them is clear.
std::optional<Region> regionOf(std::span<const Screen> screens, std::span<const Turn> turns);
} // namespace sf::console
