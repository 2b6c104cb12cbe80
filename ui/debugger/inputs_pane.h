#pragma once

#include "debugger/pane.h"
#include "debugger/piano_roll.h"

namespace sf {
/// The piano roll, with the commands that change frames.
class InputsPane : public Pane {
    Q_OBJECT

public:
    explicit InputsPane(const Context& context);

protected:
    void frameChanged() override { m_roll->follow(); }

private:
    PianoRoll* m_roll;
};
} // namespace sf
