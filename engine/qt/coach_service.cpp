#include "qt/coach_service.h"

#include "formats/text.h"

#include <QCoreApplication>
#include <QPromise>

namespace sf {
void CoachService::setHand(const Hand& hand)
{
    if (std::exchange(m_hand, hand) != hand)
        emit handChanged();
}

void CoachService::finish()
{
    m_pool.waitForDone();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::FutureCallOut);
}

CoachTask::CoachTask(CoachService& service, QObject* parent, Failures failures)
    : QObject(parent), m_service(service)
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &CoachTask::deliver);
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this,
            [this](int done) { emit progressed(done, m_watcher.progressMaximum()); });
    if (failures == Failures::GoToTheService)
        connect(this, &CoachTask::failed, &service, &CoachService::failed);
}

void CoachTask::advise(const GameState& state, const Question& question,
                       const std::function<void(const Advice&)>& done)
{
    run(
        [state, question](const Coach& coach, const Progress& progress) {
            Question cancellable = question;
            cancellable.isCancelled = cancellationOf(progress);
            return coach.advise(state, cancellable);
        },
        done);
}

void CoachTask::start(std::function<Delivery(const Coach&, const Progress&)> work)
{
    cancel();
    const auto promise = std::make_shared<QPromise<Delivery>>();
    promise->start();
    m_watcher.setFuture(promise->future());
    m_service.m_pool.start([promise, work = std::move(work), coach = Coach({m_service.hand()})] {
        const Progress progress = [&](int done, int total) {
            if (total > 0) {
                promise->setProgressRange(0, total);
                promise->setProgressValue(done);
            }
            return !promise->isCanceled();
        };
        try {
            if (!promise->isCanceled())
                promise->addResult(work(coach, progress));
        } catch (const std::exception&) {
            promise->addResult(
                Delivery([error = std::current_exception()] { std::rethrow_exception(error); }));
        }
        promise->finish();
    });
}

void CoachTask::deliver()
{
    try {
        if (!m_watcher.isCanceled())
            m_watcher.result()();
    } catch (const std::exception& error) {
        emit failed(messageOf(error));
    }
}
} // namespace sf
