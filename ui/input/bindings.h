#pragma once

#include "input/actions.h"
#include "input/key.h"

#include <QJsonObject>
#include <QMap>

namespace sf {
enum class Preset : std::uint8_t { Arrows, Wasd, Emulator, NumberPad };

/// Which keys do what. No key serves two actions of one scope.
class Bindings {
public:
    static constexpr int maxKeysPerAction = 16;

    Bindings() : Bindings(Preset::Arrows) {}

    explicit Bindings(Preset preset);
    /// Actions that the JSON leaves out keep their default keys. What cannot be used is left out
    /// and named in `problems`.
    static Bindings fromJson(const QJsonObject& json, QStringList& problems);
    QJsonObject toJson() const;

    const QList<Key>& keysOf(Action action) const
    {
        return m_keys[static_cast<std::size_t>(action)];
    }

    std::optional<Action> actionOf(const Key& key, Scope scope) const;
    /// The other actions that would lose the key if it were bound to `action`.
    QList<Action> clashes(Action action, const Key& key) const;
    /// Takes the key from any action that it clashes with.
    void bind(Action action, const Key& key);
    void unbind(Action action, const Key& key);

    /// What is printed on the key, as far as that is known.
    QString labelOf(const Key& key) const;
    /// The action's first key, or nothing.
    QString hintFor(Action action) const;
    /// All of the action's keys.
    QString describe(Action action) const;
    /// Notes what the user's layout prints on a key. Returns whether that is news.
    bool learnLabel(const QKeyEvent& event);
    bool operator==(const Bindings&) const = default;

private:
    void replaceKeys(Action action, const QStringList& names, QStringList& problems);

    std::vector<QList<Key>> m_keys;
    QMap<QString, QString> m_labels;
};
} // namespace sf
