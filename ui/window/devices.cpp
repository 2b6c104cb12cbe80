#include "window/devices.h"

#include "dialogs/keys_dialog.h"
#include "handling/tap_tester.h"

#include <QApplication>
#ifdef STACKFRAME_SDL
#include "input/sdl_gamepads.h"
#include "sound/sdl_speaker.h"
#endif
namespace sf {
Devices::Devices(const GameEngine& engine, const Preferences& preferences, InputRouter& input)
    : QObject(&input), m_engine(engine), m_preferences(preferences), m_input(input)
{
    connect(&engine, &GameEngine::tick, this, &Devices::sound);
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
    connect(pads, &Gamepads::buttonChanged, this, [this](const Key& button, bool down) {
        if (auto* dialog = qobject_cast<KeysDialog*>(QApplication::activeModalWidget());
            dialog != nullptr && down)
            dialog->offer(button);
        else if (auto* tester = qobject_cast<TapTester*>(QApplication::activeModalWidget());
                 tester != nullptr && down)
            tester->offer(button);
        else
            m_input.setPadButton(button, down);
    });
    connect(this, &Devices::sounded, this,
            [this, speaker = std::make_shared<Speaker>()](Effect effect) {
                // Loudness is heard on a curve.
                const float level = static_cast<float>(m_preferences->volume) / 100;
                speaker->play(effect, level * level);
            });
#endif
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
