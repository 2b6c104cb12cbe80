#pragma once

#include <QList>
#include <QString>

#include <bitset>

/// What Qt does not ask an X server. Under any other window system these do nothing.
namespace sf::x11 {
/// Makes a held key repeat as presses alone, with no release between them. False if it cannot.
bool stopRepeatingReleases();
/// The keys that are down at this moment, by scan code.
std::bitset<256> keysDown();

struct OtherWindow {
    quint64 id;
    QString title;
};

/// The windows of other programs that are on the screen.
QList<OtherWindow> otherWindows();
} // namespace sf::x11
