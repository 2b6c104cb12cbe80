#pragma once

#include "history/game.h"

/// The cartridge's dealer depends on timing, so a TAS maker picks pieces by locking later.
namespace sf {
struct LockDelay {
    int frames = 0;
    Tetromino dealt = Tetromino::None; ///< What shows in the next box after this piece.
    /// What takes the place of the buttons of `frame`: a pause, or for a single
    /// frame Left, Right and Down together.
    Frame frame = 0;
    std::vector<Buttons> buttons;
};

/// For the piece that falls on `frame`: each delay up to `most` that leaves it in the same place.
/// Empty where the deal does not depend on timing, or the piece does not lock.
std::vector<LockDelay> lockDelaysAt(const Timeline& timeline, Frame frame, int most);
void delayLock(Game& game, const LockDelay& delay);
} // namespace sf
