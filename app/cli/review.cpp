#include "cli/coaching.h"
#include "formats/json.h"
#include "formats/position/board_text.h"
#include "formats/text.h"
#include "review/facts.h"
#include "review/kind.h"
#include "review/report_html.h"
#include "review/words.h"

#include <QJsonArray>

#include <iostream>

namespace sf::cli {
namespace {
double rounded(double value, double scale)
{
    return std::round(scale * value) / scale;
}

QJsonObject factsJson(const Facts& facts)
{
    return {{"holes", facts.holes},
            {"height", facts.height},
            {"risk", rounded(facts.risk, 1000)},
            {"cleared", facts.cleared},
            {"lines_to_burn", facts.linesToBurn},
            {"tetris_ready", facts.isReadyForTetris},
            {"no_clean_place", lettersOf(facts.withoutCleanPlace)},
            {"attack", facts.attackInLine},
            {"back_to_back", facts.keepsBackToBack}};
}

QJsonObject verdictJson(const Verdict& verdict, const Game& game, const Review& review,
                        std::span<const Episode> episodes)
{
    QJsonObject json{
        {"frame", verdict.frame},
        {"number", verdict.number},
        {"piece", lettersOf(verdict.played.piece.type)},
        {"played", placementJson(verdict.played, game.setup())},
        {"best", placementJson(verdict.best, game.setup())},
        {"loss", valueJson(verdict.loss, reviewKindOf(game.setup()).unit())},
        {"grade", gradeWords[static_cast<int>(verdict.grade)]},
        {"reason", verdict.finding != nullptr ? verdict.finding->title : ""},
        {"misdrop", verdict.misdrop},
        {"expected", qRound64(verdict.expected)},
        {"horizon", verdict.horizon},
        {"quick_tap", verdict.needsQuickTap},
        {"luck", qRound64(verdict.luck)},
        {"kind", wordFor(verdict.fault(), faultWords)},
        {"tight", verdict.isTight},
        {"slip", verdict.slip ? QString::fromStdString(sentenceFor(*verdict.slip)) : QString()},
        {"counts", verdict.stakes == Stakes::Open}};
    if (verdict.grade < Grade::Inaccuracy)
        return json;
    const GameState state = stateOfChoice(game.timeline(), verdict.frame);
    const FactsOfBoth facts = factsOf(state, verdict, review.hand);
    const Lesson lesson = lessonOf(game.timeline(), verdict, review.hand);
    json["played_line"] = lineJson(verdict.afterPlayed.line, game.setup());
    json["best_line"] = lineJson(verdict.afterBest.line, game.setup());
    json["facts"] =
        QJsonObject{{"played", factsJson(facts.played)}, {"best", factsJson(facts.best)}};
    json["explanation"] = (lesson.headline + u' ' + lesson.explanation()).simplified();
    json["finding"] = verdict.slip ? "hang" : verdict.finding->key;
    json["episode"] = episodeAround(episodes, verdict.number)->first.number;
    return json;
}

void review(const Call& call)
{
    const std::optional<Hand> hand = handOf(call);
    const Game game = call.game();
    const Review result = reviewOf(game, coachFor(game, hand));
    const std::vector<Episode> episodes = episodesOf(result);
    for (const Verdict& verdict : result.verdicts)
        printJson(verdictJson(verdict, game, result, episodes));
    std::cerr << QObject::tr("accuracy %1%\n").arg(result.accuracy, 0, 'f', 1).toStdString();
}

QJsonObject endingJson(const Ending& ending)
{
    return {{"kind", wordFor(ending.kind, endingWords)},
            {"number", ending.number ? QJsonValue(*ending.number) : QJsonValue()},
            {"cause", ending.story}};
}

void reportMatch(const Call& call)
{
    const AnyFile file = call.file();
    const Game chosen = at(call.argument(0), [&] { return gameOf(call.content(file)).game; });
    if (chosen.timeline().opponent() == nullptr)
        fail(QObject::tr("%1: --match needs a match between two players").arg(call.argument(0)));
    const auto index = static_cast<int>(call.number("game", 1, file.count(), 1) - 1);
    const std::vector<int> games =
        file.foreignGames().empty() ? std::vector{0} : roundsOfPlayer(file.foreignGames(), index);
    std::vector<MatchRound> rounds;
    for (const int game : games) {
        const Game round = game == index ? chosen : at(call.argument(0), [&] {
            return file.foreignGames()[game].load().game;
        });
        rounds.push_back({round, reviewOf(round, Coach())});
    }
    const MatchReport report = matchReportOf(rounds);
    if (call.has("html"))
        writeOutput(call.text("html"), writeMatchPage(report));
    QJsonArray list;
    for (std::size_t round = 0; round < rounds.size(); ++round)
        list << QJsonObject{{"game", games[round] + 1},
                            {"ending", endingJson(report.rounds[round].ending)}};
    printJson({{"won", report.won},
               {"lost", report.lost},
               {"summary", report.summary},
               {"figures", toJson(report.own)},
               {"opponent", toJson(report.opponent)},
               {"rank", report.rank->name},
               {"rounds", list}});
}

void report(const Call& call)
{
    const std::optional<Hand> hand = handOf(call);
    call.requireNotTheInput(call.text("html"));
    if (call.has("match"))
        return reportMatch(call);
    const Game game = call.game();
    const Review review = reviewOf(game, coachFor(game, hand));
    const Report result = reportOf(game, review);
    if (call.has("html"))
        writeOutput(call.text("html"), writeReportPage(game, review));
    QJsonArray phases;
    for (const PartFigures& part : result.parts)
        phases << QJsonObject{
            {"name", part.name},
            {"pieces", part.pieces},
            {"accuracy", part.accuracy ? rounded(*part.accuracy, 10) : QJsonValue()},
            {"tetris_rate", rounded(100 * part.tetrisRate.value_or(0), 10)},
            {"misdrops", part.misdrops}};
    QJsonArray moments;
    for (const Report::Card& card : result.cards)
        if (card.isEpisode)
            moments << verdictJson(card.episode.first, game, review, {&card.episode, 1});

    printJson({{"hand", describeHand(review.hand)},
               {"accuracy", rounded(review.accuracy, 10)},
               {"doubtful", !doubtOf(game.timeline()).isEmpty()},
               {"details", result.details.join(" · ")},
               {"summary", result.summary},
               {"phases", phases},
               {"moments", moments},
               {"figures", result.figures},
               {"ending", endingJson(result.ending)}});
}
} // namespace

Command reviewCommand()
{
    return {"review",
            {"FILE"},
            QObject::tr("Print a JSON line that grades each placement."),
            withHandOptions(gameOptions()),
            review};
}

Command reportCommand()
{
    return {
        "report",
        {"FILE"},
        QObject::tr("Print the game's report as JSON."),
        withHandOptions(
            gameOptions()
            << QCommandLineOption("html", QObject::tr("Also write it as one web page."), "OUT")
            << QCommandLineOption(
                   "match",
                   QObject::tr("Report on the whole match, from the side of that game's player."))),
        report};
}
} // namespace sf::cli
