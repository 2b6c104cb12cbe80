#pragma once

#include "input/commands.h"
#include "session/document.h"
#include "session/preferences.h"

namespace sf {
/// What the parts of one window share. The window owns all four, and they outlive its parts.
struct Context {
    GameEngine& engine;
    Document& document;
    Preferences& preferences;
    Commands& commands;

    const Theme& theme() const { return preferences.theme(); }

    /// The first key of an action, for hints.
    QString keyFor(Action action) const { return preferences->bindings.hintFor(action); }
};
} // namespace sf
