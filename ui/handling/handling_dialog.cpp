#include "handling/handling_dialog.h"

#include "dialogs/option_field.h"
#include "theme/texts.h"
#include "theme/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QPushButton>

namespace sf {
HandlingDialog::HandlingDialog(const Preferences& preferences, const std::optional<Setup>& replay,
                               QWidget* parent)
    : QDialog(parent), m_preferences(preferences), m_setup(handlingTrial(preferences->newGame)),
      m_playfield(new Playfield({m_board, preferences})), m_invitation(makeLabel({}, Role::Muted)),
      m_form(new QFormLayout)
{
    setWindowTitle(tr("Handling"));
    m_form->setSpacing(10);
    m_form->addRow(makeLabel(tr("These settings are for Modern games only."), Role::Muted));
    buildRows();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* take = buttons->addButton(tr("Copy from the replay"), QDialogButtonBox::ResetRole);
    described(take, take->text(),
              tr("Open one of your TETR.IO or Jstris replays first, and this takes its handling"));
    take->setEnabled(replay.has_value());
    connect(take, &QPushButton::clicked, this, [this, replay] {
        m_setup = withHandlingOf(m_setup, *replay);
        buildRows();
        restart();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_engine, &GameEngine::tick, this, [this] { m_board.show(m_engine.state()); });
    restart();
    m_playfield->setAccessibleName(tr("A board to try the handling on"));
    m_playfield->setFixedSize(m_playfield->sizeWithin({220, 400}));
    m_playfield->installEventFilter(this);
    m_invitation->setText(tr("Click the board to try it"));

    auto* layout = new QGridLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->setHorizontalSpacing(24);
    layout->addLayout(m_form, 0, 0);
    layout->addWidget(buttons, 1, 0);
    layout->addWidget(m_playfield, 0, 1);
    layout->addWidget(m_invitation, 1, 1, Qt::AlignCenter);
}

HandlingDialog::~HandlingDialog()
{
    delete m_playfield; // It refers to the board.
}

void HandlingDialog::buildRows()
{
    while (m_form->rowCount() > 1)
        m_form->removeRow(1);
    for (const SetupOption& option : optionsOf(m_setup)) {
        if (option.part != SetupOption::Part::Handling || !option.applies(m_setup))
            continue;
        const bool isSwitch = option.kind == SetupOption::Kind::Switch;
        const auto changed = [this, isSwitch] {
            // A switch decides which other rows there are.
            if (isSwitch)
                QMetaObject::invokeMethod(this, &HandlingDialog::buildRows, Qt::QueuedConnection);
            restart();
        };
        m_form->addRow(isSwitch ? QString() : translatedRuleText(option.label),
                       makeOptionField(option, m_setup, changed));
    }
}

Setup HandlingDialog::appliedTo(Setup setup) const
{
    for (const SetupOption& option : optionsOf(m_setup))
        if (option.part == SetupOption::Part::Handling)
            option.value.write(setup, option.value.read(m_setup));
    return setup;
}

void HandlingDialog::restart()
{
    m_engine.setGame(Game::fresh(m_setup), 0);
    if (m_playfield->hasFocus())
        m_engine.play();
}

bool HandlingDialog::eventFilter(QObject* /*target*/, QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        const bool plays = event->type() == QEvent::FocusIn;
        m_engine.setHeldButtons(m_held = {});
        plays ? m_engine.play() : m_engine.stop();
        m_invitation->setText(plays ? tr("Play with your own keys")
                                    : tr("Click the board to try it"));
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease)
        return false;
    const auto& key = static_cast<const QKeyEvent&>(*event);
    const std::optional<Action> action =
        m_preferences->bindings.actionOf(Key::struck(key), Scope::Game);
    const Buttons button = action ? infoOf(*action).button : Buttons();
    if (!key.isAutoRepeat())
        m_engine.setHeldButtons(
            m_held = event->type() == QEvent::KeyPress ? m_held | button : m_held.without(button));
    return !button.empty();
}
} // namespace sf
