#pragma once

#include "input/input_router.h"
#include "sound/effects.h"

namespace sf {
/// Joins pads and sound to the game. In a build without SDL there are neither.
class Devices : public QObject {
    Q_OBJECT

public:
    Devices(const Context& context, InputRouter& input, QObject* parent);
signals:
    void sounded(sf::Effect effect);

private:
    void attach();
    void sound(Events events);

    Context m_context;
    InputRouter& m_input;
};
} // namespace sf
