#include "input/desktop.h"

#include <QGuiApplication>
#include <QProcess>
#include <QStyleHints>
#include <QWindow>

#include <span>

namespace sf::desktop {
quint32 placeOfKey([[maybe_unused]] quint32 scanCode)
{
#ifdef Q_OS_DARWIN
    return 0;
#else
    // X11 and Wayland add eight.
    return std::max(scanCode, 8U) - 8;
#endif
}

bool prefersDarkTheme()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return QGuiApplication::styleHints()->colorScheme() != Qt::ColorScheme::Light;
#else
    // GNOME keeps the choice here, and KDE and others copy theirs to it.
    QProcess reader;
    reader.start("gsettings", {"get", "org.gnome.desktop.interface", "color-scheme"});
    reader.waitForFinished(500);
    const QByteArray scheme = reader.readAllStandardOutput();
    return scheme.isEmpty() || scheme.contains("dark");
#endif
}
} // namespace sf::desktop

#if defined(STACKFRAME_X11) && QT_CONFIG(xcb)

#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <array>

namespace sf::desktop {
namespace {
Display* display()
{
    const auto* application = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return application != nullptr ? application->display() : nullptr;
}

using XMemory = std::unique_ptr<void, decltype(&XFree)>;

QString titleOf(Window window)
{
    XTextProperty name{};
    if (XGetTextProperty(display(), window, &name, XInternAtom(display(), "_NET_WM_NAME", False)) ==
        0)
        XGetWMName(display(), window, &name);
    const XMemory owner(name.value, XFree);
    return QString::fromUtf8(reinterpret_cast<const char*>(name.value),
                             static_cast<qsizetype>(name.nitems));
}

/// A window manager puts each program's window inside a frame of its own.
void addWindowsUnder(Window parent, QList<OtherWindow>& found)
{
    constexpr int smallest = 160;
    Window unused = 0;
    Window* children = nullptr;
    unsigned count = 0;
    XQueryTree(display(), parent, &unused, &unused, &children, &count);
    const XMemory owner(children, XFree);
    for (const Window child : std::span(children, count)) {
        XWindowAttributes state{};
        const bool isOurs =
            std::ranges::any_of(QGuiApplication::allWindows(), [child](const QWindow* own) {
                return own->handle() != nullptr && own->winId() == child;
            });
        if (isOurs || XGetWindowAttributes(display(), child, &state) == 0 ||
            state.map_state != IsViewable || state.height < smallest)
            continue;
        if (const QString title = titleOf(child).simplified(); title.isEmpty())
            addWindowsUnder(child, found);
        else
            found.append({child, title});
    }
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

QList<OtherWindow> otherWindows()
{
    QList<OtherWindow> found;
    if (display() != nullptr)
        addWindowsUnder(XDefaultRootWindow(display()), found);
    return found;
}
} // namespace sf::desktop
#else
namespace sf::desktop {
bool stopRepeatingReleases()
{
    return false;
}

std::bitset<256> keysDown()
{
    return {};
}

QList<OtherWindow> otherWindows()
{
    return {};
}
} // namespace sf::desktop
#endif
