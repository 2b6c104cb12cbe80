#pragma once

#include "core/memory.h"
#include "pixels/pixels.h"

namespace sf::pictures {
/// What the colours of a modern game's cells stand for. They come in rows of ten, from the top.
std::vector<Cell> cellsFor(std::span<const Colour> colours);
} // namespace sf::pictures
