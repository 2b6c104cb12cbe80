#pragma once

#include "storage/library.h"

#include <QDeadlineTimer>
#include <QPointer>
#include <QThread>

namespace sf {
/// Does all work on the library on a thread of its own, in order, so that no frame waits for a
/// disk.
class LibraryService : public QObject {
    Q_OBJECT

public:
    explicit LibraryService(QString path, QObject* parent = nullptr);
    /// Finishes all work that was asked for.
    ~LibraryService() override;

    bool exists() const;
    /// `work` runs on the library's thread. If it throws `Error`, `failed` is emitted.
    void run(std::function<void(Library&)> work);

    /// As `run`, and then calls `done` with the result on this thread, if `receiver` still lives.
    template <typename Work, typename Done>
    void ask(Work work, QObject* receiver, Done done)
    {
        run([this, work, done, alive = QPointer(receiver)](Library& library) {
            QMetaObject::invokeMethod(
                this,
                [done, alive, result = work(library)] {
                    if (alive)
                        done(result);
                },
                Qt::QueuedConnection);
        });
    }

    /// As `ask`, for work that can do without the library: if that cannot be used, `work` gets
    /// null.
    template <typename Work, typename Done>
    void askIfPossible(Work work, QObject* receiver, Done done)
    {
        const auto answered = std::make_shared<bool>(false);
        ask([work](Library& library) { return work(&library); }, receiver,
            [done, answered](const auto& result) {
                *answered = true;
                done(result);
            });
        afterAllWork(receiver, [work, done, answered] {
            if (!*answered)
                done(work(nullptr));
        });
    }

    /// For other threads. It waits for `work`, and throws its `Error` in place of `failed`.
    void runAndWait(const std::function<void(Library&)>& work);

    /// Waits for all work that was asked for, and delivers its results.
    void finish() { finishWithin(QDeadlineTimer::Forever); }

    /// As `finish`, but false if the deadline comes first.
    bool finishWithin(QDeadlineTimer deadline);
signals:
    void failed(const QString& message);
    /// Follows `failed` if the library cannot even be opened.
    void unavailable(const QString& message);
    /// A damaged library was set aside, and what could be read of it was carried into a new one.
    void replaced(const QString& message);

private:
    void afterAllWork(QObject* receiver, std::function<void()> call);
    void perform(const std::function<void(Library&)>& work);

    QString m_path;
    QThread m_thread;
    QObject m_worker;
    std::unique_ptr<Library> m_library; ///< Touched by the worker only.
};
} // namespace sf
