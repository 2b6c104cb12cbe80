#include "formats/recording/setup_json.h"

#include "rules/rules.h"

namespace sf {
namespace {
constexpr std::array dealerWords{"cartridge", "sequence", "benchmark"};
/// In the order of `Drill`'s bits.
constexpr std::array drillWords{"transition", "fixed-level", "drought",
                                "dig",        "invisible",   "hidden-next"};
constexpr std::array towerWords{"none", "left", "right"};
constexpr std::array routineWords{"none", "tucks", "spins", "t-spins", "charge"};

QJsonObject classicToJson(const ClassicSetup& classic)
{
    const Entry& entry = classic.entry;
    QJsonObject json{{"region", wordFor(classic.region, regionWords)},
                     {"type", wordFor(classic.type, typeWords)},
                     {"height", classic.height},
                     {"capped", classic.capped},
                     {"dealer", wordFor(classic.dealer, dealerWords)},
                     {"frame", entry.frame},
                     {"rng", entry.rng},
                     {"clock", entry.clock},
                     {"held", entry.held.bits()}};
    for (const auto& [key, value] : {std::pair<const char*, int>("doubleFrom", classic.doubleFrom),
                                     {"lineCap", classic.lineCap},
                                     {"floor", classic.floor},
                                     {"walls", classic.walls},
                                     {"pace", classic.paceTarget}})
        if (value > 0)
            json[key] = value;
    if (classic.routine != Routine::None)
        json["routine"] = wordFor(classic.routine, routineWords);
    if (classic.tower != Tower::None)
        json["tower"] = wordFor(classic.tower, towerWords);
    if (classic.towerHeight != ClassicSetup().towerHeight)
        json["towerHeight"] = classic.towerHeight;
    return json;
}

ClassicSetup classicFromJson(const JsonReader& json)
{
    ClassicSetup classic;
    classic.region = json.choice<Region>("region", regionWords);
    classic.type = json.choice<GameType>("type", typeWords);
    classic.dealer = json.choice<Dealer>("dealer", dealerWords);
    classic.capped = json.flag("capped", true);
    json.readInto(classic.height, "height");
    json.readInto(classic.doubleFrom, "doubleFrom");
    json.readInto(classic.lineCap, "lineCap");
    classic.tower = json.choice<Tower>("tower", towerWords);
    classic.routine = json.choice<Routine>("routine", routineWords);
    json.readInto(classic.towerHeight, "towerHeight");
    json.readInto(classic.floor, "floor");
    json.readInto(classic.walls, "walls");
    json.readInto(classic.paceTarget, "pace");
    json.readInto(classic.entry.frame, "frame");
    json.readInto(classic.entry.rng, "rng");
    json.readInto(classic.entry.clock, "clock");
    std::uint8_t held = 0;
    json.readInto(held, "held");
    classic.entry.held = Buttons::fromBits(held);
    return classic;
}

/// Calls `visit(key, value)` or `visit(key, value, words)` for each choice of a Modern game.
void forEachChoice(auto& modern, auto visit)
{
    auto& rules = modern.rules;
    visit("goal", modern.goal, goalWords);
    visit("garbage", modern.digLength, std::array{"10", "18", "100"});
    visit("skill", modern.coachSkill, std::array{"beginner", "steady", "strong", "full"});
    visit("matchRules", modern.matchRules, std::array{"guideline", "league"});
    visit("seat", modern.seat, std::array{"first", "second"});
    visit("rotation", rules.rotation, std::array{"srs", "srs+"});
    visit("headroom", rules.headroom, std::array{"standard", "extra"});
    visit("spins", rules.spins, spinWords);
    visit("shuffle", rules.shuffle, std::array{"own", "benchmark", "tetrio", "tetrio-no-szo"});
    visit("tables", rules.tables, std::array{"guideline", "tetrio"});
    const auto numbers = [&](auto... pairs) { (visit(pairs.first, pairs.second.get()), ...); };
    const auto key = [](const char* name, auto& value) { return std::pair(name, std::ref(value)); };
    auto& attack = rules.attack;
    auto& garbage = rules.garbage;
    numbers(key("firstTo", modern.firstTo), key("roundsWon", modern.roundsWon),
            key("roundsLost", modern.roundsLost), key("halfTurns", rules.halfTurns),
            key("singlesAttack", attack.singlesAttack), key("softDrop", modern.softDrop),
            key("dasCut", modern.dasCut), key("speed", modern.coachSpeed),
            key("singleMoves", modern.singleMoves), key("bonusGrows", attack.bonusGrows),
            key("surges", attack.surges), key("surgeFrom", attack.surgeFrom),
            key("surgeBase", attack.surgeBase), key("perfectAttack", attack.perfectAttack),
            key("perfectChain", attack.perfectChain), key("perfectAdds", attack.perfectAdds),
            key("perfectGetsBonus", attack.perfectGetsBonus), key("digBonus", attack.digBonus),
            key("openerPieces", attack.openerPieces), key("attackPercent", attack.percent),
            key("growsAfter", attack.growsAfter), key("growth", attack.growth),
            key("mostAtOnce", garbage.mostAtOnce), key("mostWaiting", garbage.mostWaiting),
            key("travel", garbage.travel), key("rowByRow", garbage.rowByRow),
            key("rowFrames", garbage.rowFrames), key("pauseAfterClear", garbage.pauseAfterClear),
            key("changeBetween", garbage.changeBetween), key("changeWithin", garbage.changeWithin),
            key("neverSameHole", garbage.neverSameHole), key("previews", rules.previews));
    auto& earlier = modern.earlier;
    numbers(key("match", earlier.match), key("earlierFrames", earlier.frames),
            key("earlierAttack", earlier.attack),
            key("earlierAttackTaken", earlier.opponentsAttack));
}

QJsonObject allChoicesOf(const ModernSetup& modern)
{
    QJsonObject json{{"das", modern.dasTenths / 10.0}, {"arr", modern.arrTenths / 10.0}};
    forEachChoice(modern, [&](const char* key, auto value, const auto&... words) {
        if constexpr (sizeof...(words) > 0)
            json[key] = wordFor(value, words...);
        else if constexpr (std::is_same_v<decltype(value), bool>)
            json[key] = value;
        else
            json[key] = qint64{value};
    });
    return json;
}

QJsonObject modernToJson(const ModernSetup& modern)
{
    static const QJsonObject usual = allChoicesOf({});
    static const QStringList alwaysWritten{"goal", "das", "arr", "softDrop"};
    QJsonObject json = allChoicesOf(modern);
    for (const QString& key : usual.keys())
        if (json.value(key) == usual[key] && !alwaysWritten.contains(key))
            json.remove(key);
    return json;
}

ModernSetup modernFromJson(const JsonReader& json)
{
    ModernSetup modern;
    modern.dasTenths = qRound(10 * json.number("das", 1, 30, modern.dasTenths / 10.0));
    modern.arrTenths = qRound(10 * json.number("arr", 0, 10, modern.arrTenths / 10.0));
    forEachChoice(modern, [&]<typename Value>(const char* key, Value& value, const auto&... words) {
        if constexpr (sizeof...(words) > 0)
            value = json.choice<Value>(key, words..., value);
        else if constexpr (std::is_same_v<Value, bool>)
            value = json.flag(key, value);
        else
            json.readInto(value, key);
    });
    return modern;
}

Revision revisionFrom(qint64 number)
{
    if (number > static_cast<int>(Revision::Newest))
        fail(
            QObject::tr("the game was played under revision %1 of the rules, by a newer Stackframe")
                .arg(number));
    return static_cast<Revision>(number);
}
} // namespace

Rules rulesNamed(const QString& word)
{
    std::array<const char*, allRules.size()> words{};
    std::ranges::transform(allRules, words.begin(),
                           [](Rules rules) { return ruleSetOf(rules).description().word; });
    return allRules[indexOfWord(word, words)];
}

QString wordFor(Rules rules)
{
    return ruleSetOf(rules).description().word;
}

QJsonObject toJson(const Setup& setup)
{
    QJsonObject json{{"rules", wordFor(setup.rules)},
                     {"level", setup.level},
                     {"seed", QString::number(setup.seed, 16)}};
    json["revision"] = static_cast<int>(setup.revision);
    if (!setup.drills.empty())
        json["drills"] = wordsFor(setup.drills, drillWords);
    if (setup.classic != ClassicSetup())
        json["classic"] = classicToJson(setup.classic);
    if (setup.casual != CasualSetup())
        json["casual"] =
            QJsonObject{{"columns", setup.casual.columns}, {"rows", setup.casual.rows}};
    if (json["rules"] == "modern" || setup.modern != ModernSetup())
        json["modern"] = modernToJson(setup.modern);
    return json;
}

Setup setupFromJson(const QJsonValue& value)
{
    const JsonReader json(value);
    Setup setup;
    if (json.has("rules"))
        setup.rules = at("rules", [&] { return rulesNamed(json.text("rules", 100)); });
    json.readInto(setup.level, "level");
    if (json.has("revision"))
        setup.revision = revisionFrom(json.integer("revision", 1, std::numeric_limits<int>::max()));
    if (json.has("seed"))
        setup.seed = parseSeed(json.text("seed", 18));
    setup.drills = json.flags<Drill>("drills", drillWords);
    setup.classic = classicFromJson(JsonReader(json.object("classic")));
    const JsonReader casual(json.object("casual"));
    casual.readInto(setup.casual.columns, "columns");
    casual.readInto(setup.casual.rows, "rows");
    setup.modern = modernFromJson(JsonReader(json.object("modern")));
    validate(setup);
    return setup;
}

Setup setupLike(const Setup& first, const QJsonValue& value)
{
    const Setup setup = at("setup", [&] { return setupFromJson(value); });
    if (setup.rules != first.rules || setup.classic != first.classic ||
        setup.casual != first.casual)
        fail(QObject::tr("the rules cannot change within a game"));
    return setup;
}

std::uint64_t parseSeed(const QString& text)
{
    bool valid = false;
    const std::uint64_t seed = text.trimmed().toULongLong(&valid, 16);
    if (!valid)
        fail(QObject::tr("the seed %1 is not a number of up to 16 hex digits").arg(quoted(text)));
    return seed;
}

void applyTypedSeed(Setup& setup, const QString& text)
{
    setup.seed = parseSeed(text);
    ruleSetOf(setup.rules)
        .useTypedSeed(setup, static_cast<int>(text.trimmed().toLower().remove("0x").size()));
    validate(setup);
}
} // namespace sf
