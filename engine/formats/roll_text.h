#pragma once

#include "history/history.h"

#include <QString>

/// The text that people type or paste into the piano roll. Both throw `Error`.
namespace sf {
/// Takes a frame (`1234`), a piece (`p57`, `piece 57`) or a time (`1:23.4`, `83s`).
Frame frameNamed(const QString& text, const History& history);
/// Takes a recording's runs (`.12 L3 LA1`), in any letter case, or the lines of an FM2 movie.
std::vector<Buttons> readPastedButtons(const QString& text);
} // namespace sf
