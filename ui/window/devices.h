#pragma once

#include "controls/input_router.h"
#include "sound/effects.h"

namespace sf {
/// Joins pads and sound to the game. In a build without SDL there are neither.
class Devices : public QObject {
    Q_OBJECT

public:
    /// It becomes a child of `input`.
    Devices(const GameEngine& engine, const Preferences& preferences, InputRouter& input);
signals:
    void sounded(sf::Effect effect);

private:
    void attach();
    void sound(Events events);

    const GameEngine& m_engine;
    const Preferences& m_preferences;
    InputRouter& m_input;
};
} // namespace sf
