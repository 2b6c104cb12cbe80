#pragma once

#include "coach/review.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <mutex>

namespace sf {
/// Runs the coach on other threads. Each kind of work has one request at a time: a new one cancels
/// the old one, whose answer then never comes.
class CoachService : public QObject {
    Q_OBJECT

public:
    enum class Job : std::uint8_t { Hint, Play, Review };

    explicit CoachService(QObject* parent = nullptr);
    ~CoachService() override;

    void setSettings(const CoachSettings& settings) { m_settings = settings; }

    void advise(Job job, const GameState& state, Question question,
                std::function<void(const Advice&)> done);
    void review(const Timeline& timeline, std::function<void(const Review&)> done);

    void cancel(Job job) { ++ticketOf(job); }

signals:
    void reviewProgressed(int done, int total);

private:
    std::atomic<int>& ticketOf(Job job) { return m_tickets[static_cast<int>(job)]; }

    /// Reads the weights on first use, on whichever worker gets there first.
    const Network& network();
    void deliver(Job job, int ticket, std::function<void()> call);

    CoachSettings m_settings;
    std::array<std::atomic<int>, 3> m_tickets{};
    std::once_flag m_loading;
    std::shared_ptr<const Network> m_network;
    QThreadPool m_pool;
};
} // namespace sf
