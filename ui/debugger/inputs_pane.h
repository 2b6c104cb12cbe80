#pragma once

#include "debugger/delay_table.h"
#include "debugger/piano_roll.h"
#include "debugger/piece_putter.h"
#include "docks/pane.h"
#include "input/commands.h"

class QLabel;
class QLineEdit;

namespace sf {
/// The piano roll, with the commands that change frames.
class InputsPane : public Pane {
    Q_OBJECT

public:
    InputsPane(Session& session, const Preferences& preferences, const Commands& commands,
               BoardSource& board);

    PiecePutter& putter() { return *m_putter; }

    void focusPlace();

protected:
    void frameChanged() override;

private:
    QLayout* makeTopRow();
    QToolButton* makeFramesButton(const Commands& commands);

    PianoRoll* m_roll;
    PiecePutter* m_putter;
    DelayTable* m_delays;
    QLineEdit* m_place;
    QWidget* m_editor;
    QLabel* m_noButtons;
};
} // namespace sf
