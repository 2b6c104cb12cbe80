#include "qt/bot_runner.h"

#include "bots/outside_bot.h"
#include "formats/text.h"

namespace sf {
BotRunner::BotRunner()
{
    // A process belongs to the thread that started it.
    m_pool.setMaxThreadCount(1);
    m_pool.setExpiryTimeout(-1);
}

BotRunner::~BotRunner()
{
    if (m_question++ > 0)
        m_pool.start([this] { m_bot.reset(); });
    m_pool.waitForDone();
}

void BotRunner::ask(const QString& command, const GameState& state,
                    const std::optional<GameState>& opponent)
{
    m_pool.start([this, command, state, opponent, question = ++m_question] {
        constexpr std::chrono::milliseconds thinking{100};
        const auto deliver = [&](auto signal) {
            QMetaObject::invokeMethod(this, [this, question, signal] {
                if (question == m_question)
                    signal();
            });
        };
        if (question != m_question)
            return;
        if (std::exchange(m_command, command) != command)
            m_bot = std::make_unique<tbp::OutsideBot>(command, thinking);
        try {
            const Placement move = m_bot->choose(state, opponent);
            deliver([this, move, name = m_bot->name()] { emit answered(name, move); });
        } catch (const Error& error) {
            deliver([this, message = messageOf(error)] { emit failed(message); });
        }
    });
}

void BotRunner::rest()
{
    if (m_question == 0)
        return;
    ++m_question;
    m_pool.start([this] {
        if (m_bot)
            m_bot->rest();
    });
}
} // namespace sf
