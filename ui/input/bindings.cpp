#include "input/bindings.h"

#include "formats/json.h"

namespace sf {
Bindings::Bindings(Preset preset) : m_keys(allActions().size())
{
    for (const ActionInfo& info : allActions())
        for (const QString& key : QString(info.defaultKeys).split(u'|', Qt::SkipEmptyParts))
            m_keys[static_cast<std::size_t>(info.action)] << Key::parse(key);
    if (preset == Preset::Arrows)
        return;
    // For the actions from MoveLeft to HalfTurn.
    constexpr std::array<std::array<const char*, 8>, 3> presets{
        {{"A", "D", "S", "K", "J", "W", "L", "I"},
         {"Left", "Right", "Down", "F", "D", "Up", "S", "A"},
         {"Num 4", "Num 6", "Num 2", "Num 5", "Num 7", "Num 8", "Num 0", "Num 9"}}};
    std::size_t index = 0;
    for (const char* key : presets[static_cast<int>(preset) - 1]) {
        m_keys[index].removeIf([](const Key& old) { return !old.isPad(); });
        bind(static_cast<Action>(index++), Key::parse(key));
    }
}

Bindings Bindings::fromJson(const QJsonObject& json, QStringList& problems)
{
    const JsonReader reader(json);
    Bindings bindings;
    QStringList unknown = json.keys();
    for (const ActionInfo& info : allActions())
        if (unknown.removeOne(info.id))
            tolerate(problems, [&] {
                bindings.replaceKeys(info.action, reader.texts(info.id, maxKeysPerAction),
                                     problems);
            });
    unknown.removeOne("labels");
    for (const QString& id : unknown)
        problems << QObject::tr("%1 is not an action").arg(quoted(id));
    tolerate(problems, [&] {
        const JsonReader labels(reader.object("labels"));
        for (const QString& name : labels.keys())
            bindings.m_labels[name] = labels.text(name, 2);
    });
    return bindings;
}

QJsonObject Bindings::toJson() const
{
    QJsonObject json;
    for (const ActionInfo& info : allActions()) {
        QJsonArray keys;
        for (const Key& key : keysOf(info.action))
            keys << key.toString();
        json[info.id] = keys;
    }
    QJsonObject labels;
    for (auto label = m_labels.begin(); label != m_labels.end(); ++label)
        labels[label.key()] = label.value();
    json["labels"] = labels;
    return json;
}

std::optional<Action> Bindings::actionOf(const Key& key, Scope scope) const
{
    for (const ActionInfo& info : allActions())
        if (overlap(info.scope, scope) && keysOf(info.action).contains(key))
            return info.action;
    return std::nullopt;
}

QList<Action> Bindings::clashes(Action action, const Key& key) const
{
    QList<Action> others;
    for (const ActionInfo& info : allActions())
        if (info.action != action && overlap(info.scope, infoOf(action).scope) &&
            keysOf(info.action).contains(key))
            others << info.action;
    return others;
}

void Bindings::bind(Action action, const Key& key)
{
    QList<Key>& keys = m_keys[static_cast<std::size_t>(action)];
    if (keys.contains(key) || keys.size() >= maxKeysPerAction)
        return;
    for (const Action other : clashes(action, key))
        unbind(other, key);
    keys << key;
}

void Bindings::unbind(Action action, const Key& key)
{
    m_keys[static_cast<std::size_t>(action)].removeAll(key);
}

void Bindings::replaceKeys(Action action, const QStringList& names, QStringList& problems)
{
    QList<Key> keys;
    for (const QString& name : names)
        if (const auto key = Key::named(name))
            keys << *key;
        else
            problems << QObject::tr("%1 is not the name of a key").arg(quoted(name));
    // A mistyped name must not leave the action with no key at all.
    if (keys.size() == names.size() || !std::ranges::all_of(keys, &Key::isPad))
        m_keys[static_cast<std::size_t>(action)].clear();
    for (const Key& key : keys)
        bind(action, key);
}

QString Bindings::labelOf(const Key& key) const
{
    return key.chord.testFlag(Qt::ControlModifier)
               ? key.toString()
               : Key{m_labels.value(key.name, key.name), key.chord}.toString();
}

QString Bindings::hintFor(Action action) const
{
    const QList<Key>& keys = keysOf(action);
    const auto onKeyboard = std::ranges::find(keys, false, &Key::isPad);
    return keys.isEmpty() ? QString()
                          : labelOf(onKeyboard != keys.end() ? *onKeyboard : keys.first());
}

QString Bindings::describe(Action action) const
{
    QStringList labels;
    for (const Key& key : keysOf(action))
        labels << labelOf(key);
    return labels.join("  ·  ");
}

bool Bindings::learnLabel(const QKeyEvent& event)
{
    const QString name = Key::struck(event).name;
    // Keyboards for other alphabets have the Latin letters printed on them too.
    if (name.size() != 1 || event.modifiers() != Qt::NoModifier || event.key() <= Qt::Key_Space ||
        event.key() > Qt::Key_ydiaeresis)
        return false;
    const QString label = QChar(event.key());
    if (label == m_labels.value(name, name))
        return false;
    m_labels[name] = label;
    return true;
}
} // namespace sf
