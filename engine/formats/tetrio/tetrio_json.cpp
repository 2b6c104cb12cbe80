#include "formats/tetrio/tetrio_json.h"

#include "formats/json.h"
#include "rules/modern/srs.h"

#include <QJsonArray>

namespace sf::tetrio {
namespace {
constexpr int maxRunFrames = 4 * 60 * 60 * 60;

std::optional<Input> keyFromJson(Input input, const QJsonObject& data)
{
    static const QStringList keys{"moveLeft", "moveRight", "softDrop",  "hardDrop",
                                  "rotateCW", "rotateCCW", "rotate180", "hold"};
    const qsizetype key = keys.indexOf(data[u"key"].toString());
    input.key = static_cast<Input::Key>(key);
    input.hoisted = data[u"hoisted"].toBool();
    input.subframe = std::clamp(data[u"subframe"].toDouble(), 0.0, 1.0);
    return key >= 0 ? std::optional(input) : std::nullopt;
}

std::optional<Input> noticeFromJson(int frame, const QJsonObject& outer, const QJsonValue& ownId)
{
    // Old files wrap each notice once more.
    const QJsonObject notice = outer[u"type"] == "ige" ? outer[u"data"].toObject() : outer;
    const QJsonObject data = notice[u"data"].toObject();
    if (notice[u"type"] == "kev" && data[u"killer"][u"gameid"] == ownId)
        return Input{frame, Input::Kind::Knockout};
    const bool confirms = notice[u"type"] == "interaction_confirm";
    if (data[u"type"] != "garbage" || (!confirms && notice[u"type"] != "interaction"))
        return std::nullopt;
    return Input{.frame = frame,
                 .kind = confirms ? Input::Kind::GarbageConfirmed : Input::Kind::GarbageSent,
                 .amount = std::clamp(data[u"amt"].toInt(), 0, 10'000),
                 .id = notice[u"cid"].toInt(data[u"iid"].toInt()),
                 .acknowledged = data.contains(u"ackiid") ? std::optional(data[u"ackiid"].toInt())
                                                          : std::nullopt,
                 .hole = std::clamp(data[u"column"].toInt(-1), -1, srs::columns - 1),
                 .sender = data[u"gameid"].toInt(),
                 .altitude = std::clamp(data[u"zthalt"].toDouble(), 0.0, 1e6)};
}

QJsonObject todaysOptions(const QJsonValue& full)
{
    QJsonObject options = full["options"].toObject();
    QJsonObject handling = full["game"]["handling"].toObject(options.value("handling").toObject());
    handling["may20g"] = handling.value("may20g").toBool();
    options["handling"] = handling;
    options["version"] = options.value("version").toInt();
    for (const auto& [old, today] : {std::pair("infinitemovement", "infinite_movement"),
                                     {"gbase", "levelgbase"},
                                     {"gspeed", "levelgspeed"}})
        if (options.contains(old))
            options[today] = options.take(old);
    if (options.value("bagtype") == "7bag")
        options.remove("bagtype");
    if (options.value("passthrough") == false)
        options.remove("passthrough");
    const QJsonObject objective = options.value("objective").toObject();
    for (const QString& key : objective.keys())
        options["objective_" + key] = objective[key];
    return options;
}

QJsonObject todaysRun(const QJsonValue& old, const QJsonValue& finalTime = {})
{
    QJsonObject run = old.toObject();
    for (const QJsonValue event : old["events"].toArray()) {
        if (event["type"] == "full" && !run.contains("options"))
            run["options"] = todaysOptions(event["data"]);
        if (event["type"] != "end")
            continue;
        run["frames"] = event["frame"];
        QJsonObject stats = event["data"]["export"]["stats"].toObject();
        stats["finaltime"] = finalTime;
        run["results"] = QJsonObject{{"stats", stats}, {"gameoverreason", event["data"]["reason"]}};
    }
    return run;
}
} // namespace

bool wasWon(const QJsonObject& run)
{
    const QJsonValue reason = run["results"]["gameoverreason"];
    return reason == "winner" || reason == "clear";
}

Run runFromJson(const QJsonObject& json, const QDateTime& played)
{
    Run run{optionsFromJson(json["options"].toObject(), played), json["frames"].toInt(-1), {}};
    if (run.frames < 0 || !json["events"].isArray())
        fail(QObject::tr("the TETR.IO game has no frames or no events"));
    if (run.frames > maxRunFrames)
        fail(QObject::tr("the TETR.IO game is longer than the limit of four hours"));
    const QJsonValue ownId = json["options"]["gameid"];
    for (const auto& value : json["events"].toArray()) {
        const QJsonObject event = value.toObject();
        const QString type = event[u"type"].toString();
        const int frame = event[u"frame"].toInt();
        run.stopsAtLastInput = type == u"end" && json["results"]["gameoverreason"] == "winner";
        if (run.stopsAtLastInput)
            break;
        std::optional<Input> input;
        if (type == u"keydown" || type == u"keyup")
            input =
                keyFromJson({frame, type == u"keydown" ? Input::Kind::KeyDown : Input::Kind::KeyUp},
                            event[u"data"].toObject());
        else if (type == u"ige")
            input = noticeFromJson(frame, event[u"data"].toObject(), ownId);
        if (input)
            run.inputs.push_back(*input);
    }
    return run;
}

QJsonObject inTodaysLayout(const QJsonObject& file)
{
    if (file.contains("replay") || !file.contains("data"))
        return file;
    QJsonObject today{
        {"ts", file["ts"]}, {"gamemode", file["gametype"]}, {"users", QJsonArray{file["user"]}}};
    QJsonArray rounds;
    for (const QJsonValue round : file["data"].toArray()) {
        QJsonArray players;
        for (const QJsonValue old : round["replays"].toArray()) {
            const QJsonObject run = todaysRun(old);
            players << QJsonObject{{"username", run["options"]["username"]}, {"replay", run}};
        }
        rounds << players;
    }
    today["replay"] = file["data"].isArray()
                          ? QJsonObject{{"rounds", rounds}}
                          : todaysRun(file["data"], file["endcontext"]["finalTime"]);
    return today;
}
} // namespace sf::tetrio
