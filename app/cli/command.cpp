#include "cli/command.h"

#include "formats/console/facts.h"
#include "formats/recording/setup_json.h"
#include "formats/text.h"
#include "platform/system.h"
#include "storage/files.h"
#include "storage/imports.h"

#include <QJsonDocument>

#include <cstdio>
#include <iostream>

namespace sf::cli {
qint64 Call::number(const QString& option, qint64 low, qint64 high, qint64 fallback) const
{
    if (!has(option))
        return fallback;
    bool valid = false;
    const qint64 value = text(option).toLongLong(&valid);
    if (!valid || value < low || value > high)
        throw UsageError(
            QObject::tr("--%1 takes a whole number from %2 to %3").arg(option).arg(low).arg(high));
    return value;
}

AnyFile Call::file() const
{
    return at(argument(0), [&] { return AnyFile(inputFileAt(argument(0)), showProgress); });
}

Content Call::content(const AnyFile& file) const
{
    const QString path = argument(0);
    QStringList warnings;
    const auto index = static_cast<int>(number("game", 1, 1'000'000, 1) - 1);
    Content content = at(path, [&] { return file.read(index, {}, warnings); });
    ConsoleFacts facts;
    if (has("region")) {
        const qsizetype region =
            QStringList{regionWords.begin(), regionWords.end()}.indexOf(text("region").toLower());
        if (region < 0)
            throw UsageError(QObject::tr("--region takes ntsc or pal"));
        facts.region = static_cast<Region>(region);
    }
    if (has("level"))
        facts.level = static_cast<int>(number("level", 0, 255, 0));
    if (has("double-from"))
        facts.doubleFrom = static_cast<int>(number("double-from", 0, 255, 0));
    const auto assumptions = [&] {
        const auto* loaded = std::get_if<LoadedGame>(&content);
        return loaded != nullptr && isConsoleGame(loaded->game)
                   ? assumptionsAbout(*loaded->game.timeline().past())
                   : QStringList();
    };
    for (const QString& assumption : assumptions())
        warnings.removeAll(assumption);
    if (facts.region || facts.level || facts.doubleFrom)
        content = at(path, [&] { return LoadedGame{withFacts(gameOf(content).game, facts), {}}; });
    if (const QStringList open = assumptions(); !open.isEmpty())
        warnings << QObject::tr("%1; --region, --level and --double-from say what it was")
                        .arg(open.join("; "));
    printWarnings(path, warnings);
    return content;
}

Game Call::game() const
{
    Content read = content();
    return at(argument(0), [&] { return gameOf(std::move(read)).game; });
}

void Call::requireNotTheInput(const QString& path) const
{
    if (isSameFile(path, argument(0)))
        fail(QObject::tr("%1: this is the file that is being read; name another to write")
                 .arg(path));
}

void writeOutput(const QString& path, const QByteArray& bytes)
{
    // The shell may have made standard output a plain file, which has to stay the same one.
    if (isSameFile(path, "/dev/stdout"))
        std::cout.write(bytes.constData(), bytes.size());
    else
        at(path, [&] { writeFile(path, bytes); });
}

QList<QCommandLineOption> gameOptions()
{
    return {
        {"game",
         QObject::tr("Which game of a file that holds several, from 1. In a match: by round, "
                     "then by player."),
         "N"},
        {"region",
         QObject::tr("For a console's game: ntsc or pal, in place of what its timing shows."),
         "NAME"},
        {"level", QObject::tr("For a console's game: the level of its first frame."), "N"},
        {"double-from",
         QObject::tr("For a console's game: the level from which it ran at double speed, or 0."),
         "N"}};
}

void printJson(const QJsonObject& object)
{
    std::cout << QJsonDocument(object).toJson(QJsonDocument::Compact).constData() << '\n';
}

void printError(const QString& message)
{
    std::cerr << "stackframe-cli: " << QString(message).replace(u'\n', u' ').toStdString() << '\n';
}

void printWarnings(const QString& place, const QStringList& warnings)
{
    for (const QString& warning : warnings)
        printError(QObject::tr("%1: warning: %2").arg(place, warning));
}

bool showProgress(int done, int total)
{
    // Spaces wipe the count on any terminal.
    if (platform::errorsGoToTerminal())
        std::fprintf(stderr, done < total ? "%d of %d\r" : "                      \r", done, total);
    return true;
}
} // namespace sf::cli
