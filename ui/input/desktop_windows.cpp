#include "input/desktop.h"

#include <QSettings>

#include <array>
#include <dwmapi.h>
#include <windows.h>

namespace sf::desktop {
namespace {
BOOL CALLBACK addWindow(HWND window, LPARAM list)
{
    constexpr int smallest = 160;
    DWORD owner = 0;
    GetWindowThreadProcessId(window, &owner);
    RECT area{};
    GetClientRect(window, &area);
    DWORD isCloaked = 0;
    DwmGetWindowAttribute(window, DWMWA_CLOAKED, &isCloaked, sizeof isCloaked);
    if (owner == GetCurrentProcessId() || IsWindowVisible(window) == 0 || isCloaked != 0 ||
        area.bottom < smallest)
        return TRUE;
    std::array<wchar_t, 256> title{};
    if (const int length = GetWindowTextW(window, title.data(), title.size()); length > 0)
        reinterpret_cast<QList<OtherWindow>*>(list)->append(
            {reinterpret_cast<quintptr>(window), QString::fromWCharArray(title.data(), length)});
    return TRUE;
}
} // namespace

quint32 placeOfKey(quint32 scanCode)
{
    // Linux took its numbers from the PC's scan codes, but for the keys that have a prefix.
    constexpr std::array<std::pair<quint32, quint32>, 4> prefixed{
        {{0x1d, 97}, {0x35, 98}, {0x36, 54}, {0x38, 100}}};
    constexpr quint32 low = 0xff;
    for (const auto& [code, place] : prefixed)
        if (scanCode > low && (scanCode & low) == code)
            return place;
    return scanCode > low ? 0 : scanCode;
}

bool prefersDarkTheme()
{
    const QSettings settings(
        R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
        QSettings::NativeFormat);
    return !settings.value("AppsUseLightTheme", true).toBool();
}

// Windows marks its repeats rightly.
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
    QList<OtherWindow> found;
    EnumWindows(addWindow, reinterpret_cast<LPARAM>(&found));
    return found;
}
} // namespace sf::desktop
