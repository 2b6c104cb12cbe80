#include "dialogs/pad_dialog.h"

#include "theme/widgets.h"

#include <QDialogButtonBox>
#include <QVBoxLayout>

namespace sf {
PadDialog::PadDialog(Bindings bindings, QWidget* parent)
    : QDialog(parent), m_bindings(std::move(bindings)),
      m_request(makeLabel(tr("Press A, to rotate clockwise"), Role::Subtitle))
{
    setWindowTitle(tr("Set up the pad"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_request->setMinimumWidth(320);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 20, 24, 16);
    layout->setSpacing(18);
    layout->addWidget(m_request);
    layout->addWidget(buttons);
}

void PadDialog::offer(const Key& button)
{
    // A thumb that brushes the d-pad is no answer.
    const std::optional<Action> action = m_bindings.actionOf(button, Scope::Game);
    if (button == m_buttonA ||
        (action && infoOf(*action).button.has(sideways | Button::Up | Button::Down)))
        return;
    if (!m_buttonA) {
        m_buttonA = button;
        m_request->setText(tr("Now press B, to rotate anticlockwise"));
        return;
    }
    m_bindings.bind(Action::TurnClockwise, *m_buttonA);
    m_bindings.bind(Action::TurnAnticlockwise, button);
    accept();
}
} // namespace sf
