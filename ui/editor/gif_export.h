#pragma once

#include "session/session.h"
#include "settings/preferences.h"

class QWidget;

namespace sf {
/// Is told how much of how much is done. Returns false to cancel, which throws `Error`.
using GifProgress = std::function<bool(int done, int total)>;

/// At half the game's frame rate, because viewers slow down a GIF that is any faster.
QByteArray gifOf(const History& history, Frame from, Frame to, const Preferences& preferences,
                 const GifProgress& progress);
QByteArray gifOf(const Fumen& pages, const Preferences& preferences, const GifProgress& progress);

/// Asks for a stretch of the game, or in the editor takes all pages, and saves a GIF of it.
void exportGif(Session& session, const Preferences& preferences, QWidget* window);
} // namespace sf
