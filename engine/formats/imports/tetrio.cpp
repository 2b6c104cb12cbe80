#include "formats/imports/tetrio.h"

#include "formats/imports/tetrio_json.h"
#include "formats/json.h"
#include "formats/recording/setup_json.h"

#include <QDateTime>

#include <cmath>

namespace sf::tetrio {
namespace {
constexpr qsizetype maxRounds = 200;

/// One player's part of a file.
struct Entry {
    QJsonObject run;
    Venue venue;

    QJsonValue recorded(const char* key) const { return run["results"]["stats"][key]; }

    bool hasResults() const { return recorded("piecesplaced").isDouble(); }

    int recordedAttack() const { return recorded("garbage")["attack"].toInt(); }

    QString ending() const { return run["results"]["gameoverreason"].toString(); }

    bool won() const { return ending() == "winner" || ending() == "clear"; }
};

std::string nameFrom(const QJsonValue& value)
{
    return value.toString().simplified().left(40).toStdString();
}

/// Our nearest rules, with the player's handling.
Setup nearestSetup(const Entry& entry, const Options& options)
{
    const QJsonValue json = entry.run["options"];
    Setup setup = withRules({}, rulesNamed("modern"));
    const auto rounded = [](double value, int low, int high) {
        return static_cast<std::uint8_t>(std::clamp<long>(std::lround(value), low, high));
    };
    const Handling& handling = options.handling;
    setup.modern = {json["objective_count"] == 40       ? Goal::Sprint
                    : json["objective_time"] == 120'000 ? Goal::Ultra
                                                        : Goal::Endless,
                    rounded(handling.das, 1, 30), rounded(handling.arr, 0, 10),
                    handling.softDrop == instantSoftDrop ? std::uint8_t{0}
                                                         : rounded(handling.softDrop, 1, 100)};
    setup.modern.rules = options.rules;
    setup.drills = options.hasLevels ? Drills() : Drill::FixedLevel;
    setup.seed = options.seed;
    return setup;
}

QStringList differences(const Entry& entry, const Outcome& outcome)
{
    if (!entry.hasResults())
        return {QObject::tr("the file has no results to check the replay against")};
    const std::initializer_list<std::tuple<QString, int, int>> counts{
        {QObject::tr("%1 pieces where the file records %2"), outcome.pieces,
         entry.recorded("piecesplaced").toInt()},
        {QObject::tr("%1 lines where the file records %2"), outcome.counts.lines,
         entry.recorded("lines").toInt()},
        {QObject::tr("an attack of %1 where the file records %2"), outcome.counts.attack,
         entry.recordedAttack()}};
    QStringList found;
    for (const auto& [text, simulated, recorded] : counts)
        if (simulated != recorded)
            found << text.arg(simulated).arg(recorded);
    if (found.isEmpty())
        return {};
    return {QObject::tr("%1's game does not replay as it was played: it gives %2")
                .arg(toQt(entry.venue.player), found.join(", "))};
}

std::shared_ptr<const Observation>
observe(const Entry& entry, std::shared_ptr<const Observation> rival, QStringList& warnings)
{
    const Run run = runFromJson(entry.run);
    Outcome outcome = simulate(run);
    const QStringList found = differences(entry, outcome);
    warnings << found;
    const bool won = entry.won() && !outcome.toppedOut;
    // A piece that spawned as a goal was reached was never played.
    if (won && run.frames <= outcome.sightings.back().frame && outcome.sightings.size() > 1 &&
        std::holds_alternative<seen::Spawn>(outcome.sightings.back().what))
        outcome.sightings.pop_back();
    const qint64 score = found.isEmpty() ? entry.recorded("score").toInteger(outcome.counts.score)
                                         : outcome.counts.score;
    outcome.sightings.push_back(
        {run.frames, seen::End{won ? seen::End::Kind::Won : seen::End::Kind::Over,
                               std::clamp<qint64>(score, 0, maxScore)}});
    Venue venue = entry.venue;
    if (entry.hasResults())
        venue.doubt = found.join(u' ').toStdString();
    return std::make_shared<const Observation>(nearestSetup(entry, run.options), venue,
                                               std::move(outcome.sightings), std::move(rival));
}

ListedGame listed(int round, const Entry& entry, const std::optional<Entry>& rival)
{
    optionsFromJson(
        entry.run["options"].toObject()); // Refuses the file before anyone has chosen from it.
    return {round, toQt(entry.venue.player),
            QObject::tr("%1, %2 pieces, %3 attack")
                .arg(entry.won() ? QObject::tr("won") : QObject::tr("lost"))
                .arg(entry.recorded("piecesplaced").toInt())
                .arg(entry.recordedAttack()),
            entry.run["frames"].toInt() / 60.0, [entry, rival] {
                QStringList warnings;
                auto observation =
                    observe(entry, rival ? observe(*rival, {}, warnings) : nullptr, warnings);
                return LoadedGame{Game::observed(std::move(observation)), warnings};
            }};
}

std::vector<ListedGame> listMatch(const QJsonArray& rounds, Venue venue)
{
    if (rounds.size() > maxRounds)
        fail(QObject::tr("the match has more than the limit of %1 rounds").arg(maxRounds));
    std::vector<ListedGame> games;
    for (int round = 0; round < rounds.size(); ++round) {
        const QJsonArray players = rounds[round].toArray();
        if (players.size() > 2)
            fail(QObject::tr(
                "this TETR.IO match has more than two players, which Stackframe cannot replay"));
        std::vector<Entry> entries;
        for (const auto& player : players) {
            venue.player = nameFrom(player.toObject().value("username"));
            entries.push_back({player.toObject().value("replay").toObject(), venue});
        }
        for (std::size_t seat = 0; seat < entries.size(); ++seat)
            games.push_back(
                listed(round + 1, entries[seat],
                       entries.size() == 2 ? std::optional(entries[1 - seat]) : std::nullopt));
    }
    if (games.empty())
        fail(QObject::tr("the TETR.IO match has no rounds"));
    return games;
}
} // namespace
} // namespace sf::tetrio

namespace sf {
bool isTetrio(const InputFile& file)
{
    const QByteArray bytes = file.text();
    return bytes.left(4096).trimmed().startsWith('{') &&
           !bytes.contains("\"stackframe-recording\"") &&
           (bytes.contains("\"replay\"") || bytes.contains("\"endcontext\"") ||
            bytes.contains("\"replays\""));
}

std::vector<ListedGame> listTetrio(const InputFile& file, const Progress& /*progress*/)
{
    const QByteArray bytes = file.text();
    if (bytes.size() > 64 << 20)
        fail(QObject::tr("a TETR.IO replay has at most 64 MiB"));
    const QJsonObject root = parseObject(bytes);
    if (root.contains("endcontext") || root.contains("data"))
        fail(QObject::tr("this is a TETR.IO replay in the old format, used up to 2023, which "
                         "Stackframe cannot replay"));
    const QDateTime played = QDateTime::fromString(root["ts"].toString(), Qt::ISODateWithMs);
    Venue venue{"TETR.IO", "TETR.IO match", tetrio::nameFrom(root["users"][0]["username"]),
                played.isValid() ? std::max<qint64>(played.toMSecsSinceEpoch(), 0) : 0};
    const QJsonObject replay = root["replay"].toObject();
    if (replay.contains("rounds"))
        return tetrio::listMatch(replay["rounds"].toArray(), venue);
    venue.mode = root["gamemode"] == "40l"     ? "TETR.IO 40 Lines"
                 : root["gamemode"] == "blitz" ? "TETR.IO Blitz"
                                               : "TETR.IO solo";
    return {tetrio::listed(0, {replay, venue}, std::nullopt)};
}
} // namespace sf
