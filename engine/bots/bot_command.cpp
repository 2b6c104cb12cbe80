#include "bots/bot_command.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace sf::tbp {
namespace {
QString withHome(const QString& word)
{
    return word == "~" || word.startsWith("~/") ? QDir::homePath() + word.mid(1) : word;
}
} // namespace

BotCommand BotCommand::parse(const QString& typed)
{
    QStringList words =
        QFileInfo(withHome(typed)).isFile() ? QStringList{typed} : QProcess::splitCommand(typed);
    std::ranges::transform(words, words.begin(), withHome);
    BotCommand command{QDir::fromNativeSeparators(words.value(0)), words.mid(1), {}};
    const QFileInfo file(command.program);
    if (!command.program.contains(u'/') &&
        (!file.isFile() || !QStandardPaths::findExecutable(command.program).isEmpty()))
        return command;
    command.program = file.absoluteFilePath();
    const QDir folder = file.absoluteDir();
    // Such a program is an interpreter, whose folder has nothing of the bot's.
    if (folder.dirName() == "bin" && !command.arguments.isEmpty())
        return command;
    // Some bots read their weights from the working folder.
    command.folder = folder.path();
    for (QString& word : command.arguments)
        if (const QFileInfo named(word); named.isFile() || (named.exists() && word.contains(u'/')))
            word = named.absoluteFilePath();
    return command;
}
} // namespace sf::tbp
