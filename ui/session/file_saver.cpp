#include "session/file_saver.h"

#include "formats/fumen/fumen.h"
#include "formats/movie/fm2.h"
#include "formats/recording/recording.h"
#include "formats/text.h"
#include "storage/files.h"

#include <QDateTime>
#include <QFileInfo>

namespace sf {
namespace {
FileKind recordingKind()
{
    return {FileSaver::tr("Save the game"), FileSaver::tr("Stackframe recordings (*.sfr)"), "sfr"};
}
} // namespace

bool FileSaver::saveGame()
{
    m_game.engine().stop();
    const GameFile file = m_game.file();
    if (!file.isRecording())
        return saveGameAs();
    if (!file.hasChangedOnDisk())
        return saveGameTo(file.path);
    const Prompter::Clash answer = m_prompter.askAboutChangedFile(
        tr("%1 has been changed by another window or program since it was opened here.")
            .arg(QFileInfo(file.path).fileName()));
    if (answer == Prompter::Clash::Cancel)
        return false;
    return answer == Prompter::Clash::Replace ? saveGameTo(file.path) : saveGameAs();
}

bool FileSaver::saveGameAs()
{
    const QString path = choosePath(recordingKind(), nameOfGame());
    return !path.isEmpty() && saveGameTo(path);
}

bool FileSaver::saveCopyOf(const Game& game)
{
    return saveAs(recordingKind(), tr("game"), [&] { return writeRecording(game); });
}

bool FileSaver::saveGameTo(const QString& path)
{
    QByteArray bytes;
    if (!write(path, [&] { return bytes = writeRecording(m_game.engine().game()); }))
        return false;
    m_game.markSaved(GameFile::of(path, bytes));
    return true;
}

bool FileSaver::exportMovie()
{
    try {
        // A game that cannot be a movie says so before a name is asked for.
        QByteArray movie = writeFm2(m_game.engine().game());
        const bool cameFromMovie = m_game.file().path.endsWith(".fm2", Qt::CaseInsensitive);
        const QString path = choosePath({tr("Export a movie"), tr("FCEUX movies (*.fm2)"), "fm2"},
                                        nameOfGame() + (cameFromMovie ? "-edited" : ""));
        return !path.isEmpty() && write(path, [&] { return movie; });
    } catch (const Error& error) {
        m_notices.report(messageOf(error));
        return false;
    }
}

bool FileSaver::savePosition(const Scene& scene, const QString& name)
{
    return saveAs({tr("Save the position"), tr("Positions (*.txt)"), "txt"}, name,
                  [&] { return writePosition(scene); });
}

bool FileSaver::saveFumen(const std::function<Fumen()>& pages, const QString& name)
{
    return saveAs({tr("Save all pages"), tr("Fumens (*.fumen)"), "fumen"}, name,
                  [&] { return writeFumen(pages()) + '\n'; });
}

bool FileSaver::saveAs(const FileKind& kind, const QString& name,
                       const std::function<QByteArray()>& content)
{
    const QString path = choosePath(kind, name);
    return !path.isEmpty() && write(path, content);
}

QString FileSaver::nameOfGame() const
{
    const QString& path = m_game.file().path;
    return path.isEmpty() ? QDateTime::currentDateTime().toString("'game-'yyyy-MM-dd-HHmm")
                          : QFileInfo(path).completeBaseName();
}

QString FileSaver::choosePath(const FileKind& kind, const QString& name)
{
    m_game.engine().stop();
    return m_prompter.choosePath(kind, name);
}

bool FileSaver::write(const QString& path, const std::function<QByteArray()>& content)
{
    try {
        // An imported file holds what no file of ours can.
        if (m_game.engine().timeline().past() && !m_game.file().isRecording() &&
            isSameFile(path, m_game.file().path))
            fail(tr("%1: the game was read from this file; choose another name").arg(path));
        at(path, [&] { writeFile(path, content()); });
    } catch (const Error& error) {
        m_notices.report(messageOf(error));
        return false;
    }
    m_notices.withdraw(Notices::Topic::LastProblem);
    m_notices.confirm(tr("Saved %1").arg(QFileInfo(path).fileName()));
    emit saved(path);
    return true;
}
} // namespace sf
