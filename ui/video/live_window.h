#pragma once

#include "qt/console_watcher.h"
#include "settings/preferences.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace sf {
class Mirror;

/// Chooses a capture device or a window, and mirrors the game that it shows.
class LiveWindow : public QDialog {
    Q_OBJECT

public:
    LiveWindow(LibraryService& library, const Preferences& preferences, QWidget* parent);

    /// `source` is what `stackframe-cli watch` takes.
    void watch(const QString& source);

signals:
    void gameEnded(qint64 id);

private:
    void listSources();
    void showPosition(const std::optional<Position>& position);

    LibraryService& m_library;
    QComboBox* m_sources;
    Mirror* m_mirror;
    QLabel* m_status;
    std::unique_ptr<ConsoleWatcher> m_watcher;
};
} // namespace sf
