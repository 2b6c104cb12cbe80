#pragma once

#include "board/board_source.h"
#include "settings/preferences.h"

namespace sf {
/// What a playfield or a panel is given: a board to show, and how it should look. It can change
/// neither.
struct View {
    const BoardSource& board;
    const Preferences& preferences;

    const Theme& theme() const { return preferences.theme(); }
};
} // namespace sf
