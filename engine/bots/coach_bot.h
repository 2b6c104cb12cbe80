#pragma once

#include "bots/protocol.h"

namespace sf::tbp {
/// The coach on the bot's side of the protocol.
class CoachBot {
public:
    static QJsonObject info(const QString& version);

    /// The answer, if that message has one. Throws `Error`, and then has no position any more.
    std::optional<QJsonObject> answer(const QJsonObject& message);

private:
    QJsonObject suggestion() const;

    std::optional<BotView> m_view;
    QJsonObject m_fullView; ///< The `start`, if it had one and no move has been played since.
};
} // namespace sf::tbp
