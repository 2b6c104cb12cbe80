#pragma once

#include "settings/settings.h"

#include <QThreadPool>

namespace sf {
/// The settings on disk. They are written on a thread of their own, so that no frame waits for it.
class SettingsFile : public QObject {
    Q_OBJECT

public:
    /// Reads the file, if there is one.
    explicit SettingsFile(QString path);

    /// As they were read, or last given to `store`.
    const Settings& stored() const { return m_stored; }

    /// What was wrong with the file when it was read, if anything.
    const QString& problem() const { return m_problem; }

    /// Writes only the values that differ from `stored`, so that other windows' changes stay.
    void store(const Settings& settings);

signals:
    void failed(const QString& message);

private:
    void keepCopy();

    QString m_path;
    Settings m_stored;
    QString m_problem;
    bool m_mayWrite = true;
    QThreadPool m_writer; ///< Last, so that it finishes before the rest goes.
};
} // namespace sf
