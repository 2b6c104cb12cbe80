#include "input/sdl_gamepads.h"

#include <QFileInfo>
#include <QFileSystemWatcher>
#include <SDL.h>

#include <span>

namespace sf {
namespace {
/// In SDL's order for pads that it knows.
constexpr std::array mappedNames{"South", "East", "West", "North", "Select", "Home", "Start", "L3",
                                 "R3",    "L1",   "R1",   "Up",    "Down",   "Left", "Right"};
/// The order that most other pads follow.
constexpr std::array plainNames{"South",  "East",  "West", "North", "L1", "R1",   "L2",   "R2",
                                "Select", "Start", "L3",   "R3",    "Up", "Down", "Left", "Right"};
/// Adapters for the NES's own pad keep its order: A, B, Select, Start.
constexpr std::array nesNames{"East", "South", "Select", "Start"};
constexpr Uint16 retroUsbVendor = 0xf000;
constexpr Uint16 retroPadProduct = 3;
constexpr int pressedTilt = 16'000;
constexpr int releasedTilt = 12'000;

QString nameIn(std::span<const char* const> names, int button)
{
    return button < std::ssize(names) ? names[button] : QString("Button %1").arg(button + 1);
}
} // namespace

/// One open device, and what each of its controls is holding down.
class Gamepads::Pad {
public:
    explicit Pad(int index)
        : m_joystick(SDL_JoystickOpen(index), SDL_JoystickClose),
          m_controller(SDL_IsGameController(index) == SDL_TRUE && !isNesAdapter()
                           ? SDL_GameControllerOpen(index)
                           : nullptr,
                       SDL_GameControllerClose)
    {}

    void handle(const SDL_Event& event)
    {
        if (m_controller)
            handleMapped(event);
        else
            handlePlain(event);
    }

    QString name() const { return SDL_JoystickName(m_joystick.get()); }

    /// True once: the first time that it is asked while something is held.
    bool isFirstUse()
    {
        QSet<QString> held;
        collect(held);
        return !held.isEmpty() && !std::exchange(m_wasUsed, true);
    }

    void collect(QSet<QString>& names) const
    {
        for (const auto& [control, name] : m_held)
            if (!name.isEmpty())
                names << name;
    }

private:
    enum class Control : std::uint8_t { Button, Axis, HatAcross, HatDown };

    /// SDL maps some of these as a Super NES pad, which leaves them without an East button.
    bool isNesAdapter() const
    {
        return SDL_JoystickNumButtons(m_joystick.get()) <= 4 ||
               (SDL_JoystickGetVendor(m_joystick.get()) == retroUsbVendor &&
                SDL_JoystickGetProduct(m_joystick.get()) == retroPadProduct);
    }

    void handleMapped(const SDL_Event& event)
    {
        if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
            m_held[{Control::Button, event.cbutton.button}] =
                event.cbutton.state == SDL_PRESSED ? nameIn(mappedNames, event.cbutton.button)
                                                   : QString();
        } else if (event.type == SDL_CONTROLLERAXISMOTION) {
            constexpr std::array<std::array<const char*, 2>, 6> names{
                {{"Left", "Right"},
                 {"Up", "Down"},
                 {"Stick Left", "Stick Right"},
                 {"Stick Up", "Stick Down"},
                 {"", "L2"},
                 {"", "R2"}}};
            tilt(event.caxis.axis, event.caxis.value, names[event.caxis.axis % names.size()]);
        }
    }

    void handlePlain(const SDL_Event& event)
    {
        if (event.type == SDL_JOYBUTTONDOWN || event.type == SDL_JOYBUTTONUP) {
            const int button = event.jbutton.button;
            const QString name =
                isNesAdapter() ? nameIn(nesNames, button) : nameIn(plainNames, button);
            m_held[{Control::Button, button}] =
                event.jbutton.state == SDL_PRESSED ? name : QString();
        } else if (event.type == SDL_JOYHATMOTION) {
            const auto side = [&](int bit, const char* name) {
                return (event.jhat.value & bit) != 0 ? QString(name) : QString();
            };
            m_held[{Control::HatAcross, event.jhat.hat}] =
                side(SDL_HAT_LEFT, "Left") + side(SDL_HAT_RIGHT, "Right");
            m_held[{Control::HatDown, event.jhat.hat}] =
                side(SDL_HAT_UP, "Up") + side(SDL_HAT_DOWN, "Down");
        } else if (event.type == SDL_JOYAXISMOTION) {
            // NES-style pads put their cross on axes 0 and 1, or 3 and 4. An axis that rests off
            // its centre is a trigger, or is not wired at all.
            const int axis = event.jaxis.axis;
            Sint16 rest = 0;
            SDL_JoystickGetAxisInitialState(m_joystick.get(), axis, &rest);
            if (axis % 3 < 2 && (axis < 2 || std::abs(rest) < releasedTilt))
                tilt(axis, event.jaxis.value,
                     axis % 3 == 0 ? std::array{"Left", "Right"} : std::array{"Up", "Down"});
        }
    }

    void tilt(int axis, int value, const std::array<const char*, 2>& names)
    {
        QString& held = m_held[{Control::Axis, axis}];
        const QString name = names[value < 0 ? 0 : 1];
        // Two thresholds keep a trembling stick from tapping.
        held = std::abs(value) > (held == name ? releasedTilt : pressedTilt) ? name : QString();
    }

    std::unique_ptr<SDL_Joystick, void (*)(SDL_Joystick*)> m_joystick;
    std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> m_controller;
    std::map<std::pair<Control, int>, QString> m_held;
    bool m_wasUsed = false;
};

Gamepads::Gamepads(QObject* parent) : QObject(parent), m_timer(this)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // SDL has no window of its own here.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); // Buttons go by place.
    SDL_SetHint(SDL_HINT_ACCELEROMETER_AS_JOYSTICK,
                "0"); // Tilting a laptop must not move the piece.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
    watchForPads();
    poll();
}

Gamepads::~Gamepads()
{
    m_pads.clear();
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::watchForPads()
{
#ifdef Q_OS_LINUX
    // A new device file says that a pad may have come, and SDL needs a moment to be let in.
    auto* watcher =
        new QFileSystemWatcher({QFileInfo::exists("/dev/input") ? "/dev/input" : "/dev"}, this);
    connect(watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        m_searching.setRemainingTime(4000);
        schedule();
    });
#else
    m_searching = QDeadlineTimer::Forever;
#endif
}

void Gamepads::poll()
{
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        handle(event);
        publish();
    }
    schedule();
}

void Gamepads::setDriven(bool driven)
{
    m_driven = driven;
    schedule();
}

void Gamepads::handle(const SDL_Event& event)
{
    if (event.type == SDL_JOYDEVICEADDED) {
        m_pads[SDL_JoystickGetDeviceInstanceID(event.jdevice.which)] =
            std::make_unique<Pad>(event.jdevice.which);
    } else if (event.type == SDL_JOYDEVICEREMOVED) {
        m_pads.erase(event.jdevice.which);
    }
    // Every pad event has the device's id in the same place.
    else if (const auto pad = m_pads.find(event.jdevice.which); pad != m_pads.end()) {
        pad->second->handle(event);
        if (pad->second->isFirstUse())
            emit padUsed(pad->second->name());
    }
}

void Gamepads::publish()
{
    QSet<QString> now;
    for (const auto& [id, pad] : m_pads)
        pad->collect(now);
    const QSet<QString> before = std::exchange(m_down, now);
    for (const QString& name : before - now)
        emit buttonChanged({"Pad " + name}, false);
    for (const QString& name : now - before)
        emit buttonChanged({"Pad " + name}, true);
}

void Gamepads::schedule()
{
    const int interval = m_pads.empty() ? 500 : 16;
    if (m_driven || !isWorthPolling())
        m_timer.stop();
    else if (!m_timer.isActive() || m_timer.interval() != interval)
        m_timer.start(interval);
}
} // namespace sf
