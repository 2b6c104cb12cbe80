#pragma once

namespace sf::cli {
/// From now on Ctrl-C, and other requests to end, are only noted, so that work can be kept first.
void catchInterruptions();
bool isInterrupted();
/// Ends the program by the signal that was caught, if any, which stops a shell's loop too.
void endIfInterrupted();
} // namespace sf::cli
