#include "dialogs/prompts.h"

#include "dialogs/game_chooser.h"
#include "dialogs/picture_dialog.h"
#include "storage/files.h"
#include "video/side_answers.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace sf {
Prompter::Unsaved Prompts::askAboutUnsavedWork(const QString& question)
{
    QMessageBox box(QMessageBox::NoIcon, tr("Unsaved work"), question,
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    const int answer = box.exec();
    return answer == QMessageBox::Save      ? Unsaved::Save
           : answer == QMessageBox::Discard ? Unsaved::Discard
                                            : Unsaved::Cancel;
}

Prompter::Clash Prompts::askAboutChangedFile(const QString& question)
{
    QMessageBox box(QMessageBox::NoIcon, tr("The file has changed"), question, QMessageBox::Cancel,
                    m_window);
    box.setTextFormat(Qt::PlainText);
    QPushButton* elsewhere = box.addButton(tr("Save under another name…"), QMessageBox::AcceptRole);
    const QPushButton* replace = box.addButton(tr("Replace it"), QMessageBox::DestructiveRole);
    box.setDefaultButton(elsewhere);
    box.exec();
    return box.clickedButton() == elsewhere ? Clash::SaveElsewhere
           : box.clickedButton() == replace ? Clash::Replace
                                            : Clash::Cancel;
}

QString Prompts::choosePath(const FileKind& kind, const QString& name)
{
    QFileDialog dialog(m_window, kind.title, unusedPath(lastFolder() + '/' + name, kind.ending),
                       kind.filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(kind.ending);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

std::optional<int> Prompts::chooseGame(const QString& file, const std::vector<ListedGame>& games,
                                       int suggested)
{
    GameChooser chooser(file, games, suggested, m_window);
    return chooser.exec() == QDialog::Accepted ? std::optional(chooser.chosen()) : std::nullopt;
}

std::optional<int> Prompts::choosePlayer(const QString& file, const QStringList& players)
{
    QMessageBox box(
        QMessageBox::NoIcon, tr("Which player are you?"),
        tr("%1 is a match between these two. Which one are you?\n\nThe answer is kept, so "
           "that your matches open from your side.")
            .arg(file),
        QMessageBox::NoButton, m_window);
    box.setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> buttons;
    for (QString player : players)
        buttons << box.addButton(player.replace("&", "&&"), QMessageBox::AcceptRole);
    box.setDefaultButton(box.addButton(tr("Neither"), QMessageBox::RejectRole));
    box.exec();
    const qsizetype chosen = buttons.indexOf(box.clickedButton());
    return chosen >= 0 ? std::optional(static_cast<int>(chosen)) : std::nullopt;
}

int Prompts::chooseSide(const QString& file, int sides)
{
    QMessageBox box(QMessageBox::NoIcon, tr("Which side is yours?"),
                    tr("%1 has games that were played side by side. Which side did you play?\n\n"
                       "Only your own games count in your progress and your puzzles.")
                        .arg(file),
                    QMessageBox::NoButton, m_window);
    box.setTextFormat(Qt::PlainText);
    const QStringList answers = sideAnswers(sides);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers.mid(1))
        buttons << box.addButton(answer, QMessageBox::AcceptRole);
    box.setDefaultButton(box.addButton(answers.first(), QMessageBox::RejectRole));
    box.exec();
    return static_cast<int>(buttons.indexOf(box.clickedButton())) + 1;
}

Prompter::PictureQuestion Prompts::preparePicture(const QByteArray& bytes) const
{
    return [this, image = pictures::decode(bytes)] { return readPicture(image); };
}

std::optional<Scene> Prompts::readPicture(const QImage& image) const
{
    PictureDialog dialog(pictures::Screenshot(image), m_preferences.theme(), m_window);
    return dialog.exec() == QDialog::Accepted ? std::optional(sceneOf(dialog.reading()))
                                              : std::nullopt;
}

bool Prompts::isAsking() const
{
    return QApplication::activeModalWidget() != nullptr;
}

QString Prompts::chooseFolderToImport() const
{
    return QFileDialog::getExistingDirectory(m_window, tr("Import the games in a folder"),
                                             lastFolder());
}

QString Prompts::chooseFileToOpen() const
{
    return QFileDialog::getOpenFileName(
        m_window, tr("Open"), lastFolder(),
        tr("Games and positions (*.sfr *.fm2 *.fm3 %1 *.gz *.txt "
           "*.fumen *.png *.jpg *.jpeg *.webp *.gif *.bmp);;All files (*)")
            .arg(sourcePatterns().join(u' ')));
}

QString Prompts::lastFolder() const
{
    const QStringList& recent = m_preferences->recentFiles;
    return recent.isEmpty() ? QDir::homePath() : QFileInfo(recent.first()).path();
}
} // namespace sf
