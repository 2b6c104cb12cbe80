#include "qt/coach_service.h"

#include "storage/weights.h"

namespace sf {
CoachService::CoachService(QObject* parent) : QObject(parent)
{
    m_pool.setMaxThreadCount(static_cast<int>(m_tickets.size()));
}

CoachService::~CoachService()
{
    for (std::atomic<int>& ticket : m_tickets)
        ++ticket;
    m_pool.waitForDone();
}

void CoachService::advise(Job job, const GameState& state, Question question,
                          std::function<void(const Advice&)> done)
{
    const int ticket = ++ticketOf(job);
    question.isCancelled = [this, job, ticket] { return ticketOf(job) != ticket; };
    m_pool.start([this, job, ticket, state, question = std::move(question), done = std::move(done),
                  settings = m_settings] {
        if (question.isCancelled())
            return;
        const Advice advice = Coach(network(), settings).advise(state, question);
        deliver(job, ticket, [done, advice] { done(advice); });
    });
}

void CoachService::review(const Timeline& timeline, std::function<void(const Review&)> done)
{
    m_pool.start([this, timeline, done = std::move(done), settings = m_settings,
                  ticket = ++ticketOf(Job::Review)] {
        const auto progress = [&](int finished, int total) {
            if (finished % (total / 100 + 1) == 0)
                deliver(Job::Review, ticket,
                        [this, finished, total] { emit reviewProgressed(finished, total); });
            return ticketOf(Job::Review) == ticket;
        };
        if (const auto result = reviewGame(timeline, Coach(network(), settings), progress))
            deliver(Job::Review, ticket, [done, review = *result] { done(review); });
    });
}

const Network& CoachService::network()
{
    std::call_once(m_loading, [this] { m_network = shippedNetwork(); });
    return *m_network;
}

void CoachService::deliver(Job job, int ticket, std::function<void()> call)
{
    QMetaObject::invokeMethod(
        this,
        [this, job, ticket, call = std::move(call)] {
            if (ticketOf(job) == ticket)
                call();
        },
        Qt::QueuedConnection);
}
} // namespace sf
