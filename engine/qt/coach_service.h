#pragma once

#include "coach/review/review.h"

#include <QObject>
#include <QPointer>
#include <QThreadPool>

#include <atomic>
#include <mutex>

namespace sf {
/// Runs the coach on other threads. Each kind of work has one request at a time: a new one cancels
/// the old one, whose answer then never comes. Answers come on this object's thread, and only while
/// their `receiver` lives.
class CoachService : public QObject {
    Q_OBJECT

public:
    enum class Job : std::uint8_t { Hint, Play, Review, Rival, Clears, Chance, Puzzle };

    explicit CoachService(QObject* parent = nullptr);
    ~CoachService() override;

    /// The hand that all advice is for.
    const Hand& hand() const { return m_hand; }

    void setHand(const Hand& hand);

    void advise(Job job, const GameState& state, Question question, QObject* receiver,
                std::function<void(const Advice&)> done);
    void review(const Timeline& timeline, QObject* receiver,
                std::function<void(const Review&)> done);

    /// Is told how much of how much is done. Returns false once the work has been cancelled.
    using Progress = std::function<bool(int done, int total)>;

    /// Runs `work(progress)` on another thread, and gives its result to `done`.
    template <typename Work, typename Done>
    void run(Job job, Work work, QObject* receiver, Done done)
    {
        startPlain(job, receiver, [this, work, done](const Request& request) {
            deliver(request, [done, result = work(progressOf(request))] { done(result); });
        });
    }

    /// As `run`, for `work(coach, isCancelled)`.
    template <typename Work, typename Done>
    void consult(Job job, Work work, QObject* receiver, Done done)
    {
        start(job, receiver, [this, work, done](const Request& request, const Coach& coach) {
            const std::function<bool()> stops = [&] { return isCancelled(request); };
            deliver(request, [done, result = work(coach, stops)] { done(result); });
        });
    }

    void cancel(Job job) { ++ticketOf(job); }

    /// Waits for all work that was asked for, and delivers its answers.
    void finish();

signals:
    void handChanged();
    /// For any job, about once for each per cent.
    void progressed(sf::CoachService::Job job, int done, int total);
    /// The work, or the function that took its answer, threw an exception.
    void failed(sf::CoachService::Job job, const QString& message);

private:
    struct Request {
        Job job;
        int ticket;
        QPointer<QObject> receiver;
    };

    std::atomic<int>& ticketOf(Job job) { return m_tickets[static_cast<int>(job)]; }

    bool isCancelled(const Request& request) { return ticketOf(request.job) != request.ticket; }

    void start(Job job, QObject* receiver, std::function<void(const Request&, const Coach&)> work);
    void startPlain(Job job, QObject* receiver, std::function<void(const Request&)> work);
    Progress progressOf(const Request& request);
    /// Reads the weights on first use, on whichever worker gets there first.
    const Network& network();
    void deliver(const Request& request, std::function<void()> call);

    Hand m_hand;
    std::array<std::atomic<int>, 7> m_tickets{};
    std::mutex m_loading;
    std::shared_ptr<const Network> m_network;
    QThreadPool m_pool;
};
} // namespace sf
