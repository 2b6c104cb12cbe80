#pragma once

#include "sound/effects.h"
#include "window/input_router.h"

namespace sf {
/// Joins pads and sound to the game. In a build without SDL there are neither.
class Devices : public QObject {
    Q_OBJECT

public:
    /// It becomes a child of `input`.
    Devices(Session& session, Preferences& preferences, InputRouter& input, QWidget* window);
signals:
    void sounded(sf::Effect effect);

private:
    void attach();
    void sound(Events events);

    void offerToSetUp(const QString& pad);
    void routePadButton(const Key& button, bool down);

    const GameEngine& m_engine;
    Notices& m_notices;
    Preferences& m_preferences;
    QWidget* m_window;
    InputRouter& m_input;
};
} // namespace sf
