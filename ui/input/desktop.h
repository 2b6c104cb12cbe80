#pragma once

#include <QList>
#include <QString>

#include <bitset>

/// What Qt does not ask the window system. There is a version for Unix and one for Windows.
namespace sf::desktop {
/// A key's place as Linux numbers it, from the scan code of its event. 0 if that is not known.
quint32 placeOfKey(quint32 scanCode);
bool prefersDarkTheme();

/// Under X11, makes a held key repeat as presses alone, with no release between them. False if it
/// cannot.
bool stopRepeatingReleases();
/// The keys that are down at this moment, by scan code, where that worked.
std::bitset<256> keysDown();

struct OtherWindow {
    quint64 id;
    QString title;
};

/// The windows of other programs that are on the screen. Wayland does not tell.
QList<OtherWindow> otherWindows();
} // namespace sf::desktop
