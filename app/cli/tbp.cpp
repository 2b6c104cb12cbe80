#include "bots/coach_bot.h"
#include "cli/command.h"
#include "formats/json.h"

#include <QFile>

#include <cstdio>
#include <iostream>

namespace sf::cli {
namespace {
void serve(const Call& /*call*/)
{
    const auto say = [](const QJsonObject& message) {
        printJson(message);
        std::cout.flush();
    };
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        fail(QObject::tr("standard input: cannot be read"));
    say(tbp::CoachBot::info(STACKFRAME_VERSION));
    tbp::CoachBot bot;
    for (QByteArray line; !(line = input.readLine(tbp::longestMessage)).isEmpty();) {
        QStringList problems;
        QJsonObject message;
        tolerate(problems, [&] {
            message = line.trimmed().isEmpty() ? QJsonObject() : parseObject(line);
            if (const std::optional<QJsonObject> answer = bot.answer(message))
                say(*answer);
        });
        printWarnings(QObject::tr("standard input"), problems);
        if (message.value("type") == "quit")
            return;
    }
}
} // namespace

Command tbpCommand()
{
    return {
        "tbp", {}, QObject::tr("Run the coach as a bot of the Tetris Bot Protocol."), {}, serve};
}
} // namespace sf::cli
