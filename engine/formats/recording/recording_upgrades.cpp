#include "formats/recording/recording_upgrades.h"

#include "formats/recording/recording.h"

#include <QRegularExpression>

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

/// Up to version 3, a sign after a frame's letters was the opponent's move in a match.
void splitOffOpponent(QJsonObject& branch)
{
    static const QRegularExpression run(R"(([^\d<>)(_!~]*)([<>)(_!~]?)(\d*))");
    QString own;
    QString opponent;
    for (auto runs = run.globalMatch(branch.value("inputs").toString()); runs.hasNext();)
        if (const QRegularExpressionMatch found = runs.next(); found.capturedLength() > 0) {
            const qsizetype sign = QString("<>)(_!~").indexOf(found.capturedView(2));
            own += (found.capturedLength(1) > 0 ? found.captured(1) : ".") + found.captured(3);
            opponent += (found.capturedLength(2) > 0 ? "LRABDHC"[sign] : '.') + found.captured(3);
        }
    branch["inputs"] = own;
    branch["opponent"] = opponent;
}

void recordingFromVersion3(QJsonObject& root)
{
    if (!root.value("setup").isObject())
        return;
    QJsonObject setup = root.value("setup").toObject();
    QJsonObject modern = setup.value("modern").toObject();
    if (modern.take("benchmarkBags").toBool())
        modern["shuffle"] = "benchmark";
    // An import gets TETR.IO's own rules, unless it was played on under ours.
    const QJsonArray branches = root.value("branches").toArray();
    const bool isPlayedOn = branches.size() != 1 || branches.first().toObject().contains("edits");
    if (root.value("observed").toObject().value("source") == "TETR.IO" && !isPlayedOn) {
        modern["headroom"] = "extra";
        modern["rotation"] = "srs+";
        modern["tables"] = "tetrio";
    }
    if (!modern.isEmpty())
        setup["modern"] = modern;
    root["setup"] = setup;
    const auto is = [](const QJsonValue& value, const char* word) {
        return value.toString().trimmed().toLower() == word;
    };
    if (!is(setup.value("rules"), "modern") || !is(modern.value("goal"), "versus"))
        return;
    setup["level"] = 1;
    setup["drills"] =
        setup.value("drills").toArray().contains("drought") ? QJsonArray{"drought"} : QJsonArray();
    setup["modern"] = QJsonObject{
        {"goal", "sandbox"}, {"softDrop", 0}, {"seat", "second"}, {"singleMoves", true}};
    root["opponent"] = setup;
    changeEach(root, "branches", splitOffOpponent);
}

/// Version 5 only added to imported games: what the player could see, and what is not known.
void recordingFromVersion4(QJsonObject& /*root*/) {}

constexpr std::array<Upgrade<QJsonObject>, recordingVersion - 1> recordingSteps{
    recordingFromVersion1, recordingFromVersion2, recordingFromVersion3, recordingFromVersion4};
} // namespace

Upgrades<QJsonObject> recordingUpgrades()
{
    return recordingSteps;
}
} // namespace sf
