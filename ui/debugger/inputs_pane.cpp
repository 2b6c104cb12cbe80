#include "debugger/inputs_pane.h"

#include "formats/roll_text.h"
#include "formats/text.h"
#include "theme/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

namespace sf {
InputsPane::InputsPane(Session& session, const Preferences& preferences, const Commands& commands,
                       BoardSource& board)
    : Pane(session, preferences), m_roll(new PianoRoll(session, preferences)),
      m_putter(new PiecePutter(session, preferences, board, m_roll)),
      m_delays(new DelayTable(session)),
      m_place(described(new QLineEdit, tr("Go to"),
                        tr("A frame such as 1234, a piece such as p57, or a time such as 1:23"))),
      m_editor(new QWidget),
      m_noButtons(
          makeParagraph(tr("This frame was played elsewhere. Stackframe knows where the pieces "
                           "went, but not buttons that would do the same under its own "
                           "rules.\n\nPlay from here, and your own buttons will show.")))
{
    m_noButtons->setAlignment(Qt::AlignCenter);
    auto* either = new QVBoxLayout(this);
    either->addLayout(makeTopRow());
    either->addWidget(m_editor);
    either->addWidget(m_noButtons);
    auto* layout = new QVBoxLayout(m_editor);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_roll, 1);
    layout->addWidget(m_delays);
    layout->addLayout(makeRow(
        {makeFramesButton(commands), makeButton(commands[Action::AdvanceFrame], tr("Advance")),
         makeButton(commands[Action::Undo]), makeButton(commands[Action::Redo])}));
}

QLayout* InputsPane::makeTopRow()
{
    m_place->setPlaceholderText(tr("Go to 1234, p57 or 1:23"));
    connect(m_place, &QLineEdit::returnPressed, this, [this] {
        try {
            session().transport().seek(frameNamed(m_place->text(), engine().timeline()));
            m_roll->setFocus();
        } catch (const Error& error) {
            session().notices().confirm(messageOf(error));
        }
    });
    auto* pattern = described(new QComboBox, tr("Pattern to paint"),
                              tr("What a drag over a button's boxes paints"));
    pattern->addItems({tr("Paint every frame"), tr("Every other frame")});
    for (int period = 3; period <= 6; ++period)
        pattern->addItem(tr("One frame in %1").arg(period));
    pattern->setFocusPolicy(Qt::TabFocus);
    connect(pattern, &QComboBox::currentIndexChanged, m_roll,
            [this](int index) { m_roll->setPeriod(index + 1); });
    auto* row = new QHBoxLayout;
    row->addWidget(m_place, 1);
    row->addWidget(pattern);
    return row;
}

QToolButton* InputsPane::makeFramesButton(const Commands& commands)
{
    QToolButton* button =
        makeButton(tr("Frames"), tr("Copy, paste, insert or delete the selected frames"));
    auto* menu = new QMenu(button);
    menu->addAction(tr("Copy\tCtrl+C"), m_roll, &PianoRoll::copy);
    menu->addAction(tr("Paste over\tCtrl+V"), m_roll, [this] { m_roll->paste(false); });
    menu->addAction(tr("Paste before\tCtrl+Shift+V"), m_roll, [this] { m_roll->paste(true); });
    menu->addSeparator();
    menu->addAction(tr("Insert\tIns"), m_roll, &PianoRoll::insert);
    menu->addAction(tr("Delete\tDel"), m_roll, &PianoRoll::remove);
    menu->addAction(tr("Clear\tBackspace"), m_roll, &PianoRoll::clear);
    menu->addSeparator();
    menu->addAction(commands[Action::EditMenus]);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    m_roll->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_roll->addActions(menu->actions());
    return button;
}

void InputsPane::focusPlace()
{
    m_place->setFocus();
    m_place->selectAll();
}

void InputsPane::frameChanged()
{
    const bool isObserved = engine().timeline().isObserved(engine().state().frame);
    m_editor->setHidden(isObserved);
    m_noButtons->setVisible(isObserved);
    if (isObserved)
        return;
    m_roll->follow();
    m_delays->refresh(theme());
}
} // namespace sf
