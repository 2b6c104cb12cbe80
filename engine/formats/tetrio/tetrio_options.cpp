#include "formats/tetrio/tetrio_options.h"

#include "formats/json.h"
#include "formats/recording/setup_json.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace sf::tetrio {
namespace {
constexpr int oldestVersion = 15;
constexpr int newestVersion = 19;

/// Options that change the game, with the only value of each that can be replayed.
struct FixedOptions {
    QString subject;
    const char* needs; ///< They matter only where this other option is on, unless it is null.
    QJsonObject values;
};

QList<FixedOptions> fixedOptions()
{
    return {{QObject::tr("another board"),
             nullptr,
             {{"boardwidth", 10},
              {"boardheight", 20},
              {"boardbuffer", 20},
              {"map", 0},
              {"survivalmode", "none"}}},
            {QObject::tr("other pieces or kicks"),
             nullptr,
             {{"bagtype", "7-bag"}, {"kickset", "SRS+"}}},
            {QObject::tr("delays between pieces"), nullptr, {{"are", 0}, {"lineclear_are", 0}}},
            {QObject::tr("other rules of play"),
             nullptr,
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
              {"display_hold", 1}}},
            {QObject::tr("other levels"), "levels", {{"levelstatic", 0}, {"levelgspeed", 0.007}}},
            {QObject::tr("other attack rules"),
             "hasgarbage",
             {{"passthrough", "zero"},
              {"combotable", "multiplier"},
              {"b2bextras", 0},
              {"allclear_charges", 0},
              {"garbageblocking", "combo blocking"},
              {"garbagetargetbonus", "none"},
              {"garbageattackcap", 0},
              {"cancelmultiplier", 1}}},
            {QObject::tr("other garbage"),
             "hasgarbage",
             {{"usebombs", 0},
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
             "hasgarbage",
             {{"messiness_timeout", 0}, {"messiness_center", 0}}}};
}

/// TETR.IO writes false, 0 and nothing alike.
QJsonValue plainValueOf(const QJsonValue& value)
{
    if (value.isBool())
        return value.toBool() ? 1 : 0;
    return value.isNull() || value == "" ? QJsonValue(0) : value;
}

[[noreturn]] void refuse(const QString& subject, const QString& key, const QJsonValue& value)
{
    const QVariant shown = value.toVariant();
    fail(QObject::tr("this TETR.IO game uses %1 (%2 is %3), which Stackframe cannot replay")
             .arg(subject, key,
                  quoted(value.isArray() ? shown.toStringList().join(", ") : shown.toString())));
}

void requireCovered(QJsonObject json)
{
    if (const int version = json["version"].toInt(newestVersion);
        version < oldestVersion || version > newestVersion)
        refuse(QObject::tr("older or newer rules"), "version", version);
    if (json.value("zenith").toBool()) {
        for (auto option = json.constBegin(); option != json.constEnd(); ++option)
            if (option.key().startsWith("zenith_") &&
                (option.value() == true || !option.value().toArray().isEmpty()))
                refuse(QObject::tr("a mod of Quick Play"), option.key(), option.value());
        if (json.value("bagtype") == "zenith")
            json.remove("bagtype");
        if (json.value("passthrough") == "full")
            json.remove("passthrough");
    }
    static const QList<FixedOptions> fixed = fixedOptions();
    for (const auto& [subject, needs, values] : fixed)
        for (auto option = values.begin(); option != values.end(); ++option)
            if (const QJsonValue value = json.value(option.key());
                !value.isUndefined() && plainValueOf(value) != option.value() &&
                (needs == nullptr || json.value(needs).toBool()))
                refuse(subject, option.key(), value);
}

/// The place of an option's value among `words`, the first of which is its default.
int choiceOf(const QJsonObject& json, const char* key, const QStringList& words)
{
    const qsizetype index = words.indexOf(json[key].toString(words.first()));
    if (index < 0 && json["hasgarbage"].toBool())
        refuse(QObject::tr("other attack rules"), key, json[key]);
    return std::max(static_cast<int>(index), 0);
}

/// Leaves the default where the key is absent.
void readNumber(const QJsonObject& json, const char* key, double& target, double low, double high)
{
    target = JsonReader(json).number(key, low, high, target);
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
    handling.rotatesOnSpawn = json["irs"] == "hold";
    handling.holdsOnSpawn = json["ihs"] == "hold";
    return handling;
}

template <typename Integer>
void readWhole(const QJsonObject& json, const char* key, Integer& target)
{
    target = static_cast<Integer>(
        JsonReader(json).number(key, 0, std::numeric_limits<Integer>::max(), target));
}

/// The value in other units, as far as a rule can hold it.
std::uint16_t scaled(double value, double factor)
{
    return static_cast<std::uint16_t>(std::lround(std::min(value * factor, 60'000.0)));
}

AttackRules attackFromJson(const QJsonObject& json, const Options& options)
{
    AttackRules attack{.bonusGrows = json["b2bchaining"].toBool(),
                       .surges = json["b2bcharging"].toBool(),
                       .perfectAdds = json["allclear_b2b_dupes"].toBool(true),
                       .perfectGetsBonus = json["allclear_b2b_sends"].toBool(),
                       .digBonus = json["garbagespecialbonus"].toBool(),
                       .singlesAttack = options.isQuickPlay(),
                       .percent = scaled(options.garbageMultiplier, 100),
                       .growsAfter = scaled(options.garbageMargin, 1.0 / 60),
                       .growth = scaled(options.garbageIncrease, 1000)};
    readWhole(json, "b2bcharge_at", attack.surgeFrom);
    readWhole(json, "b2bcharge_base", attack.surgeBase);
    readWhole(json, "allclear_garbage", attack.perfectAttack);
    readWhole(json, "allclear_b2b", attack.perfectChain);
    readWhole(json, "openerphase", attack.openerPieces);
    return attack;
}

ModernRules rulesFromJson(const QJsonObject& json, const Options& options)
{
    const JsonReader numbers(json);
    ModernRules rules = tetrioRules;
    if (json["no_szo"].toBool())
        rules.shuffle = Shuffle::TetrioWithoutSzoFirst;
    rules.spins = static_cast<SpinRule>(choiceOf(
        json, "spinbonuses",
        {"T-spins", "T-spins+", "all-mini", "all-mini+", "all", "all+", "mini-only", "none"}));
    rules.halfTurns = json["allow180"].toBool();
    rules.previews = plainValueOf(json["display_next"]) == 0
                         ? 0
                         : static_cast<std::uint8_t>(std::min<double>(
                               numbers.number("nextcount", 0, 1e6, maxPreviews), maxPreviews));
    rules.attack = attackFromJson(json, options);
    GarbageRules& garbage = rules.garbage;
    garbage.travel =
        static_cast<std::uint16_t>(std::ceil(numbers.number("garbagespeed", 0, 60'000, 20)));
    garbage.mostAtOnce =
        static_cast<std::uint8_t>(std::min({numbers.number("garbagecap", 0, 1e12, 8),
                                            numbers.number("garbagecapmax", 0, 1e12, 40), 40.0}));
    garbage.rowByRow = choiceOf(json, "garbageentry", {"instant", "continuous"}) == 1;
    readWhole(json, "garbageare", garbage.rowFrames);
    readWhole(json, "garbagearebump", garbage.pauseAfterClear);
    garbage.changeBetween = scaled(std::min(options.changeBetween, 1.0), 100);
    garbage.changeWithin = scaled(std::min(options.changeWithin, 1.0), 100);
    garbage.neverSameHole = json["messiness_nosame"].toBool();
    return rules;
}

std::vector<double> graceFromJson(const QJsonValue& text)
{
    constexpr std::size_t floors = 11;
    std::vector<double> seconds;
    for (const auto& value : QJsonDocument::fromJson(text.toString().left(1000).toUtf8()).array())
        seconds.push_back(value.toDouble());
    if (seconds.size() < floors)
        refuse(QObject::tr("another Quick Play"), "TEMP_zenith_grace", text);
    return seconds;
}
} // namespace

Options optionsFromJson(const QJsonObject& json, const QDateTime& played)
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
        {"messiness_change", &options.changeBetween, 0, 1000},
        {"messiness_inner", &options.changeWithin, 0, 1000}};
    for (const auto& [key, target, low, high] : numbers)
        readNumber(json, key, *target, low, high);
    if (json["zenith"].toBool())
        options.graceSeconds = graceFromJson(json["TEMP_zenith_grace"]);
    options.roundsAtRandom = choiceOf(json, "roundmode", {"down", "rng"}) == 1;
    options.rules = rulesFromJson(json, options);

    const bool isOld = json["version"].toInt(newestVersion) < newestVersion;
    const auto isBefore = [&](const char* time) {
        return played.isValid() && played < QDateTime::fromString(time, Qt::ISODate);
    };
    options.liftsAfterClear = !isOld;
    options.hasOldHoles = isOld || isBefore("2025-05-06T19:00:00Z");
    if (std::uint8_t& pieces = options.rules.attack.openerPieces;
        pieces > 0 && isBefore("2025-02-16T00:00:00Z"))
        --pieces;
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

} // namespace sf::tetrio
