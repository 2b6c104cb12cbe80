#include "formats/imports/tetrio_json.h"

#include "formats/json.h"
#include "formats/recording/setup_json.h"

#include <cmath>

namespace sf::tetrio {
namespace {
constexpr int coveredVersion = 19;
constexpr int maxRunFrames = 4 * 60 * 60 * 60;

[[noreturn]] void refuse(const QString& what)
{
    fail(QObject::tr("this TETR.IO game uses %1, which Stackframe cannot replay").arg(what));
}

/// Options that change the game, with the only value of each that can be replayed.
struct FixedOptions {
    QString subject;
    bool needsGarbage; ///< Whether they matter only in a game that has garbage.
    QJsonObject values;
};

QList<FixedOptions> fixedOptions()
{
    return {
        {QObject::tr("another board"),
         false,
         {{"boardwidth", 10},
          {"boardheight", 20},
          {"boardbuffer", 20},
          {"map", 0},
          {"survivalmode", "none"}}},
        {QObject::tr("other pieces or kicks"), false, {{"bagtype", "7-bag"}, {"kickset", "SRS+"}}},
        {QObject::tr("delays between pieces"), false, {{"are", 0}, {"lineclear_are", 0}}},
        {QObject::tr("other rules of play"),
         false,
         {{"stock", 0},
          {"infinite_hold", 0},
          {"infinite_movement", 0},
          {"inverted", 0},
          {"masterlevels", 0},
          {"can_undo", 0},
          {"room_handling", 0},
          {"startinglevel", 1},
          {"allclears", 1},
          {"allow_harddrop", 1},
          {"display_hold", 1},
          {"levelstatic", 0},
          {"levelgspeed", 0.007}}},
        {QObject::tr("other attack rules, such as Tetra League's"),
         true,
         {{"spinbonuses", "T-spins"},
          {"b2bcharging", 0},
          {"openerphase", 0},
          {"roundmode", "down"},
          {"passthrough", "zero"},
          {"combotable", "multiplier"},
          {"allclear_b2b", 0},
          {"b2bextras", 0},
          {"allclear_charges", 0},
          {"garbagespecialbonus", 0},
          {"garbageblocking", "combo blocking"},
          {"garbagetargetbonus", "none"},
          {"garbageattackcap", 0},
          {"cancelmultiplier", 1}}},
        {QObject::tr("other garbage"),
         true,
         {{"garbageentry", "instant"},
          {"usebombs", 0},
          {"garbagephase", 0},
          {"garbagequeue", 0},
          {"garbagefavor", 0},
          {"garbagecapincrease", 0},
          {"garbageabsolutecap", 0},
          {"shielded", 0},
          {"void_holes", 0},
          {"garbageholesize", 1},
          {"receivemultiplier", 1}}},
        {QObject::tr("messy garbage"),
         true,
         {{"messiness_change", 1},
          {"messiness_inner", 0},
          {"messiness_nosame", 0},
          {"messiness_timeout", 0},
          {"messiness_center", 0}}}};
}

/// TETR.IO writes false, 0 and nothing alike.
QJsonValue plainValueOf(const QJsonValue& value)
{
    if (value.isBool())
        return value.toBool() ? 1 : 0;
    return value.isNull() || value == "" ? QJsonValue(0) : value;
}

void requireCovered(const QJsonObject& json)
{
    if (json["bagtype"] == "zenith" || json["zenith"].toBool())
        fail(QObject::tr("this is a TETR.IO Quick Play game, which Stackframe cannot replay"));
    if (const int version = json["version"].toInt(coveredVersion); version < coveredVersion)
        refuse(QObject::tr("the old rules of version %1").arg(version));
    static const QList<FixedOptions> fixed = fixedOptions();
    for (const auto& [subject, needsGarbage, values] : fixed)
        for (auto option = values.begin(); option != values.end(); ++option)
            if (const QJsonValue value = json[option.key()];
                !value.isUndefined() && plainValueOf(value) != option.value() &&
                (!needsGarbage || json["hasgarbage"].toBool()))
                refuse(QObject::tr("%1 (%2 is %3)")
                           .arg(subject, option.key(), quoted(value.toVariant().toString())));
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

ModernRules rulesFromJson(const QJsonObject& json)
{
    const auto number = [&](const char* key, double value, double most) {
        readNumber(json, key, value, 0, most);
        return value;
    };
    ModernRules rules = tetrioRules;
    if (json["no_szo"].toBool())
        rules.shuffle = Shuffle::TetrioWithoutSzoFirst;
    if (json["spinbonuses"].toString().startsWith("all"))
        rules.spins = SpinRule::AllMiniPlus;
    rules.attack.bonusGrows = json["b2bchaining"].toBool();
    rules.attack.perfectAttack = static_cast<std::uint8_t>(number("allclear_garbage", 10, 255));
    rules.garbage.travel =
        static_cast<std::uint16_t>(std::ceil(number("garbagespeed", 20, 60'000)));
    rules.garbage.mostAtOnce = static_cast<std::uint8_t>(
        std::min({number("garbagecap", 8, 1e12), number("garbagecapmax", 40, 1e12), 40.0}));
    return rules;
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
        {"garbagemargin", &options.garbageMargin, 0, 1e12}};
    for (const auto& [key, target, low, high] : numbers)
        readNumber(json, key, *target, low, high);
    options.rules = rulesFromJson(json);
    const std::initializer_list<std::pair<const char*, bool*>> flags{
        {"gravitymay20g", &options.gravityMayBeInstant},
        {"clutch", &options.clutch},
        {"nolockout", &options.survivesLockOut},
        {"levels", &options.hasLevels},
        {"hasgarbage", &options.hasGarbage}};
    for (const auto& [key, target] : flags)
        *target = json[key].toBool(*target);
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
