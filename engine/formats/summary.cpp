#include "formats/summary.h"

#include "core/puzzle.h"
#include "formats/position/board_text.h"
#include "formats/recording/button_text.h"
#include "formats/recording/observation_json.h"
#include "formats/recording/setup_json.h"
#include "history/queries.h"

#include <QCryptographicHash>

namespace sf {
namespace {
bool isAborted(const Game& game)
{
    constexpr int fewestPieces = 20;
    const Timeline& timeline = game.timeline();
    const Origin origin = game.provenance().origin;
    if (timeline.past())
        return !isAsObserved(game);
    if (!game.current().bookmarks.empty() ||
        timeline.lastState().tally.locks >=
            (origin == Origin::Puzzle ? Puzzle::mostPieces : fewestPieces))
        return false;
    return origin == Origin::Puzzle ||
           (origin == Origin::Played && game.provenance().help.empty() &&
            !timeline.lastState().ended());
}

} // namespace

QString sourceOf(const Game& game)
{
    if (!game.timeline().past())
        return {};
    const Venue& venue = game.timeline().past()->venue();
    const QString source =
        toQt(venue.player.empty() ? venue.source : venue.source + ": " + venue.player);
    return isAsObserved(game) ? source : QObject::tr("%1, played on").arg(source);
}

bool isAsObserved(const Game& game)
{
    return game.branches().size() == 1 && game.timeline().isObserved(game.timeline().last());
}

Summary summaryOf(const Game& game)
{
    const GameState& state = game.timeline().lastState();
    const Tally& tally = state.tally;
    const auto& past = game.timeline().past();
    return {.rules = wordFor(state.setup.rules),
            .mode = modeOf(game),
            .firstFrame = game.timeline().first(),
            .lastFrame = state.frame,
            .seconds = secondsOf(game.timeline()),
            .pieces = state.tally.pieces,
            .score = state.score,
            .lines = state.lines,
            .level = state.level,
            .end = !state.ended()              ? GameEnd::Unfinished
                   : state.phase == Phase::Won ? GameEnd::Won
                                               : GameEnd::Over,
            .practice = !game.ranks(),
            .timed = traitsOf(state.setup).timed,
            .source = sourceOf(game),
            .placements = tally.locks,
            .observed = isAsObserved(game),
            // Modified cartridges start higher than a set-up can.
            .startLevel = past ? past->at(past->first()).level : state.setup.level,
            .seed = past ? QString() : seedText(state.setup),
            // The first release did not note it, but a fixed sequence can only have been typed.
            .typedSeed =
                game.provenance().typedSeed || state.setup.classic.dealer == Dealer::Sequence,
            .aborted = isAborted(game),
            .tetrisRate =
                tally.rows > 0 ? std::optional(400.0 * tally.tetrises / tally.rows) : std::nullopt,
            .transitionScore = transitionScoreOf(game.timeline()),
            .finesseFaults = statisticsOf(state).has(Statistic::FinesseFaults)
                                 ? std::optional(tally.finesseFaults)
                                 : std::nullopt,
            .doubtful = past && !past->venue().doubt.empty(),
            .fight = game.timeline().opponent() != nullptr || traitsOf(state.setup).isMatch
                         ? std::optional(fightFiguresOf(game.timeline()))
                         : std::nullopt,
            .match = matchOf(game),
            .round = roundOf(game.timeline())};
}

double secondsOf(const Timeline& timeline)
{
    const int given =
        timeline.isObserved(timeline.last()) ? timeline.past()->venue().milliseconds : 0;
    return given > 0 ? given / 1000.0 : secondsPlayed(timeline.setup(), timeline.last());
}

QString matchOf(const Game& game)
{
    const Timeline& timeline = game.timeline();
    if (timeline.opponent() == nullptr)
        return {};
    if (!timeline.past())
        return timeline.hasEdits() || game.setup().modern.firstTo == 1
                   ? QString()
                   : QString::number(matchIdOf(game.setup()), 16);
    if (!isAsObserved(game))
        return {};
    const Venue& own = timeline.past()->venue();
    const Venue& other = timeline.past()->opponent()->venue();
    // Not every file has a date, but two matches hardly ever have as many pieces too.
    return QString("%1-%2-%3")
        .arg(own.date)
        .arg(own.match.pieces + other.match.pieces)
        .arg(own.match.attack + other.match.attack);
}

int roundOf(const Timeline& timeline)
{
    const ModernSetup& match = timeline.setup().modern;
    return timeline.past() ? timeline.past()->venue().round
                           : 1 + match.roundsWon + match.roundsLost;
}

QString seedText(const Setup& setup)
{
    return QString::number(setup.seed, 16)
        .rightJustified(setup.classic.dealer == Dealer::Sequence ? 6 : 1, u'0');
}

QString digestOf(const Timeline& timeline)
{
    // A later release may write a set-up otherwise, so only what the player saw and did is used.
    const GameState& last = timeline.lastState();
    const Log log = timeline.logFrom(timeline.firstOwnFrame());
    QStringList parts{
        modeOf(last.setup),          seedText(last.setup),           QString::number(last.frame),
        QString::number(last.score), rowsOf(last.memory).join(u'/'), writeButtons(log.buttons)};
    if (timeline.past())
        parts << fingerprintOf(*timeline.past());
    if (last.setup.modern.rules.previews != maxPreviews)
        parts << QString::number(last.setup.modern.rules.previews);
    for (const Edit& edit : log.edits)
        parts << QString::number(edit.frame) << rowsOf(edit.position.board)
              << lettersOf(edit.position.queue);
    return QCryptographicHash::hash(parts.join(u' ').toUtf8(), QCryptographicHash::Sha256)
        .left(12)
        .toHex();
}

QString modeOf(const Setup& setup)
{
    return toQt(ruleSetOf(setup.rules).modeName(setup));
}

QString modeOf(const Game& game)
{
    const auto& past = game.timeline().past();
    if (!past)
        return modeOf(game.setup());
    // Scores of another region or type cannot be compared with the usual ones.
    const ClassicSetup& console = game.setup().classic;
    return (isAsObserved(game) ? "" : "Try from ") + toQt(past->venue().mode) +
           (console.region == Region::Pal ? " PAL" : "") +
           (console.type == GameType::B ? " B-type" : "");
}

QJsonObject toJson(const Summary& summary)
{
    QJsonObject json{{"rules", summary.rules},
                     {"mode", summary.mode},
                     {"frames", summary.lastFrame},
                     {"first_frame", summary.firstFrame},
                     {"pieces", summary.pieces},
                     {"score", summary.score},
                     {"lines", summary.lines},
                     {"level", summary.level},
                     {"end", wordFor(summary.end, gameEndWords)},
                     {"practice", summary.practice}};
    if (summary.placements)
        json["placements"] = *summary.placements;
    if (summary.startLevel) {
        json["start_level"] = *summary.startLevel;
        json["seed"] = summary.seed.isEmpty() ? QJsonValue() : summary.seed;
        json["tetris_rate"] = std::round(10 * summary.tetrisRate.value_or(0)) / 10;
    }
    if (summary.transitionScore)
        json["transition_score"] = *summary.transitionScore;
    if (!summary.source.isEmpty())
        json["source"] = summary.source;
    if (summary.doubtful)
        json["doubtful"] = true;
    return json;
}
} // namespace sf
