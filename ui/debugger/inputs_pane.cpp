#include "debugger/inputs_pane.h"

#include "theme/widgets.h"

#include <QBoxLayout>

namespace sf {
InputsPane::InputsPane(Session& session, const Preferences& preferences, const Commands& commands)
    : Pane(session, preferences), m_roll(new PianoRoll(session, preferences))
{

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_roll, 1);
    layout->addLayout(
        makeRow({makeButton(commands[Action::InsertFrame], tr("Insert")),
                 makeButton(commands[Action::DeleteFrame], tr("Delete")),
                 makeButton(commands[Action::AdvanceFrame], tr("Advance")),
                 makeButton(commands[Action::Undo]), makeButton(commands[Action::Redo])}));
}
} // namespace sf
