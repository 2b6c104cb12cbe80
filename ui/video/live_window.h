#pragma once

#include "insights/live_figures.h"
#include "qt/console_watcher.h"
#include "qt/intake_service.h"
#include "settings/preferences.h"
#include "storage/library.h"

#include <QDialog>
#include <QPointer>

class QComboBox;
class QLabel;

namespace sf {
class Mirror;

/// Chooses a capture device or a window, and mirrors the game that it shows.
class LiveWindow : public QDialog {
    Q_OBJECT

public:
    LiveWindow(IntakeService& intake, const Preferences& preferences, QWidget* parent);

    /// `source` is what `stackframe-cli watch` takes.
    void watch(const QString& source);
    /// The newest game comes first.
    void showTonight(const std::vector<LibraryEntry>& games);

signals:
    /// Not for a game on a side that the user has said is someone else's.
    void gameEnded(qint64 id);
    void gameBegan();

private:
    void listSources();
    void showPosition(const std::optional<Position>& position);
    void showTrouble();
    void askForSide(int sides);

    IntakeService& m_intake;
    QComboBox* m_sources;
    Mirror* m_mirror;
    QLabel* m_status;
    QLabel* m_figuresText;
    QLabel* m_tonight;
    QLabel* m_trouble;
    LiveFigures m_figures;
    QPointer<QWidget> m_sideQuestion;
    int m_ownSide = 0;
    std::optional<QString> m_end; ///< Says why watching has stopped.
    std::unique_ptr<ConsoleWatcher> m_watcher;
};
} // namespace sf
