#pragma once

namespace sf {
/// Reviews what is waiting in the library, for the hand in the settings, and prints how many games
/// are left after each. Needs an application object but no display. Returns the exit status.
int reviewLibrary();
} // namespace sf
