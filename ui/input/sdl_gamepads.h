#pragma once

#include "input/key.h"

#include <QDeadlineTimer>
#include <QSet>
#include <QTimer>

#include <map>
#include <memory>

union SDL_Event;

namespace sf {
/// Every pad that is plugged in, as one set of named buttons. SDL has to be polled, so a timer runs
/// only while there is a pad and no frame clock is doing that already.
class Gamepads : public QObject {
    Q_OBJECT

public:
    explicit Gamepads(QObject* parent = nullptr);
    ~Gamepads() override;
    void poll();

    /// Polls unless there is no pad and none is expected.
    void pollIfUseful()
    {
        if (isWorthPolling())
            poll();
    }

    /// Says that polls are coming before each frame.
    void setDriven(bool driven);
signals:
    /// A pad has been touched for the first time since it was plugged in.
    void padUsed(const QString& name);
    void buttonChanged(const sf::Key& button, bool down);

private:
    class Pad;

    bool isWorthPolling() const { return !m_pads.empty() || !m_searching.hasExpired(); }

    void watchForPads();
    void handle(const SDL_Event& event);
    void publish();
    void schedule();

    std::map<int, std::unique_ptr<Pad>> m_pads;
    QSet<QString> m_down;
    QTimer m_timer;
    QDeadlineTimer m_searching; ///< Until then a new pad is expected.
    bool m_driven = false;
};
} // namespace sf
