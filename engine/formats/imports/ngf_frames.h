#pragma once

#include "formats/console/screen.h"

#include <QByteArrayView>

#include <vector>

/// NestrisChamps' game frames: readings of an NES screen.
namespace sf::console {
/// The format has no signature, so this goes by the rhythm of the frames' first bytes.
bool looksLikeFrames(QByteArrayView bytes);
/// Passes over bytes that are no frame, and counts them. Throws `Error` for an unknown version.
std::vector<Screen> readScreens(QByteArrayView bytes, qsizetype& skipped);
} // namespace sf::console
