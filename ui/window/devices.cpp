#include "window/devices.h"

#include "dialogs/keys_dialog.h"

#include <QApplication>
#ifdef STACKFRAME_SDL
#include "input/sdl_gamepads.h"
#include "sound/sdl_speaker.h"
#endif
namespace sf {
Devices::Devices(const Context& context, InputRouter& input, QObject* parent)
    : QObject(parent), m_context(context), m_input(input)
{
    connect(&context.engine, &GameEngine::tick, this, &Devices::sound);
    // Looking for pads can be slow, so the window comes first.
    QTimer::singleShot(50, this, &Devices::attach);
}

void Devices::attach()
{
#ifdef STACKFRAME_SDL
    GameEngine* engine = &m_context.engine;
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
        else
            m_input.setPadButton(button, down);
    });
    connect(this, &Devices::sounded, this,
            [this, speaker = std::make_shared<Speaker>()](Effect effect) {
                // Loudness is heard on a curve.
                const float level = static_cast<float>(m_context.preferences->volume) / 100;
                speaker->play(effect, level * level);
            });
#endif
}

void Devices::sound(Events events)
{
    const GameEngine& engine = m_context.engine;
    const bool hurried =
        engine.status() == GameEngine::Status::Replaying && engine.replaySpeed() > 1;
    if (hurried || m_context.preferences.has(Option::Mute))
        return;
    for (const Effect effect : effectsOf(events, engine.state()))
        emit sounded(effect);
}
} // namespace sf
