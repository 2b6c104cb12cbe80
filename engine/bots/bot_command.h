#pragma once

#include <QStringList>

namespace sf::tbp {
/// How to start a bot.
struct BotCommand {
    /// Takes a command as it would be typed in the current folder. No shell sees it.
    static BotCommand parse(const QString& typed);

    QString program;
    QStringList arguments;
    QString folder; ///< To start in. Empty for the current one.
};
} // namespace sf::tbp
