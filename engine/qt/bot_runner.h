#pragma once

#include "coach/choices.h"

#include <QObject>
#include <QThreadPool>

#include <memory>

namespace sf {
namespace tbp {
class OutsideBot;
}

/// Talks to one outside bot on a thread of its own, so that a slow one never holds up the window.
class BotRunner : public QObject {
    Q_OBJECT

public:
    BotRunner();
    ~BotRunner() override;

    /// Cancels the question before it. The bot is started if `command` is not the one that runs.
    void ask(const QString& command, const GameState& state,
             const std::optional<GameState>& opponent);
    /// Drops the open question, and tells the bot to stop thinking.
    void rest();

signals:
    void answered(const QString& name, const sf::Placement& move);
    void failed(const QString& message);

private:
    std::atomic<int> m_question = 0; ///< The number of the only one that is still wanted.
    // Only the pool's one thread touches these two.
    std::unique_ptr<tbp::OutsideBot> m_bot;
    QString m_command;
    QThreadPool m_pool;
};
} // namespace sf
