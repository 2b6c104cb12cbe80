#pragma once

#include "core/memory.h"
#include "pixels/pixels.h"

namespace sf::pictures {
/// In degrees.
int hueOf(Colour colour);
int huesApart(int one, int other);
/// Whether two colours could be one piece's, lit differently.
bool isSameHue(Colour one, Colour other);
/// Whether it is bright and saturated enough for its hue to mean something.
bool isColourful(Colour colour);
/// What the colours of a modern game's cells stand for. They come in rows of ten, from the top.
std::vector<Cell> cellsFor(std::span<const Colour> colours);
} // namespace sf::pictures
