#pragma once

#include "debugger/piano_roll.h"
#include "docks/pane.h"
#include "input/commands.h"

class QLabel;

namespace sf {
/// The piano roll, with the commands that change frames.
class InputsPane : public Pane {
    Q_OBJECT

public:
    InputsPane(Session& session, const Preferences& preferences, const Commands& commands);

protected:
    void frameChanged() override;

private:
    PianoRoll* m_roll;
    QWidget* m_editor;
    QLabel* m_noButtons;
};
} // namespace sf
