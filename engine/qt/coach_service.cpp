#include "qt/coach_service.h"

#include "formats/text.h"
#include "storage/weights.h"

#include <QCoreApplication>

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

void CoachService::setHand(const Hand& hand)
{
    if (std::exchange(m_hand, hand) != hand)
        emit handChanged();
}

void CoachService::advise(Job job, const GameState& state, Question question, QObject* receiver,
                          std::function<void(const Advice&)> done)
{
    start(job, receiver,
          [this, state, asked = std::move(question), done = std::move(done)](const Request& request,
                                                                             const Coach& coach) {
              Question cancellable = asked;
              cancellable.isCancelled = [&] { return isCancelled(request) || asked.isCancelled(); };
              deliver(request, [done, advice = coach.advise(state, cancellable)] { done(advice); });
          });
}

void CoachService::review(const Timeline& timeline, QObject* receiver,
                          std::function<void(const Review&)> done)
{
    start(Job::Review, receiver,
          [this, timeline, done = std::move(done)](const Request& request, const Coach& coach) {
              if (const auto result = reviewGame(timeline, coach, progressOf(request)))
                  deliver(request, [done, review = *result] { done(review); });
          });
}

CoachService::Progress CoachService::progressOf(const Request& request)
{
    return [this, request, told = std::make_shared<std::atomic<int>>(-1)](int done, int total) {
        if (const auto share = static_cast<int>(100LL * done / std::max(total, 1));
            told->exchange(share) != share)
            deliver(request,
                    [this, job = request.job, done, total] { emit progressed(job, done, total); });
        return !isCancelled(request);
    };
}

void CoachService::finish()
{
    m_pool.waitForDone();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void CoachService::start(Job job, QObject* receiver,
                         std::function<void(const Request&, const Coach&)> work)
{
    startPlain(job, receiver,
               [this, work = std::move(work), hand = m_hand](const Request& request) {
                   work(request, Coach(network(), {hand}));
               });
}

void CoachService::startPlain(Job job, QObject* receiver, std::function<void(const Request&)> work)
{
    m_pool.start([this, request = Request{job, ++ticketOf(job), receiver}, work = std::move(work)] {
        try {
            if (!isCancelled(request))
                work(request);
        } catch (const std::exception& error) {
            deliver(request, [this, job = request.job, message = messageOf(error)] {
                emit failed(job, message);
            });
        }
    });
}

const Network& CoachService::network()
{
    const std::scoped_lock lock(m_loading);
    if (!m_network)
        m_network = shippedNetwork();
    return *m_network;
}

void CoachService::deliver(const Request& request, std::function<void()> call)
{
    QMetaObject::invokeMethod(
        this,
        [this, request, call = std::move(call)] {
            try {
                if (!isCancelled(request) && request.receiver)
                    call();
            } catch (const std::exception& error) {
                emit failed(request.job, messageOf(error));
            }
        },
        Qt::QueuedConnection);
}
} // namespace sf
