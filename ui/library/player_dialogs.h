#pragma once

#include "qt/library_service.h"
#include "settings/preferences.h"

#include <QWidget>

namespace sf {
enum class AskFor : std::uint8_t { Names, NamesAndHand };

/// Asks for the user's names in replays, and whether they play Classic with DAS or taps.
void askWhoYouAre(LibraryService& library, Preferences& preferences, QWidget* parent,
                  AskFor what = AskFor::NamesAndHand);

/// Asks who played these games of the library.
void askWhoPlayed(LibraryService& library, const QList<qint64>& games, QWidget* parent);
} // namespace sf
