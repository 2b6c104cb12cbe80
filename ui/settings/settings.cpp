#include "settings/settings.h"

#include "formats/recording/setup_json.h"
#include "storage/stored_hand.h"

#include <QJsonDocument>

namespace sf {
namespace {
constexpr const char* settingsFormat = "stackframe-settings";
constexpr std::array themeWords{"dark", "light", "high-contrast", "system"};
/// In the order of `Option`'s bits.
constexpr std::array optionWords{
    "grid",     "ghost", "statistics", "pieceCounts",  "buttons", "levelColours", "colourBlind",
    "flashing", "mute",  "finesse",    "classicGhost", "simple",  "reducedMotion"};
constexpr int maxLayoutLength = 16'384;

/// Whoever has settings is no newcomer, and keeps the ghost that they had in Classic.
void settingsFromVersion1(QJsonObject& root)
{
    root["welcomed"] = true;
    if (root.value("ghost").isBool())
        root["classicGhost"] = root.value("ghost");
}

/// Version 3 only added keys.
void settingsFromVersion2(QJsonObject& /*root*/) {}

constexpr std::array<Upgrade<QJsonObject>, Settings::formatVersion - 1> settingsUpgrades{
    settingsFromVersion1, settingsFromVersion2};

/// False if the key is not about a bot or the watched folder.
bool readOutsideValue(Settings& settings, const JsonReader& json, const QString& key)
{
    if (key == "bots")
        settings.bots = json.texts(key, Settings::mostBots);
    else if (key == "opponentBot")
        settings.opponentBot = json.text(key, Settings::longestPath);
    else if (key == "advisingBot")
        settings.advisingBot = json.text(key, Settings::longestPath);
    else if (key == "watchedFolder")
        settings.watchedFolder = json.text(key, Settings::longestPath);
    else if (key == "watchedRetries")
        settings.watchedRetries = json.texts(key, Settings::maxWatchedRetries);
    else if (key == "watchedUntil")
        settings.watchedUntil = json.integer(key, 0, qint64{1} << 50);
    else
        return false;
    return true;
}

/// Takes in the set-up's values one at a time, so that a bad one costs only itself.
Setup newGameFrom(const QJsonObject& json, QStringList& problems)
{
    // The level depends on the rules, and the first that fits them stands in until it is read.
    QJsonObject kept{{"level", 1}};
    const auto tryWith = [&](const QString& key, const QJsonValue& value) {
        QJsonObject candidate = kept;
        candidate[key] = value;
        tolerate(problems, [&] {
            at("newGame", [&] { return setupFromJson(candidate); });
            kept = candidate;
        });
    };
    QStringList keys = json.keys();
    std::ranges::stable_partition(
        keys, [](const QString& key) { return key == "rules" || key == "seed"; });
    for (const QString& key : keys) {
        const QJsonObject group = json[key].toObject();
        if (group.isEmpty())
            tryWith(key, json[key]);
        for (const QString& inner : group.keys()) {
            QJsonObject longer = kept.value(key).toObject();
            longer[inner] = group[inner];
            tryWith(key, longer);
        }
    }
    Setup setup = setupFromJson(kept);
    if (json.value("level") != kept.value("level"))
        setup.level = traitsOf(setup).minLevel;
    setup.revision = Revision::Newest;
    return setup;
}

void readValue(Settings& settings, const JsonReader& json, const QString& key,
               QStringList& problems)
{
    const auto layout = [&] {
        return QByteArray::fromBase64(json.text(key, maxLayoutLength).toLatin1());
    };
    if (const auto word = std::ranges::find(optionWords, key); word != optionWords.end()) {
        const Options option = Options::fromBits(1U << (word - optionWords.begin()));
        settings.options =
            json.flag(key) ? settings.options | option : settings.options.without(option);
    } else if (key == "keys") {
        settings.bindings = Bindings::fromJson(json.object(key), problems);
    } else if (key == "newGame") {
        settings.newGame = newGameFrom(json.object(key), problems);
    } else if (key == "seed") {
        // Keys are read in alphabetical order, so the set-up is known by now.
        if (Setup probe = settings.newGame; !json.text(key, 18).isEmpty())
            at(key, [&] { applyTypedSeed(probe, json.text(key, 18)); });
        settings.seed = json.text(key, 18);
    } else if (key == "theme") {
        settings.theme = json.choice<ThemeId>(key, themeWords);
    } else if (key == "volume") {
        settings.volume = static_cast<int>(json.integer(key, 0, 100));

    } else if (key == "knownPads") {
        settings.knownPads = json.texts(key, 1000);
    } else if (key == "welcomed" || key == "askedWhoYouAre") {
        (key == "welcomed" ? settings.welcomed : settings.askedWhoYouAre) = json.flag(key);
    } else if (key == "playedRules") {
        settings.playedRules = json.texts(key, 100);
    } else if (key == "streak" || key == "bestStreak") {
        (key == "streak" ? settings.streak : settings.bestStreak) =
            static_cast<int>(json.integer(key, 0, 1'000'000'000));
    } else if (key == "recentFiles") {
        settings.recentFiles = json.texts(key, Settings::maxRecentFiles);
    } else if (key == "geometry") {
        settings.geometry = layout();
    } else if (key == "docks") {
        settings.docks = layout();
    } else if (key == "frontDock") {
        settings.frontDock = json.text(key, 40);
    } else if (std::ranges::count(handSettingKeys, key) == 0 &&
               !readOutsideValue(settings, json, key) && key != "format" && key != "version") {
        fail(QObject::tr("%1 is not a setting").arg(quoted(key)));
    }
}
} // namespace

Settings Settings::read(const QByteArray& bytes, QStringList& problems)
{
    const JsonReader json(upgraded(parseObject(bytes), settingsFormat, settingsUpgrades));
    Settings settings;
    for (const QString& key : json.keys())
        tolerate(problems, [&] { readValue(settings, json, key, problems); });
    settings.hands = handChoiceFrom(json, problems);
    return settings;
}

QByteArray Settings::write() const
{
    return QJsonDocument(toJson()).toJson();
}

QJsonObject Settings::toJson() const
{
    QJsonObject json{{"format", settingsFormat},
                     {"version", formatVersion},
                     {"keys", bindings.toJson()},
                     {"newGame", sf::toJson(newGame)},
                     {"seed", seed},
                     {"theme", wordFor(theme, themeWords)},
                     {"volume", volume},
                     {"tapSpeed", hands.usual.tapHertz},
                     {"das", hands.usual.technique == Technique::Das},
                     {"reaction", hands.usual.reaction},
                     {"plainMoves", hands.usual.plainMoves},
                     {"quickTaps", hands.usual.quickTaps},
                     {"guessHand", hands.guesses},
                     {"knownPads", QJsonArray::fromStringList(knownPads)},
                     {"bots", QJsonArray::fromStringList(bots)},
                     {"opponentBot", opponentBot},
                     {"advisingBot", advisingBot},
                     {"watchedFolder", watchedFolder},
                     {"watchedUntil", watchedUntil},
                     {"watchedRetries", QJsonArray::fromStringList(watchedRetries)},
                     {"welcomed", welcomed},
                     {"askedWhoYouAre", askedWhoYouAre},
                     {"playedRules", QJsonArray::fromStringList(playedRules)},
                     {"streak", streak},
                     {"bestStreak", bestStreak},
                     {"recentFiles", QJsonArray::fromStringList(recentFiles)},
                     {"geometry", QString(geometry.toBase64())},
                     {"docks", QString(docks.toBase64())},
                     {"frontDock", frontDock}};
    for (std::size_t bit = 0; bit < optionWords.size(); ++bit)
        json[optionWords[bit]] = options.has(Options::fromBits(1U << bit));
    return json;
}
} // namespace sf
