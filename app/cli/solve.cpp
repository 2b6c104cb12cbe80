#include "cli/command.h"
#include "formats/fumen/fumen.h"
#include "formats/json.h"
#include "formats/position/board_text.h"
#include "formats/text.h"
#include "training/solution_pages.h"

#include <iostream>
#include <numeric>

namespace sf::cli {
namespace {
QList<QCommandLineOption> withTermsOptions(const QList<QCommandLineOption>& own)
{
    return own +
           QList<QCommandLineOption>{
               {"no-hold", QObject::tr("Play without the hold.")},
               {"hard-drop", QObject::tr("Let pieces only fall straight down.")},
               {"half-turns", QObject::tr("Allow half turns, with the kicks of jstris or tetrio."),
                "GAME"}};
}

QCommandLineOption needsOption()
{
    return {"needs",
            QObject::tr("Count only orders with tetris, tetris-end, tsm, tss, tsd, tst or b2b."),
            "WHAT"};
}

int choiceOf(const Call& call, const QString& option, Words words)
{
    try {
        return indexOfWord(call.text(option), words);
    } catch (const Error& error) {
        throw UsageError(QString("--%1: %2").arg(option, messageOf(error)));
    }
}

perfect::Terms termsOf(const Call& call)
{
    perfect::Terms terms{.hasHold = !call.has("no-hold"), .softDrops = !call.has("hard-drop")};
    terms.rules.halfTurns = call.has("half-turns");
    if (terms.rules.halfTurns && choiceOf(call, "half-turns", std::array{"jstris", "tetrio"}) == 0)
        terms.rules.rotation = RotationSystem::Jstris;
    return terms;
}

perfect::Need needOf(const Call& call)
{
    return static_cast<perfect::Need>(
        call.has("needs") ? choiceOf(call, "needs", perfect::needWords) : 0);
}

perfect::Problem problemOf(const Call& call)
{
    const QStringList rows = call.argument(0).split(u'/');
    return {
        Stack::of(at(QObject::tr("board"), [&] { return boardFromRows(rows, srs::boardSize); })),
        static_cast<int>(rows.size())};
}

Pattern patternOf(const QString& text)
{
    return at(QObject::tr("pattern"), [&] { return Pattern::parse(text.toStdString()); });
}

void solve(const Call& call)
{
    const perfect::Problem problem = problemOf(call);
    const perfect::Chance chance =
        perfect::chanceOf(problem, patternOf(call.argument(1)), showProgress, termsOf(call))
            .value_or(perfect::Chance());
    std::cout << chance.successes() << '\t' << chance.total << '\n';
    if (call.has("failures"))
        for (const Queue queue : chance.failures)
            std::cout << queue.letters() << '\n';
}

void printPaths(const Call& call)
{
    perfect::PathsQuestion question{problemOf(call), termsOf(call), needOf(call)};
    if (call.has("save")) {
        constexpr std::array letters{"t", "j", "z", "o", "s", "l", "i"};
        question.save = tetrominoes.at(choiceOf(call, "save", letters));
    }
    const perfect::Paths paths =
        perfect::pathsOf(question, patternOf(call.argument(1)), showProgress)
            .value_or(perfect::Paths());
    QJsonObject saves;
    for (const Tetromino type : tetrominoes)
        saves[QString(letterOf(type))] = paths.saves[indexOf(type)];
    QJsonObject json{{"solutions", static_cast<int>(paths.solutions.size())},
                     {"solved", paths.solved},
                     {"of", static_cast<int>(paths.queues.size())},
                     {"saves", saves},
                     {"fumen", QJsonValue()}};
    std::vector<int> shown(paths.solutions.size());
    std::iota(shown.begin(), shown.end(), 0);
    if (call.has("minimal")) {
        const perfect::MinimalSet set = perfect::minimalSetOf(paths, [] { return false; });
        shown = set.solutions;
        json["minimal"] = static_cast<int>(shown.size());
        json["minimal_at_least"] = set.atLeast;
    }
    QStringList problems;
    if (std::ssize(shown) > maxFumenPages) {
        shown.resize(maxFumenPages);
        problems << QObject::tr("it has only the first %1 solutions").arg(maxFumenPages);
    }
    if (!shown.empty())
        tolerate(problems, [&] {
            json["fumen"] =
                QString::fromLatin1(writeFumen(pagesOf(question.problem, paths, shown)));
        });
    printWarnings("fumen", problems);
    printJson(json);
}

void printCover(const Call& call)
{
    const Pattern pattern = patternOf(call.argument(0));
    std::vector<perfect::Build> builds;
    for (int number = 1; number < call.argumentCount(); ++number) {
        const QString place = QObject::tr("fumen %1").arg(number);
        QStringList warnings;
        for (const perfect::Build& build : at(place, [&] {
                 return buildsIn(readFumen(call.argument(number).toUtf8(), warnings));
             })) {
            builds.push_back(build);
            if (call.has("mirror"))
                builds.push_back(build.mirrored());
        }
        printWarnings(place, warnings);
    }
    const perfect::Cover cover =
        perfect::coverOf(builds, pattern, termsOf(call), needOf(call), showProgress)
            .value_or(perfect::Cover());
    QJsonArray each;
    for (const int count : cover.each)
        each << count;
    printJson({{"each", each}, {"any", cover.any}, {"all", cover.all}, {"of", cover.total}});
}
} // namespace

Command solveCommand()
{
    return {"solve",
            {"BOARD", "PATTERN"},
            QObject::tr("Count the queues of a pattern that allow a perfect clear."),
            withTermsOptions({QCommandLineOption(
                "failures", QObject::tr("Then print each queue that allows none."))}),
            solve};
}

Command pathsCommand()
{
    return {
        "paths",
        {"BOARD", "PATTERN"},
        QObject::tr("List the solutions of a perfect clear, with their saves."),
        withTermsOptions(
            {{"minimal", QObject::tr("Give the fewest solutions that serve every solvable queue.")},
             {"save", QObject::tr("Count a solution only where it leaves this piece over."),
              "PIECE"},
             needsOption()}),
        printPaths};
}

Command coverCommand()
{
    return {"cover",
            {"PATTERN", "FUMEN..."},
            QObject::tr("Count the queues of a pattern that can play each build."),
            withTermsOptions({{"mirror", QObject::tr("Add each build's mirror image after it.")},
                              needsOption()}),
            printCover};
}
} // namespace sf::cli
