#pragma once

#include "session/session.h"

class QWidget;

namespace sf {
/// Edits the buttons from power-on to a Classic game's first frame. They decide its set-up, so the
/// result opens as a game of its own.
void editMenuFrames(Session& session, QWidget* window);
} // namespace sf
