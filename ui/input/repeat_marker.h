#pragma once

#include <QObject>

#include <bitset>

namespace sf {
/// Makes `QKeyEvent::isAutoRepeat` reliable on X11, for the whole application.
///
/// X repeats a held key as a release and a press. Qt recognises the pair only if both have arrived
/// by the time it looks, so on a busy machine a held key seems to be tapped. With the releases
/// turned off, a repeat is simply a press of a key that is already down.
class RepeatMarker : public QObject {
    Q_OBJECT

public:
    explicit RepeatMarker(QObject* parent);

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    std::bitset<256> m_down; ///< By scan code.
};
} // namespace sf
