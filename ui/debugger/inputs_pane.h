#pragma once

#include "debugger/piano_roll.h"
#include "docks/pane.h"
#include "input/commands.h"

namespace sf {
/// The piano roll, with the commands that change frames.
class InputsPane : public Pane {
    Q_OBJECT

public:
    InputsPane(Session& session, const Preferences& preferences, const Commands& commands);

protected:
    void frameChanged() override { m_roll->follow(); }

private:
    PianoRoll* m_roll;
};
} // namespace sf
