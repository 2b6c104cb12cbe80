#include "formats/recording/recording_upgrades.h"

#include "formats/recording/recording.h"

namespace sf {
namespace {
/// Calls `change` on each object in a list. What is malformed is left for the reader to name.
template <typename Change>
void changeEach(QJsonObject& parent, const QString& key, Change change)
{
    if (!parent.value(key).isArray())
        return;
    QJsonArray list = parent.take(key).toArray();
    for (QJsonValueRef entry : list)
        if (QJsonObject object = entry.toObject(); !object.isEmpty()) {
            change(object);
            entry = object;
        }
    parent[key] = list;
}

/// Version 1 was played under the first rules, and gave the piece of every Classic position the
/// wait of a game's first piece.
void recordingFromVersion1(QJsonObject& root)
{
    if (!root.value("setup").isObject())
        return;
    QJsonObject setup = root.value("setup").toObject();
    setup["revision"] = 1;
    root["setup"] = setup;
    const auto wordOf = [](const QJsonValue& value) {
        return value.toString().trimmed().toLower();
    };
    if (setup.contains("rules") && wordOf(setup.value("rules")) != "classic")
        return;
    const int wait = wordOf(setup.value("classic").toObject().value("region")) == "pal" ? 76 : 96;
    changeEach(root, "branches", [&](QJsonObject& branch) {
        changeEach(branch, "edits", [&](QJsonObject& edit) { edit["wait"] = wait; });
    });
}

/// Version 3 only added keys and words: practice fields, pace, streaks in positions, and puzzles.
void recordingFromVersion2(QJsonObject& /*root*/) {}

/// Version 3 did not know TETR.IO's extra headroom. A game that was played on keeps the rules that
/// it was played under.
void recordingFromVersion3(QJsonObject& root)
{
    const QJsonArray branches = root.value("branches").toArray();
    const bool isPlayedOn = branches.size() != 1 || branches.first().toObject().contains("edits");
    if (root.value("observed").toObject().value("source") != "TETR.IO" || isPlayedOn ||
        !root.value("setup").isObject())
        return;
    QJsonObject setup = root.value("setup").toObject();
    QJsonObject modern = setup.value("modern").toObject();
    modern["headroom"] = "extra";
    setup["modern"] = modern;
    root["setup"] = setup;
}

constexpr std::array<Upgrade<QJsonObject>, recordingVersion - 1> recordingSteps{
    recordingFromVersion1, recordingFromVersion2, recordingFromVersion3};
} // namespace

Upgrades<QJsonObject> recordingUpgrades()
{
    return recordingSteps;
}
} // namespace sf
