#pragma once

#include "session/prompter.h"
#include "settings/preferences.h"

#include <QCoreApplication>

class QImage;
class QWidget;

namespace sf {
/// Asks the session's questions in dialogs over a window.
class Prompts final : public Prompter {
    Q_DECLARE_TR_FUNCTIONS(Prompts)

public:
    Prompts(QWidget* window, const Preferences& preferences)
        : m_window(window), m_preferences(preferences)
    {}

    Unsaved askAboutUnsavedWork(const QString& question) override;
    Clash askAboutChangedFile(const QString& question) override;
    QString choosePath(const FileKind& kind, const QString& name) override;
    std::optional<int> chooseGame(const QString& file, const std::vector<ListedGame>& games,
                                  int suggested) override;
    std::optional<int> choosePlayer(const QString& file, const QStringList& players) override;
    int chooseSide(const QString& file, int sides) override;
    PictureQuestion preparePicture(const QByteArray& bytes) const override;
    std::optional<Scene> readPicture(const QImage& image) const;
    bool isAsking() const override;
    // These are empty if the user cancels.
    QString chooseFileToOpen() const;
    QString chooseFolderToImport() const;

private:
    QString lastFolder() const;

    QWidget* m_window;
    const Preferences& m_preferences;
};
} // namespace sf
