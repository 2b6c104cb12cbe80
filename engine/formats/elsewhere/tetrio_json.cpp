#include "formats/elsewhere/tetrio_json.h"

#include "formats/json.h"

namespace sf::tetrio {
namespace {
constexpr int coveredVersion = 19;
constexpr int maxRunFrames = 4 * 60 * 60 * 60;

[[noreturn]] void refuse(const QString& what)
{
    fail(QObject::tr("this TETR.IO game uses %1, which Stackframe cannot replay").arg(what));
}

void requireCovered(const QJsonObject& json)
{
    if (json["bagtype"] == "zenith" || json["zenith"].toBool())
        fail(QObject::tr("this is a TETR.IO Quick Play game, which Stackframe cannot replay"));
    if (const int version = json["version"].toInt(coveredVersion); version < coveredVersion)
        refuse(QObject::tr("the old rules of version %1").arg(version));
    const QList<std::pair<QString, QStringList>> uncovered{
        {QObject::tr("another board size"), {"boardwidth", "boardheight"}},
        {QObject::tr("other pieces or kicks"), {"bagtype", "kickset"}},
        {QObject::tr("delays between pieces"), {"are", "lineclear_are"}},
        {QObject::tr("other attack rules, such as Tetra League's"),
         {"b2bcharging", "openerphase", "roundmode", "passthrough", "combotable", "allclear_b2b",
          "usebombs"}}};
    for (const auto& [what, keys] : uncovered)
        for (const QString& key : keys)
            if (json.contains(key))
                refuse(what + " (" + key + ')');
    for (const QString& key : json.keys())
        if (key.startsWith("messiness_"))
            refuse(QObject::tr("messy garbage (%1)").arg(quoted(key)));
    if (json["hasgarbage"].toBool() && json["spinbonuses"].toString("T-spins") != "T-spins")
        refuse(QObject::tr("other attack rules, such as Tetra League's (spinbonuses)"));
    for (const char* key : {"irs", "ihs"})
        if (json["handling"][key] == "hold")
            refuse(QObject::tr("keys held into the spawn (%1)").arg(key));
}

/// Leaves the default where the key is absent.
void readNumber(const QJsonObject& json, const char* key, double& target, double low, double high)
{
    if (!json.contains(key))
        return;
    target = json[key].toDouble(low - 1);
    if (target < low || target > high)
        fail(QObject::tr("%1 must be a number from %2 to %3").arg(key).arg(low).arg(high));
}

Handling handlingFromJson(const QJsonObject& json)
{
    Handling handling;
    readNumber(json, "das", handling.das, 0, 1000);
    readNumber(json, "arr", handling.arr, 0, 1000);
    readNumber(json, "dcd", handling.dasCut, 0, 1000);
    readNumber(json, "sdf", handling.softDrop, 0, 1000);
    handling.safeLock = json["safelock"].toBool(handling.safeLock);
    handling.cancelsDas = json["cancel"].toBool(handling.cancelsDas);
    handling.prefersSoftDrop = json["may20g"].toBool(handling.prefersSoftDrop);
    return handling;
}

std::optional<Input> inputFromJson(const QJsonObject& event)
{
    static const QStringList keys{"moveLeft", "moveRight", "softDrop",  "hardDrop",
                                  "rotateCW", "rotateCCW", "rotate180", "hold"};
    const QString type = event[u"type"].toString();
    const QJsonObject data = event[u"data"].toObject();
    Input input{event[u"frame"].toInt()};
    if (type == u"keydown" || type == u"keyup") {
        const qsizetype key = keys.indexOf(data[u"key"].toString());
        input.kind = type == u"keydown" ? Input::Kind::KeyDown : Input::Kind::KeyUp;
        input.key = static_cast<Input::Key>(key);
        input.hoisted = data[u"hoisted"].toBool();
        input.subframe = std::clamp(data[u"subframe"].toDouble(), 0.0, 1.0);
        return key >= 0 ? std::optional(input) : std::nullopt;
    }
    const QJsonObject inner = data[u"data"].toObject();
    const bool confirms = data[u"type"] == "interaction_confirm";
    if (type != u"ige" || inner[u"type"] != "garbage" ||
        (!confirms && data[u"type"] != "interaction"))
        return std::nullopt;
    input.kind = confirms ? Input::Kind::GarbageConfirmed : Input::Kind::GarbageSent;
    input.amount = inner[u"amt"].toInt();
    input.id = inner[u"iid"].toInt();
    input.acknowledged = inner[u"ackiid"].toInt();
    return input;
}
} // namespace

Options optionsFromJson(const QJsonObject& json)
{
    requireCovered(json);
    if (!json["seed"].isDouble())
        fail(QObject::tr("the TETR.IO game has no seed"));
    Options options{json["seed"].toInteger(), handlingFromJson(json["handling"].toObject())};
    const std::initializer_list<std::tuple<const char*, double*, double, double>> numbers{
        {"g", &options.gravity, 0, 1e6},
        {"gincrease", &options.gravityIncrease, 0, 1e6},
        {"gmargin", &options.gravityMargin, 0, 1e12},
        {"locktime", &options.lockTime, 0, 1e12},
        {"lockresets", &options.lockResets, 0, 1e12},
        {"levelspeed", &options.levelSpeed, 0.001, 1000},
        {"levelgbase", &options.levelGravityBase, 0, 10},
        {"garbagemultiplier", &options.garbageMultiplier, 0, 1000},
        {"garbageincrease", &options.garbageIncrease, 0, 1000},
        {"garbagemargin", &options.garbageMargin, 0, 1e12},
        {"garbagespeed", &options.garbageSpeed, 0, 1e12},
        {"garbagecap", &options.garbageCap, 0, 1e12},
        {"allclear_garbage", &options.perfectClearGarbage, 0, 1000}};
    for (const auto& [key, target, low, high] : numbers)
        readNumber(json, key, *target, low, high);
    options.garbageCap = std::min(options.garbageCap, 40.0); // That many fill the board.
    const std::initializer_list<std::pair<const char*, bool*>> flags{
        {"gravitymay20g", &options.gravityMayBeInstant},
        {"clutch", &options.clutch},
        {"no_szo", &options.avoidsSzoFirst},
        {"levels", &options.hasLevels},
        {"hasgarbage", &options.hasGarbage},
        {"b2bchaining", &options.chainsBackToBack}};
    for (const auto& [key, target] : flags)
        *target = json[key].toBool(*target);
    options.anyPieceSpins = json["spinbonuses"].toString().startsWith("all");
    return options;
}

Run runFromJson(const QJsonObject& json)
{
    Run run{optionsFromJson(json["options"].toObject()), json["frames"].toInt(-1), {}};
    if (run.frames < 0 || !json["events"].isArray())
        fail(QObject::tr("the TETR.IO game has no frames or no events"));
    if (run.frames > maxRunFrames)
        fail(QObject::tr("the TETR.IO game is longer than the limit of four hours"));
    for (const auto& event : json["events"].toArray())
        if (const std::optional<Input> input = inputFromJson(event.toObject()))
            run.inputs.push_back(*input);
    return run;
}
} // namespace sf::tetrio
