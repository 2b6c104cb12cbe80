#pragma once

#include <QKeyEvent>
#include <QString>

#include <optional>

namespace sf {
/// A key or a pad's button. Keys are named after their place on a US keyboard, so a binding holds
/// whatever the layout and whether or not Shift is down.
struct Key {
    QString name;
    Qt::KeyboardModifiers chord = Qt::NoModifier;

    /// From text such as `Z`, `Left Shift`, `Num 4`, `Ctrl+Shift+Z` or `Pad Start`.
    static Key parse(const QString& text);
    /// As `parse`, in any letter case. Nothing if no key or button has that name.
    static std::optional<Key> named(const QString& text);
    /// The key that was struck, without any chord.
    static Key struck(const QKeyEvent& event);
    /// The key with the modifiers that are down. With Ctrl, the letter counts rather than the
    /// place.
    static Key chordOf(const QKeyEvent& event);

    QString toString() const;

    bool isPad() const { return name.startsWith("Pad "); }

    /// Which modifier this key is itself, if any.
    Qt::KeyboardModifier modifier() const;
    bool operator==(const Key&) const = default;
};
} // namespace sf
