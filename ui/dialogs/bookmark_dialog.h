#pragma once

#include "session/session.h"

class QWidget;

namespace sf {
/// Names the frame on show and takes a note on it. What is typed goes into the game at once, so
/// that it is stored like any other work; cancelling undoes it.
void editBookmark(Session& session, QWidget* window);
} // namespace sf
