#include "handling/tap_tester.h"

#include "coach/route.h"
#include "theme/widgets.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace sf {
TapTester::TapTester(const Preferences& preferences, QWidget* parent)
    : QDialog(parent), m_preferences(preferences), m_speed(makeLabel()),
      m_run(makeLabel({}, Role::Muted)), m_reach(makeParagraph({}, Role::Plain))
{
    setWindowTitle(tr("Tap speed"));
    m_clock.start();
    m_speed->setFont(uiFont(54, QFont::Bold));
    m_speed->setAccessibleName(tr("Tap speed"));
    m_reach->setFixedSize(380, 44);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_use = buttons->addButton(tr("Let the coach use it"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const Bindings& keys = preferences->bindings;
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(24, 20, 24, 16);
    for (QLabel* label :
         {makeLabel(tr("Tap or roll %1 or %2 as fast as you can, %3 times or more.")
                        .arg(keys.hintFor(Action::MoveLeft), keys.hintFor(Action::MoveRight))
                        .arg(TapMeter::fewestTaps)),
          m_speed, m_run, m_reach}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label, 0, Qt::AlignCenter);
    }
    layout->addWidget(buttons);
    // The arrows would otherwise move between the buttons.
    setFocusPolicy(Qt::StrongFocus);
    setFocus();
    refresh();
}

int TapTester::hertz() const
{
    return std::clamp(qRound(m_meter.best()), Hand::slowestHertz, Hand::fastestHertz);
}

void TapTester::keyPressEvent(QKeyEvent* event)
{
    // The window system's time is that of the press, and not of when it was handled.
    const qint64 time =
        event->timestamp() != 0 ? static_cast<qint64>(event->timestamp()) : m_clock.elapsed();
    if (!event->isAutoRepeat() && !press(Key::struck(*event), std::chrono::milliseconds(time)))
        QDialog::keyPressEvent(event);
}

bool TapTester::press(const Key& key, std::chrono::milliseconds time)
{
    const std::optional<Action> action = m_preferences->bindings.actionOf(key, Scope::Game);
    if (!action || !infoOf(*action).button.has(sideways))
        return false;
    m_meter.tap(infoOf(*action).button, time);
    refresh();
    return true;
}

void TapTester::refresh()
{
    const bool isFastEnough = m_meter.best() >= Hand::slowestHertz;
    m_speed->setText(tr("%1 Hz").arg(m_meter.hertz(), 0, 'f', 1));
    m_run->setText(tr("Taps in this run: %1 · best run: %2 Hz")
                       .arg(m_meter.taps())
                       .arg(m_meter.best(), 0, 'f', 1));
    m_use->setEnabled(isFastEnough);
    if (!isFastEnough)
        return m_reach->setText(m_meter.best() > 0
                                    ? tr("Holding the direction, with DAS charged, moves at 10 Hz.")
                                    : QString());
    const int killscreen = highestTower(29, hertz());
    m_reach->setText(tr("At %1 Hz an I reaches the left wall over %2 rows on level 18, %3 on level "
                        "19, and %4 on the killscreen.")
                         .arg(hertz())
                         .arg(highestTower(18, hertz()))
                         .arg(highestTower(19, hertz()))
                         .arg(killscreen > 0 ? QString::number(killscreen) : tr("none")));
}
} // namespace sf
