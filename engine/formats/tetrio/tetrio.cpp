#include "formats/tetrio/tetrio.h"

#include "formats/json.h"
#include "formats/recording/observation_json.h"
#include "formats/recording/setup_json.h"
#include "formats/summary.h"
#include "formats/tetrio/tetrio_json.h"

#include <QDateTime>

#include <cmath>

namespace sf::tetrio {
namespace {
constexpr qsizetype maxRounds = 200;

/// One player's part of a file.
struct Entry {
    QJsonObject run;
    Venue venue;
    QDateTime played;
    EarlierRounds earlier;

    QJsonValue recorded(const char* key) const { return run["results"]["stats"][key]; }

    bool hasResults() const { return recorded("piecesplaced").isDouble(); }

    int recordedAttack() const { return recorded("garbage")["attack"].toInt(); }

    bool won() const { return wasWon(run); }

    FightFigures figures() const
    {
        const auto count = [](const QJsonValue& value) {
            return std::clamp(value.toInt(), 0, 1'000'000);
        };
        return {won() ? 1 : 0,
                count(run["frames"]),
                count(recorded("piecesplaced")),
                count(recordedAttack()),
                count(recorded("garbage")["cleared"]),
                count(recorded("topbtb"))};
    }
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
    const auto aimsFor = [&](const char* type, const char* key, int value) {
        return json["objective_type"].toString(type) == type && json[key] == value;
    };
    setup.modern = {entry.venue.round > 0 || options.isQuickPlay() ? Goal::Versus
                    : aimsFor("lines", "objective_count", 40)      ? Goal::Sprint
                    : aimsFor("timed", "objective_time", 120'000)  ? Goal::Ultra
                                                                   : Goal::Endless,
                    static_cast<std::uint16_t>(std::clamp(qRound(10 * handling.das), 10, 300)),
                    rounded(10 * handling.arr, 0, 100),
                    handling.softDrop == instantSoftDrop ? std::uint8_t{0}
                                                         : rounded(handling.softDrop, 1, 100),
                    rounded(handling.dasCut, 0, 20)};
    setup.modern.matchRules =
        options.rules.attack.surges ? MatchRules::League : MatchRules::Guideline;
    setup.modern.rules = options.rules;
    setup.modern.earlier = entry.earlier;
    setup.drills = options.hasLevels ? Drills() : Drill::FixedLevel;
    setup.seed = options.seed;
    return setup;
}

QStringList differences(const Entry& entry, const Outcome& outcome)
{
    if (outcome.stoppedBy != nullptr)
        return {};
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
    const Run run = runFromJson(entry.run, entry.played);
    Outcome outcome = simulate(run);
    const QStringList found = differences(entry, outcome);
    warnings << found;
    const bool isWhole = outcome.stoppedBy == nullptr;
    if (!isWhole)
        warnings << QObject::tr("the game stops after %1 pieces, because from there on it has %2")
                        .arg(outcome.pieces)
                        .arg(outcome.stoppedBy);
    std::vector<Sighting>& sightings = outcome.sightings;
    const bool won = entry.won();
    // A piece that spawned as a goal was reached was never played.
    const auto last =
        std::ranges::find_if(sightings.rbegin(), sightings.rend(), [](const Sighting& sighting) {
            return !std::holds_alternative<seen::Incoming>(sighting.what);
        });
    if (won && !outcome.toppedOut && run.frames <= last->frame && last + 1 != sightings.rend() &&
        std::holds_alternative<seen::Spawn>(last->what))
        sightings.erase(last.base() - 1);
    const qint64 score = found.isEmpty() && isWhole
                             ? entry.recorded("score").toInteger(outcome.counts.score)
                             : outcome.counts.score;
    using enum seen::End::Kind;
    sightings.push_back({isWhole ? run.frames : sightings.back().frame,
                         seen::End{!isWhole ? Unfinished
                                   : won    ? Won
                                            : Over,
                                   std::clamp<qint64>(score, 0, maxScore)}});
    Venue venue = entry.venue;
    if (entry.hasResults())
        venue.doubt = found.join(u' ').toStdString();
    const Setup setup = nearestSetup(entry, run.options);
    if (const double time = entry.recorded("finaltime").toDouble();
        won && traitsOf(setup).timed && std::abs(time - run.frames * 1000.0 / 60) < 100)
        venue.milliseconds = qRound(time);
    if (won && isWhole && outcome.toppedOut) {
        // A library knows the game by what the replay gave, whatever the file records.
        std::vector<Sighting> replayed = sightings;
        std::get<seen::End>(replayed.back().what).kind = Over;
        venue.fingerprint = fingerprintOf({setup, venue, std::move(replayed)}).toStdString();
    }
    return std::make_shared<const Observation>(setup, venue, std::move(outcome.sightings),
                                               std::move(rival));
}

ListedGame listed(const Entry& entry, const std::optional<Entry>& rival)
{
    // This refuses the file before anyone has chosen from it.
    optionsFromJson(entry.run["options"].toObject(), entry.played);
    return {entry.venue.round, toQt(entry.venue.player),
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

std::vector<ListedGame> listMatch(const QJsonArray& rounds, Venue venue, const QDateTime& played)
{
    if (rounds.size() > maxRounds)
        fail(QObject::tr("the match has more than the limit of %1 rounds").arg(maxRounds));
    std::vector<std::vector<Entry>> entries;
    std::map<std::string, FightFigures> totals;
    for (const auto& round : rounds) {
        if (round.toArray().size() > 2)
            fail(QObject::tr(
                "this TETR.IO match has more than two players, which Stackframe cannot replay"));
        entries.emplace_back();
        ++venue.round;
        for (const QJsonValue player : round.toArray()) {
            venue.player = nameFrom(player["username"]);
            totals[venue.player] +=
                entries.back()
                    .emplace_back(Entry{player["replay"].toObject(), venue, played})
                    .figures();
        }
    }
    std::vector<ListedGame> games;
    std::map<std::string, EarlierRounds> earlier;
    for (std::vector<Entry>& round : entries) {
        for (Entry& entry : round) {
            const FightFigures own = entry.figures();
            const Entry& rival = &entry == round.data() ? round.back() : round.front();
            entry.venue.match = totals[entry.venue.player];
            entry.earlier = earlier[entry.venue.player];
            earlier[entry.venue.player] =
                entry.earlier.with(own.frames, own.attack, rival.figures().attack);
        }
        for (std::size_t seat = 0; seat < round.size(); ++seat)
            games.push_back(listed(round[seat], round.size() == 2 ? std::optional(round[1 - seat])
                                                                  : std::nullopt));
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
    const QJsonObject root = tetrio::inTodaysLayout(parseObject(bytes));
    const QDateTime played = QDateTime::fromString(root["ts"].toString(), Qt::ISODateWithMs);
    Venue venue{"TETR.IO", importedMatchMode, tetrio::nameFrom(root["users"][0]["username"]),
                played.isValid() ? std::max<qint64>(played.toMSecsSinceEpoch(), 0) : 0};
    const QJsonObject replay = root["replay"].toObject();
    if (replay.contains("rounds"))
        return tetrio::listMatch(replay["rounds"].toArray(), venue, played);
    venue.mode = root["gamemode"] == "40l"      ? "TETR.IO 40 Lines"
                 : root["gamemode"] == "blitz"  ? "TETR.IO Blitz"
                 : root["gamemode"] == "zenith" ? "TETR.IO Quick Play"
                                                : "TETR.IO solo";
    return {tetrio::listed({replay, venue, played}, std::nullopt)};
}
} // namespace sf
