#pragma once

#include "coach/hand.h"
#include "formats/json.h"

/// The player's hand, as their settings and their library have it. The window, the background
/// review and the command line all take it from here.
namespace sf {
class Library;

inline constexpr std::array handSettingKeys{"tapSpeed",   "das",       "reaction",
                                            "plainMoves", "quickTaps", "guessHand"};

/// A value that cannot be used keeps its default, and is named in `problems`.
HandChoice handChoiceFrom(const JsonReader& settings, QStringList& problems);
/// From the settings file. Without one it is the default.
HandChoice storedHandChoice(QStringList& problems);

/// The hand of the user's latest Classic games, played here or on a console. Throws `Error`.
std::optional<HandGuess> handInLatestGames(Library& library);
/// Takes a guess for the usual hand, unless the player has set their own.
HandChoice withUsual(HandChoice hands, std::optional<HandGuess> guess);

/// The hand for which a game is judged. The library is opened only if that depends on it.
Hand storedHandFor(const Timeline& timeline, QStringList& problems);
} // namespace sf
