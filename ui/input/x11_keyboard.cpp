#include "input/x11_keyboard.h"

#include <QGuiApplication>

#if defined(STACKFRAME_X11) && QT_CONFIG(xcb)
#include <X11/XKBlib.h>
#include <array>

namespace sf::x11 {
namespace {
Display* display()
{
    const auto* application = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return application != nullptr ? application->display() : nullptr;
}
} // namespace

bool stopRepeatingReleases()
{
    return display() != nullptr && XkbSetDetectableAutoRepeat(display(), True, nullptr) != 0;
}

std::bitset<256> keysDown()
{
    std::array<char, 32> bytes{};
    if (display() != nullptr)
        XQueryKeymap(display(), bytes.data());
    std::bitset<256> down;
    for (std::size_t code = 0; code < down.size(); ++code)
        down[code] = (bytes[code / 8] >> code % 8 & 1) != 0;
    return down;
}
} // namespace sf::x11
#else
namespace sf::x11 {
bool stopRepeatingReleases()
{
    return false;
}

std::bitset<256> keysDown()
{
    return {};
}
} // namespace sf::x11
#endif
