#include "debugger/inputs_pane.h"

#include "theme/widgets.h"

#include <QBoxLayout>

namespace sf {
InputsPane::InputsPane(Session& session, const Preferences& preferences, const Commands& commands)
    : Pane(session, preferences), m_roll(new PianoRoll(session, preferences)),
      m_editor(new QWidget),
      m_noButtons(
          makeParagraph(tr("This frame was played elsewhere. Stackframe knows where the pieces "
                           "went, but not buttons that would do the same under its own "
                           "rules.\n\nPlay from here, and your own buttons will show.")))
{
    m_noButtons->setAlignment(Qt::AlignCenter);
    auto* either = new QVBoxLayout(this);
    either->addWidget(m_editor);
    either->addWidget(m_noButtons);
    auto* layout = new QVBoxLayout(m_editor);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_roll, 1);
    layout->addLayout(
        makeRow({makeButton(commands[Action::InsertFrame], tr("Insert")),
                 makeButton(commands[Action::DeleteFrame], tr("Delete")),
                 makeButton(commands[Action::AdvanceFrame], tr("Advance")),
                 makeButton(commands[Action::Undo]), makeButton(commands[Action::Redo])}));
}

void InputsPane::frameChanged()
{
    const bool isObserved = engine().timeline().isObserved(engine().state().frame);
    m_editor->setHidden(isObserved);
    m_noButtons->setVisible(isObserved);
    if (!isObserved)
        m_roll->follow();
}
} // namespace sf
