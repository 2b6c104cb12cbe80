#pragma once

#include "coach/advice.h"
#include "core/progress.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace sf {
/// The threads on which the coach thinks, and the hand that all its advice is for.
class CoachService : public QObject {
    Q_OBJECT

public:
    // Quick work such as a hint must not have to wait for a long review or search.
    CoachService() { m_pool.setMaxThreadCount(8); }

    const Hand& hand() const { return m_hand; }

    void setHand(const Hand& hand);
    /// Waits for all work that was asked for, and delivers its answers.
    void finish();

signals:
    void handChanged();
    /// A task has failed, and its owner does not tell the user itself.
    void failed(const QString& message);

private:
    friend class CoachTask;

    Hand m_hand;
    QThreadPool m_pool;
};

/// One kind of work for the coach. A new request cancels the one before it, whose answer then never
/// comes. Answers come on this object's thread.
class CoachTask : public QObject {
    Q_OBJECT

public:
    enum class Failures : std::uint8_t { GoToTheService, StayHere };

    CoachTask(CoachService& service, QObject* parent, Failures failures = Failures::GoToTheService);

    ~CoachTask() override { cancel(); }

    /// Runs `work(coach, progress)` on another thread, and gives its result to `done`.
    template <typename Work, typename Done>
    void run(Work work, Done done)
    {
        start([work, done](const Coach& coach, const Progress& progress) -> Delivery {
            return [done, result = work(coach, progress)] { done(result); };
        });
    }

    void advise(const GameState& state, const Question& question,
                const std::function<void(const Advice&)>& done);

    void cancel() { m_watcher.cancel(); }

    const Hand& hand() const { return m_service.hand(); }

signals:
    void progressed(int done, int total);
    /// The work, or the function that took its answer, threw an exception.
    void failed(const QString& message);

private:
    using Delivery = std::function<void()>;

    void start(std::function<Delivery(const Coach&, const Progress&)> work);
    void deliver();

    CoachService& m_service;
    QFutureWatcher<Delivery> m_watcher;
};

/// For searches that cannot say how far they have come.
inline std::function<bool()> cancellationOf(const Progress& progress)
{
    return [&progress] { return !progress(0, 0); };
}
} // namespace sf
