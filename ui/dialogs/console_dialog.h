#pragma once

#include "session/session.h"

class QWidget;

namespace sf {
/// Lets the user say what the capture of the open console game does not show, or shows wrongly.
void editConsoleFacts(Session& session, QWidget* window);
/// Keeps a notice up for as long as the open game has a fact that is only assumed.
void askAboutOpenFacts(Session& session, QWidget* window);
} // namespace sf
