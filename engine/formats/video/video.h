#pragma once

#include "formats/console/screen.h"
#include "formats/sources.h"

namespace sf {
bool isVideo(const InputFile& file);
/// The NES games in a video, by time and then from left to right. Throws `Error`.
std::vector<ListedGame> listVideo(const InputFile& file, const Progress& progress);

namespace video {
inline constexpr const char* endings =
    "mp4 m4v mov mkv webm avi flv ts mts m2ts mpg mpeg wmv ogv gif";

/// Nothing if hardly a piece was placed, or nobody played it.
std::optional<LoadedGame> gameOf(std::span<const console::Screen> screens, const Venue& venue);
/// The board that a reading shows, in grey.
Memory boardOf(const console::Screen& screen);
} // namespace video
} // namespace sf
