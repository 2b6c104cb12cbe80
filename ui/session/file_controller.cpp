#include "session/file_controller.h"

#include "dialogs/new_game_dialog.h"
#include "formats/any_file.h"
#include "formats/fm2.h"
#include "formats/recording.h"
#include "formats/text.h"
#include "session/new_games.h"
#include "storage/files.h"

#include <QFileDialog>
#include <QMessageBox>

namespace sf {
namespace {
bool isRecordingPath(const QString& path)
{
    return path.endsWith(".sfr", Qt::CaseInsensitive) && !path.startsWith(u':');
}

int askUser(QWidget* window, const QString& text, QMessageBox::StandardButtons buttons)
{
    QMessageBox box(QMessageBox::NoIcon, QObject::tr("Unsaved work"), text, buttons, window);
    box.setTextFormat(Qt::PlainText);
    return box.exec();
}
} // namespace

FileController::FileController(const Context& context, Autosaver& autosaver, QWidget* window)
    : QObject(window), m_context(context), m_autosaver(autosaver), m_window(window)
{
    context.commands.on(Action::NewGame, this, [this] { chooseNewGame(); });
    context.commands.on(Action::Open, this, [this] { chooseFile(); });
    context.commands.on(Action::Save, this, [this] {
        if (m_context.document.mode() == Mode::Edit)
            m_context.commands[Action::SavePosition]->trigger();
        else
            save();
    });
    context.commands.on(Action::SaveAs, this, [this] { saveRecordingAs(); });
    context.commands.on(Action::ExportMovie, this, [this] { exportMovie(); });
}

bool FileController::mayLeaveGame()
{
    const bool inLibrary = m_autosaver.putAway();
    const Document& document = m_context.document;
    if (!document.isModified() || (inLibrary && !isRecordingPath(document.path())))
        return true;
    const QString text =
        inLibrary ? tr("Save the changes to %1? They are in the library either way.")
                        .arg(QFileInfo(document.path()).fileName())
                  : tr("This game could not be stored in the library. Save it to a file?");
    const int answer =
        askUser(m_window, text, QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileController::mayLeaveDraft()
{
    if (!m_context.document.draft().unsaved)
        return true;
    const int answer = askUser(
        m_window, tr("The position in the editor has been neither played nor saved. Save it?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (answer == QMessageBox::Save) {
        m_context.document.setMode(Mode::Edit);
        m_context.commands[Action::SavePosition]->trigger();
    }
    return answer == QMessageBox::Discard || !m_context.document.draft().unsaved;
}

void FileController::startGame(const Setup& setup, const QString& typedSeed)
{
    Game game = seededGame(setup, typedSeed);
    if (!mayLeaveGame())
        return;
    m_context.document.replace(std::move(game), 0);
    m_context.document.setMode(Mode::Play);
    m_context.engine.play();
}

void FileController::startAnother()
{
    const Setup setup = m_context.engine.game().setup();
    const Timeline& timeline = m_context.engine.timeline();
    if (timeline.positionEditFor(m_context.engine.state().frame) != nullptr) {
        m_context.commands[Action::RetryPosition]->trigger();
        return;
    }
    // A game that was started with a typed seed gets the same pieces again.
    QString seed =
        m_context.preferences->newGame.rules == setup.rules && setup.rules != Rules::Classic
            ? m_context.preferences->seed
            : QString();
    if (setup.rules == Rules::Classic && setup.classic.dealer == Dealer::Sequence)
        seed = QString::number(setup.seed, 16).rightJustified(6, u'0');
    startGame(setup, seed);
    if (m_context.engine.isLive())
        m_context.engine.playAfterCountdown();
}

void FileController::chooseNewGame()
{
    NewGameDialog dialog(m_context.preferences->newGame, m_context.preferences->seed, m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_context.preferences.change([&](Settings& settings) {
        settings.newGame = dialog.setup();
        settings.seed = dialog.seed();
    });
    startGame(dialog.setup(), dialog.seed());
    // The keyboard needs a moment to come back from the dialog, and so do the hands.
    if (m_context.engine.isLive())
        m_context.engine.playAfterCountdown();
}

void FileController::chooseFile()
{
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Open"), lastFolder(),
        tr("Games and positions (*.sfr *.fm2 *.fm3 *.txt *.fumen);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

bool FileController::open(const QString& path)
{
    try {
        QStringList warnings;
        if (!take(at(path,
                     [&] {
                         return readAny(readFile(path), m_context.document.shownSetup(), warnings);
                     }),
                  QFileInfo(path).absoluteFilePath()))
            return false;
        if (!warnings.isEmpty())
            m_context.document.report(QFileInfo(path).fileName() + ": " + listed(warnings));
    } catch (const Error& error) {
        m_context.document.report(messageOf(error));
        return false;
    }
    remember(path);
    return true;
}

void FileController::paste(const QString& text)
{
    try {
        QStringList warnings;
        take(at(tr("Pasted text"),
                [&] { return readAny(text.toUtf8(), m_context.document.shownSetup(), warnings); }),
             {});
        if (!warnings.isEmpty())
            m_context.document.report(tr("Pasted text") + ": " + listed(warnings));
    } catch (const Error& error) {
        m_context.document.report(messageOf(error));
    }
}

bool FileController::take(Content content, const QString& path)
{
    Document& document = m_context.document;
    if (const auto* scene = std::get_if<Scene>(&content)) {
        document.openInEditor(*scene);
        return true;
    }
    if (auto* pages = std::get_if<Fumen>(&content)) {
        document.openInEditor(std::make_shared<const Fumen>(std::move(*pages)), 0);
        return true;
    }
    if (!mayLeaveGame())
        return false;
    auto& loaded = std::get<LoadedGame>(content);
    document.replace(std::move(loaded.game), 0, path);
    document.setMode(Mode::Review);

    return true;
}

bool FileController::save()
{
    return isRecordingPath(m_context.document.path()) ? saveTo(m_context.document.path())
                                                      : saveRecordingAs();
}

bool FileController::saveTo(const QString& path)
{
    if (!write(path, [this] { return writeRecording(m_context.engine.game()); }))
        return false;
    m_context.document.markSaved(path);
    return true;
}

bool FileController::saveRecordingAs()
{
    const QString path = saveAs(tr("Save the game"), tr("Stackframe recordings (*.sfr)"), "sfr",
                                [this] { return writeRecording(m_context.engine.game()); });
    if (!path.isEmpty())
        m_context.document.markSaved(path);
    return !path.isEmpty();
}

void FileController::exportMovie()
{
    try {
        // A game that cannot be a movie says so before a name is asked for.
        QByteArray movie = writeFm2(m_context.engine.game());
        saveAs(tr("Export a movie"), tr("FCEUX movies (*.fm2)"), "fm2", [&] { return movie; });
    } catch (const Error& error) {
        m_context.document.report(messageOf(error));
    }
}

QString FileController::saveAs(const QString& title, const QString& filter, const QString& ending,
                               const std::function<QByteArray()>& content)
{
    const QString name = m_context.document.path().isEmpty()
                             ? QDateTime::currentDateTime().toString("'game-'yyyy-MM-dd-HHmm")
                             : QFileInfo(m_context.document.path()).completeBaseName();
    m_context.engine.stop();
    QFileDialog dialog(m_window, title, unusedPath(lastFolder() + '/' + name, ending), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString path = dialog.selectedFiles().value(0);
    return write(path, content) ? path : QString();
}

bool FileController::write(const QString& path, const std::function<QByteArray()>& content)
{
    try {
        at(path, [&] { writeFile(path, content()); });
    } catch (const Error& error) {
        m_context.document.report(messageOf(error));
        return false;
    }
    if (!path.endsWith(".png"))
        remember(path);
    m_context.document.confirm(tr("Saved %1").arg(QFileInfo(path).fileName()));
    return true;
}

void FileController::remember(const QString& path)
{
    if (path.startsWith(u':'))
        return;
    m_context.preferences.change(
        [absolute = QFileInfo(path).absoluteFilePath()](Settings& settings) {
            settings.recentFiles.removeAll(absolute);
            settings.recentFiles =
                (QStringList{absolute} + settings.recentFiles).mid(0, Settings::maxRecentFiles);
        });
}

QString FileController::lastFolder() const
{
    const QStringList& recent = m_context.preferences->recentFiles;
    return recent.isEmpty() ? QDir::homePath() : QFileInfo(recent.first()).path();
}
} // namespace sf
