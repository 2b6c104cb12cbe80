#pragma once

#include "storage/imports.h"

#include <QObject>

#include <atomic>

namespace sf {
/// One piece of the `Opener`'s work, and how far it has come.
class Reading : public QObject {
    Q_OBJECT

public:
    struct Count {
        int done = 0;
        int total = 0; ///< 0 while it is not known.
    };

    explicit Reading(QString name) : m_name(std::move(name)) {}

    /// Of the file in hand.
    const QString& name() const { return m_name; }

    Count files() const { return m_files; }

    /// Of the video in hand.
    Count seconds() const { return m_seconds; }

    /// The board that the video in hand last showed.
    const std::optional<Memory>& board() const { return m_board; }

    /// Finished games are kept.
    void stop();

    // These are for the thread that reads.
    bool isStopped() const { return m_isStopped; }

    ImportAudience audience();

signals:
    void changed();

private:
    void change(std::function<void()> how);

    QString m_name;
    Count m_files;
    Count m_seconds;
    std::optional<Memory> m_board;
    std::atomic<bool> m_isStopped = false;
};
} // namespace sf
