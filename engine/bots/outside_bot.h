#pragma once

#include "bots/protocol.h"
#include "platform/process_group.h"

#include <QDeadlineTimer>
#include <QProcess>

#include <chrono>

namespace sf::tbp {
/// Another program that speaks the protocol. Its functions wait for the answer, and an object is
/// for one thread. After an `Error` the program has been ended, and the next move starts it afresh.
class OutsideBot {
public:
    static constexpr int longestName = 40;
    /// Of lines that are no answer, while one is awaited.
    static constexpr int mostChatter = 10'000;

    /// No shell sees the command. `thinking` is how long the bot is left alone before each move,
    /// and `patience` how long it may then take to name one.
    OutsideBot(QString command, std::chrono::milliseconds thinking,
               std::chrono::milliseconds patience = std::chrono::seconds(5));
    ~OutsideBot();

    /// As the bot gives it. Empty before it has started.
    const QString& name() const { return m_name; }

    /// Starts the program unless it is running. Throws `Error`.
    void start();
    /// The first of its moves that is legal. Throws `Error` if the bot hangs, dies, floods or has
    /// none.
    Placement choose(const GameState& state, const std::optional<GameState>& opponent = {});
    /// A bot that is left thinking may use a whole core.
    void rest();

private:
    void send(const QJsonObject& message);
    QJsonObject receive(const QString& type, QDeadlineTimer deadline);
    void letThink(std::chrono::milliseconds time);
    [[noreturn]] void giveUp(const QString& why);
    void tell(const GameState& state, const std::optional<GameState>& opponent);

    QString m_command;
    std::chrono::milliseconds m_thinking;
    std::chrono::milliseconds m_patience;
    QByteArray m_complaints; ///< The end of its standard error.
    platform::ProcessGroup m_group;
    QProcess m_process;
    QString m_name;
    bool m_wantsFullView = false;
    bool m_isThinking = false;
    std::optional<Placement> m_lastMove; ///< Which the bot has not been told of yet.
    BotView m_afterLastMove;
};
} // namespace sf::tbp
