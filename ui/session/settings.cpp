#include "session/settings.h"

#include "formats/setup_json.h"

#include <QJsonDocument>

namespace sf {
namespace {
constexpr const char* settingsFormat = "stackframe-settings";
constexpr std::array themeWords{"dark", "light", "high-contrast"};
/// In the order of `Option`'s bits.
constexpr std::array optionWords{"grid",        "ghost",    "statistics",
                                 "pieceCounts", "buttons",  "levelColours",
                                 "colourBlind", "flashing", "mute"};
constexpr int maxLayoutLength = 16'384;
} // namespace

Settings Settings::read(const QByteArray& bytes)
{
    const JsonReader json(parseVersioned(bytes, settingsFormat, formatVersion));
    Settings settings;
    settings.bindings = at("keys", [&] { return Bindings::fromJson(json.object("keys")); });
    settings.newGame = at("newGame", [&] { return setupFromJson(json.object("newGame")); });
    settings.seed = json.text("seed", 18);
    if (Setup probe = settings.newGame; !settings.seed.isEmpty())
        applyTypedSeed(probe, settings.seed);
    for (std::size_t bit = 0; bit < optionWords.size(); ++bit) {
        const Options option = Options::fromBits(1U << bit);
        settings.options = json.flag(optionWords[bit], settings.options.has(option))
                               ? settings.options | option
                               : settings.options.without(option);
    }
    settings.theme = json.choice<ThemeId>("theme", themeWords);
    if (json.has("volume"))
        settings.volume = static_cast<int>(json.integer("volume", 0, 100));
    if (json.has("tapSpeed"))
        settings.tapSpeed = static_cast<int>(json.integer("tapSpeed", 8, 30));
    settings.recentFiles = json.texts("recentFiles", maxRecentFiles);
    settings.geometry = QByteArray::fromBase64(json.text("geometry", maxLayoutLength).toLatin1());
    settings.docks = QByteArray::fromBase64(json.text("docks", maxLayoutLength).toLatin1());
    settings.frontDock = json.text("frontDock", 40);
    return settings;
}

QByteArray Settings::write() const
{
    QJsonObject json{{"format", settingsFormat},
                     {"version", formatVersion},
                     {"keys", bindings.toJson()},
                     {"newGame", toJson(newGame)},
                     {"seed", seed},
                     {"theme", wordFor(theme, themeWords)},
                     {"volume", volume},
                     {"tapSpeed", tapSpeed},
                     {"recentFiles", QJsonArray::fromStringList(recentFiles)},
                     {"geometry", QString(geometry.toBase64())},
                     {"docks", QString(docks.toBase64())},
                     {"frontDock", frontDock}};
    for (std::size_t bit = 0; bit < optionWords.size(); ++bit)
        json[optionWords[bit]] = options.has(Options::fromBits(1U << bit));
    return QJsonDocument(json).toJson();
}
} // namespace sf
