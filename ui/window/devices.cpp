#include "window/devices.h"

#include "dialogs/keys_dialog.h"
#include "dialogs/pad_dialog.h"
#include "handling/tap_tester.h"

#include <QApplication>
#ifdef STACKFRAME_SDL
#include "input/sdl_gamepads.h"
#include "sound/sdl_speaker.h"
#endif
namespace sf {
Devices::Devices(Session& session, Preferences& preferences, InputRouter& input, QWidget* window)
    : QObject(&input), m_engine(session.engine()), m_notices(session.notices()),
      m_preferences(preferences), m_window(window), m_input(input)
{
    connect(&m_engine, &GameEngine::tick, this, &Devices::sound);
    // Looking for pads can be slow, so the window comes first.
    QTimer::singleShot(50, this, &Devices::attach);
}

void Devices::attach()
{
#ifdef STACKFRAME_SDL
    const GameEngine* engine = &m_engine;
    auto* pads = new Gamepads(this);
    const auto followStatus = [pads, engine] {
        pads->setDriven(engine->status() != GameEngine::Status::Stopped);
    };
    connect(engine, &GameEngine::statusChanged, pads, followStatus);
    connect(engine, &GameEngine::aboutToTick, pads, &Gamepads::pollIfUseful);
    followStatus();
    connect(pads, &Gamepads::buttonChanged, this, &Devices::routePadButton);
    connect(pads, &Gamepads::padUsed, this, &Devices::offerToSetUp);
    connect(this, &Devices::sounded, this,
            [this, speaker = std::make_shared<Speaker>()](Effect effect) {
                // Loudness is heard on a curve.
                const float level = static_cast<float>(m_preferences->volume) / 100;
                speaker->play(effect, level * level);
            });
#endif
}

void Devices::routePadButton(const Key& button, bool down)
{
    QWidget* asker = down ? QApplication::activeModalWidget() : nullptr;
    if (auto* keys = qobject_cast<KeysDialog*>(asker))
        keys->offer(button);
    else if (auto* pad = qobject_cast<PadDialog*>(asker))
        pad->offer(button);
    else if (auto* tester = qobject_cast<TapTester*>(asker))
        tester->offer(button);
    else
        m_input.setPadButton(button, down);
}

void Devices::offerToSetUp(const QString& pad)
{
    if (m_preferences->knownPads.contains(pad))
        return;
    m_preferences.change([&](Settings& settings) { settings.knownPads << pad; });
    const auto setUp = [this] {
        if (PadDialog dialog(m_preferences->bindings, m_window); dialog.exec() == QDialog::Accepted)
            m_preferences.change(
                [&](Settings& settings) { settings.bindings = dialog.bindings(); });
    };
    m_notices.post({Notices::Topic::NewPad,
                    tr("New pad: %1. Pads differ in where A and B are.").arg(pad),
                    tr("Press A, press B"), setUp});
}

void Devices::sound(Events events)
{
    const GameEngine& engine = m_engine;
    const bool hurried =
        engine.status() == GameEngine::Status::Replaying && engine.replaySpeed() > 1;
    if (hurried || m_preferences.has(Option::Mute))
        return;
    for (const Effect effect : effectsOf(events, engine.state()))
        emit sounded(effect);
}
} // namespace sf
