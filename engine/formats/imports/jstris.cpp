#include "formats/imports/jstris.h"

#include "formats/imports/bit_reader.h"
#include "formats/imports/jstris_packing.h"
#include "formats/imports/jstris_simulation.h"
#include "formats/json.h"
#include "rules/options.h"

namespace sf::jstris {
namespace {
[[noreturn]] void refuse(const QString& subject, const char* key, const QJsonValue& value)
{
    fail(QObject::tr("this Jstris game uses %1 (%2 is %3), which Stackframe cannot replay")
             .arg(subject, key, quoted(value.toVariant().toString())));
}

/// The 12 bits of a move's time wrap around at this many milliseconds.
constexpr int timeRange = 4094;

std::vector<Step> stepsOf(const QByteArray& bytes)
{
    BitReader bits(bytes);
    std::vector<Step> steps;
    for (qint64 now = 0; bits.bitsLeft() >= 16;) {
        const int time = bits.take(12);
        if (time == 4095)
            break;
        now += ((time - now) % timeRange + timeRange) % timeRange;
        if (now > 24LL * 60 * 60 * 1000)
            fail(QObject::tr("a game lasts at most 24 hours"));
        Step step{static_cast<int>(now), static_cast<Step::Kind>(bits.take(4))};
        if (step.kind == Step::Kind::Garbage) {
            step.amount = bits.take(5);
            step.hole = std::min(bits.take(4), 9);
        } else if (step.kind == Step::Kind::SolidRow) {
            fail(QObject::tr("this Jstris game has solid garbage, which Stackframe cannot replay"));
        } else if (step.kind == Step::Kind::RedBar) {
            step.amount = bits.take(5);
        } else if (step.kind == Step::Kind::Repeat) {
            step.amount = bits.take(1) == 0 ? -1 : 1;
        } else if (step.kind == Step::Kind::Other) {
            if (const int which = bits.take(4); which != 0)
                refuse(QObject::tr("a special move"), "its kind", which);
            now += bits.take(16);
        }
        steps.push_back(step);
    }
    return steps;
}

struct Mode {
    std::string name;
    Goal goal = Goal::Endless;
    int lines = 0; ///< That finish a sprint.
};

Mode modeOf(const QJsonObject& config)
{
    constexpr std::array names{"",      "", "Practice", "Cheese Race",   "Survival",
                               "Ultra", "", "20 TSD",   "Perfect Clears"};
    constexpr int map = 6;
    const int mode = config["m"].toInt() >> 16;
    if (mode < 0 || mode == map || mode >= std::ssize(names))
        refuse(mode == map ? QObject::tr("a map") : QObject::tr("another mode"), "m", config["m"]);
    if (mode > 1)
        return {names[mode],
                names[mode] == std::string_view("Ultra") ? Goal::Ultra : Goal::Endless};
    const int length = config["m"].toInt() & 0xffff;
    if (length < 1 || length > 4)
        refuse(QObject::tr("another mode"), "m", config["m"]);
    const int lines = std::array{40, 20, 100, 1000}[length - 1];
    return {std::to_string(lines) + " Lines", lines == 40 ? Goal::Sprint : Goal::Endless, lines};
}

Replay replayOf(const QJsonObject& root)
{
    const QJsonObject config = root["c"].toObject();
    if (config["v"].toDouble() < 3)
        refuse(QObject::tr("an old format"), "v", config["v"]);
    for (const char* key : {"r", "rnd", "bbs"})
        if (config[key].toVariant().toBool())
            refuse(QObject::tr("other rules or pieces"), key, config[key]);
    const auto moves = QByteArray::fromBase64Encoding(root["d"].toString().toLatin1(),
                                                      QByteArray::AbortOnBase64DecodingErrors);
    if (!moves || moves.decoded.isEmpty() || !config["seed"].isString())
        fail(QObject::tr("the Jstris replay has no seed or no moves"));
    return {config["seed"].toString().left(1000),
            std::array{1, 1, 2, 3, 21}[std::clamp(config["softDropId"].toInt(), 0, 4)],
            modeOf(config).lines > 0, stepsOf(*moves)};
}

/// A replay records no results, so only an impossible or unlikely course shows that it went astray.
QString doubtAbout(const Outcome& outcome, const Mode& mode)
{
    constexpr int mostLocksOut = 2; // The rule for topping out is not known to the cell.
    if (outcome.counts.lines < mode.lines)
        return QObject::tr(
                   "the sprint may not replay as it was played: it ends after %1 of its %2 lines")
            .arg(outcome.counts.lines)
            .arg(mode.lines);
    if (outcome.locksOut > mostLocksOut)
        return QObject::tr(
            "the game does not replay as it was played: its moves go on after it has topped out");
    return {};
}

LoadedGame gameOf(const QJsonObject& config, const Replay& replay, qint64 fileDate)
{
    const Mode mode = modeOf(config);
    Setup setup = handlingTrial({});
    setup.drills = Drill::FixedLevel;
    setup.modern.goal = mode.goal;
    setup.modern.dasTenths =
        std::clamp(qRound(std::min(config["das"].toDouble(167), 1e4) * 0.6), 10, 300);
    setup.modern.softDrop = replay.softDropRows > 20 ? 0 : setup.modern.softDrop;

    Outcome outcome = simulate(replay);
    const double start = config["gameStart"].toDouble();
    const int milliseconds = replay.steps.empty() ? 0 : replay.steps.back().milliseconds;
    using enum seen::End::Kind;
    const bool won = mode.lines > 0 ? outcome.counts.lines >= mode.lines
                                    : mode.goal == Goal::Ultra && milliseconds > 118'000;
    if (won && std::holds_alternative<seen::Spawn>(outcome.sightings.back().what))
        outcome.sightings.pop_back();
    outcome.sightings.push_back(
        {frameAt(milliseconds), seen::End{won                     ? Won
                                          : outcome.reachedTheTop ? Over
                                                                  : Unfinished,
                                          outcome.counts.score}});
    const QString doubt = doubtAbout(outcome, mode);
    QStringList warnings = doubt.isEmpty() ? QStringList() : QStringList{doubt};
    if (const double missing = config["gameEnd"].toDouble() - start - milliseconds;
        missing > 5000 && !won)
        warnings << QObject::tr("the moves end %1 seconds before the game did")
                        .arg(missing / 1000, 0, 'f', 0);
    Venue venue{"Jstris",
                "Jstris " + mode.name,
                {},
                start > 0 && start < 1e14 ? static_cast<qint64>(start) : fileDate,
                doubt.toStdString()};
    venue.milliseconds = won && mode.lines > 0 ? milliseconds : 0;
    return {Game::observed(
                std::make_shared<const Observation>(setup, venue, std::move(outcome.sightings))),
            warnings};
}
} // namespace
} // namespace sf::jstris

namespace sf {
bool isJstris(const InputFile& file)
{
    const QByteArray text = file.text();
    const QByteArray start = text.left(4096).trimmed();
    if (start.startsWith('{'))
        return !text.contains("stackframe-") && text.contains("\"c\"") &&
               text.contains("\"softDropId\"");
    return !start.startsWith("stackframe-") && !start.contains("115@") &&
           jstris::findPacked(start).size() >= 12;
}

std::vector<ListedGame> listJstris(const InputFile& file, const Progress& /*progress*/)
{
    const QByteArray text = file.text();
    if (text.size() > jstris::maxUnpackedLength)
        fail(
            QObject::tr("a Jstris replay has at most %1 MiB").arg(jstris::maxUnpackedLength >> 20));
    const QJsonObject root = parseObject(
        text.trimmed().startsWith('{') ? text : jstris::unpack(jstris::findPacked(text)).toUtf8());
    return {{.load = [config = root["c"].toObject(), replay = jstris::replayOf(root),
                      date = file.date()] { return jstris::gameOf(config, replay, date); }}};
}
} // namespace sf
