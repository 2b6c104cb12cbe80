#include "cli/command.h"
#include "formats/text.h"
#include "platform/system.h"

#include <QCoreApplication>

#include <iostream>

namespace sf::cli {
namespace {
enum ExitCode : std::uint8_t { Success = 0, BadInput = 1, WrongCall = 2 };

QString synopsis(const Command& command)
{
    return (command.name + ' ' + command.arguments.join(' ')).trimmed();
}

void printCommands(const QList<Command>& commands)
{
    QString text = QObject::tr("Usage: stackframe-cli COMMAND [OPTIONS]\n\nCommands:\n");
    for (const Command& command : commands)
        text += "  " + synopsis(command).leftJustified(24) + command.summary + '\n';
    text += QObject::tr("\nstackframe-cli COMMAND --help lists a command's options; --version "
                        "prints the version.\n");
    std::cout << text.toStdString();
}

void runCommand(const Command& command, const QStringList& words)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOption({{"h", "help"}, QObject::tr("Show this help.")});
    parser.addOptions(command.options);
    parser.addPositionalArgument(command.name, {}, synopsis(command));
    if (!parser.parse(words))
        throw UsageError(parser.errorText());
    if (parser.isSet("help"))
        std::cout << parser.helpText().section("\n\n", 0, 1).toStdString() << '\n';
    else if (const qsizetype extra = parser.positionalArguments().size() - command.arguments.size();
             extra < 0 || (extra > 0 && !synopsis(command).endsWith("...")))
        throw UsageError(QObject::tr("usage: stackframe-cli %1").arg(synopsis(command)));
    else
        command.run(Call(parser));
}

void dispatch(const QStringList& words)
{
    const QList<Command> commands{
        traceCommand(),    infoCommand(),     convertCommand(), findCommand(),   libraryCommand(),
        insightsCommand(), importCommand(),   fumenCommand(),   perftCommand(),  solveCommand(),
        pathsCommand(),    coverCommand(),    hintCommand(),    reviewCommand(), reportCommand(),
        puzzlesCommand(),  selfPlayCommand(), matchCommand(),   tbpCommand(),    watchCommand()};
    const QString name = words.value(0);
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command != commands.end())
        runCommand(*command, words);
    else if (name == "--help" || name == "-h")
        printCommands(commands);
    else if (name == "--version" || name == "-v")
        std::cout << "stackframe-cli " STACKFRAME_VERSION "\n";
    else if (words.isEmpty())
        throw UsageError(QObject::tr("name a command; --help lists them"));
    else
        throw UsageError(QObject::tr("%1 is not a command; --help lists them").arg(quoted(name)));
    if (std::cout.flush())
        return;
    // The write that failed may be long past, so another is made to learn why.
    std::cout.clear();
    std::cout << std::endl;
    fail(QObject::tr("standard output: cannot be written: %1").arg(qt_error_string()));
}
} // namespace
} // namespace sf::cli

namespace {
int run(int argc, char** argv)
{
    using namespace sf::cli;
    // In the C locale newer Qt says that it has switched to UTF-8, and an error is one line only.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QCoreApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    std::ios::sync_with_stdio(false);
    try {
        dispatch(QCoreApplication::arguments().mid(1));
        return Success;
    } catch (const UsageError& error) {
        printError(sf::messageOf(error));
        return WrongCall;
    } catch (const std::exception& error) {
        printError(sf::messageOf(error));
        return BadInput;
    }
}
} // namespace

int main(int argc, char** argv)
{
    sf::platform::prepareStreams();
    return sf::platform::finish(run(argc, argv));
}
