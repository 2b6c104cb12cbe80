#include "window/input_router.h"

#include "input/repeat_marker.h"

#include <QApplication>

namespace sf {
InputRouter::InputRouter(Session& session, Preferences& preferences, const Commands& commands,
                         QWidget* window)
    : QObject(window), m_session(session), m_engine(session.engine()), m_preferences(preferences),
      m_commands(commands), m_window(window)
{
    new RepeatMarker(this);
    qApp->installEventFilter(this);
    connect(&m_engine, &GameEngine::statusChanged, this, [this] {
        if (m_engine.isLive() && m_home != nullptr)
            m_home->setFocus();
    });
}

void InputRouter::setPadButton(const Key& button, bool down)
{
    if (!down) {
        release(button);
        return;
    }
    // Pads report even while another program has the focus.
    if (!m_window->isActiveWindow() || QApplication::activeModalWidget() != nullptr)
        return;
    if (const auto action = actionFor(button, button); action && !isSlip(*action, button))
        press(button, *action, false);
}

bool InputRouter::eventFilter(QObject* target, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate || type == QEvent::WindowBlocked) {
        if (target == m_window)
            loseFocus();
        return false;
    }
    if (type == QEvent::Show && target->isWidgetType() &&
        static_cast<QWidget*>(target)->windowType() == Qt::Popup)
        loseFocus();
    if ((type != QEvent::KeyPress && type != QEvent::KeyRelease &&
         type != QEvent::ShortcutOverride) ||
        !target->isWidgetType())
        return false;
    auto* widget = static_cast<QWidget*>(target);
    const auto& key = static_cast<const QKeyEvent&>(*event);
    if (type == QEvent::KeyRelease) {
        if (!key.isAutoRepeat())
            release(Key::struck(key));
        return false;
    }
    if (widget->window() != m_window)
        return false;
    if (type == QEvent::KeyPress)
        return keyPressed(widget, key);
    // An Alt that plays the game must not open the menu bar.
    const bool claimed = m_engine.isLive() && actionFor(Key::struck(key), Key::chordOf(key));
    if (claimed)
        event->accept();
    return claimed;
}

bool InputRouter::keyPressed(QWidget* target, const QKeyEvent& event)
{
    // A key that the focused widget ignored comes by again for each of its parents.
    if (const QWidget* focus = QApplication::focusWidget();
        focus != nullptr && focus != target && target->isAncestorOf(focus))
        return false;
    if (!m_engine.isLive() && target != m_home) {
        if (event.key() == Qt::Key_Escape && m_home != nullptr && !target->inherits("QMenuBar")) {
            m_home->setFocus();
            return true;
        }
        if (belongsToWidget(target, event))
            return false;
    }
    m_preferences.learnLabel(event);
    const Key struck = Key::struck(event);
    const auto action = actionFor(struck, Key::chordOf(event));
    if (action && !isSlip(*action, Key::chordOf(event)))
        press(struck, *action, event.isAutoRepeat());
    return action.has_value();
}

bool InputRouter::belongsToWidget(QWidget* target, const QKeyEvent& event) const
{
    if (target == m_window)
        return false;
    if (target->inherits("QMenuBar"))
        return true;
    const int key = event.key();
    const bool withControl = event.modifiers().testFlag(Qt::ControlModifier);
    if (target->inherits("QLineEdit") || target->inherits("QAbstractSpinBox")) {
        constexpr std::array editingLetters{Qt::Key_A, Qt::Key_C, Qt::Key_V,
                                            Qt::Key_X, Qt::Key_Y, Qt::Key_Z};
        if (key >= Qt::Key_F1 && key <= Qt::Key_F35)
            return false;
        return !withControl || key >= Qt::Key_Escape || std::ranges::count(editingLetters, key) > 0;
    }
    if (target->inherits("QComboBox") && !withControl && key >= Qt::Key_A && key <= Qt::Key_Z)
        return true;
    if (withControl && target->property("ownsClipboardKeys").toBool())
        return key == Qt::Key_C || key == Qt::Key_V || key == Qt::Key_X;
    const bool navigates = key == Qt::Key_Space || key == Qt::Key_F2 ||
                           (key >= Qt::Key_Tab && key <= Qt::Key_PageDown);
    return navigates && !withControl;
}

std::optional<Action> InputRouter::actionFor(const Key& struck, Key chord) const
{
    const Bindings& bindings = m_preferences->bindings;
    const Scope scope = m_session.mode() == Mode::Edit ? Scope::Editor : Scope::Game;
    // While Shift or Ctrl is held as a game key, it does not also change what other keys mean.
    for (const QString& name : m_down.keys())
        if (m_engine.isLive())
            chord.chord.setFlag(Key{name}.modifier(), false);
    if (chord.chord == Qt::NoModifier)
        return bindings.actionOf(struck, scope);
    if (const auto action = bindings.actionOf(chord, scope))
        return action;
    const auto plain = bindings.actionOf(struck, scope);
    return plain && (chord.chord == Qt::ShiftModifier ||
                     infoOf(*plain).kind == ActionInfo::Kind::Held)
               ? plain
               : std::nullopt;
}

bool InputRouter::isSlip(Action action, const Key& chord) const
{

    // Nobody presses a chord with Ctrl by accident, unless Ctrl is one of their game keys.
    const bool deliberate = chord.chord.testFlag(Qt::ControlModifier) &&
                            m_preferences->bindings.keysOf(action).contains(chord);
    return m_engine.isLive() && !m_engine.hasStandIn() && infoOf(action).waitsForPause() &&
           !deliberate;
}

void InputRouter::press(const Key& key, Action action, bool repeated)
{
    const ActionInfo::Kind kind = infoOf(action).kind;
    if (!infoOf(action).button.empty() && m_engine.status() == GameEngine::Status::Stopped)
        emit pressedAtRest(infoOf(action).button);
    // A direction that went down while a dialog had the keyboard is known only by its repeats.
    const bool steers = infoOf(action).button.has(sideways | Button::Down);
    if (repeated && kind != ActionInfo::Kind::Repeats && (!steers || m_down.contains(key.name)))
        return;
    if (kind == ActionInfo::Kind::Held) {
        m_down[key.name] = action;
        publishHeld();
    } else if (QAction* command = m_commands[action]; command->isEnabled()) {
        command->trigger();
    }
}

void InputRouter::release(const Key& key)
{
    if (m_down.remove(key.name) > 0)
        publishHeld();
}

void InputRouter::loseFocus()
{
    m_down.clear();
    publishHeld();
    if (m_engine.isLive() && !m_engine.hasStandIn())
        m_session.transport().stop();
}

void InputRouter::publishHeld()
{
    Buttons held;
    for (const Action action : std::as_const(m_down))
        held |= infoOf(action).button;
    m_session.transport().setHeldButtons(held);
    const bool rewinding = m_down.values().contains(Action::Rewind);
    if (std::exchange(m_rewinding, rewinding) != rewinding)
        emit rewindingChanged(rewinding);
}
} // namespace sf
