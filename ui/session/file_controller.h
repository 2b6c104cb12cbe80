#pragma once

#include "session/autosaver.h"

#include <QWidget>

namespace sf {
/// Starts, opens and saves games, and sees to it that leaving one loses nothing.
class FileController : public QObject {
    Q_OBJECT

public:
    FileController(const Context& context, Autosaver& autosaver, QWidget* window);

    /// Asks about work that would otherwise be lost. False if the user wants to stay.
    bool mayLeaveGame();
    bool mayLeaveDraft();
    void startGame(const Setup& setup, const QString& typedSeed);
    /// Starts a game with the set-up of the one that is open.
    void startAnother();
    /// Reports a file that cannot be opened, and leaves the open game alone.
    bool open(const QString& path);
    /// As `open`, for text from the clipboard or a drop.
    void paste(const QString& text);
    bool saveTo(const QString& path);
    /// Asks for a name with this ending and writes `content()` there. Gives the name on success.
    QString saveAs(const QString& title, const QString& filter, const QString& ending,
                   const std::function<QByteArray()>& content);

private:
    bool take(Content content, const QString& path);
    void chooseNewGame();
    void chooseFile();
    bool save();
    bool saveRecordingAs();
    void exportMovie();
    bool write(const QString& path, const std::function<QByteArray()>& content);
    void remember(const QString& path);
    QString lastFolder() const;

    Context m_context;
    Autosaver& m_autosaver;
    QWidget* m_window;
};
} // namespace sf
