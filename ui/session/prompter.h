#pragma once

#include "formats/position/position_text.h"
#include "formats/sources.h"

#include <QString>

namespace sf {
struct FileKind {
    QString title; ///< Of the dialog.
    QString filter;
    QString ending;
};

/// The questions that a session has to ask its user. Each waits for the answer.
class Prompter {
public:
    enum class Unsaved : std::uint8_t { Save, Discard, Cancel };
    enum class Clash : std::uint8_t { Replace, SaveElsewhere, Cancel };

    virtual Unsaved askAboutUnsavedWork(const QString& question) = 0;
    virtual Clash askAboutChangedFile(const QString& question) = 0;
    /// Where to save. `name` is a suggestion, without an ending. Empty if the user cancels.
    virtual QString choosePath(const FileKind& kind, const QString& name) = 0;

    /// Which of a file's games to open, from 0. Nothing if the user cancels.
    virtual std::optional<int> chooseGame(const QString& file, const std::vector<ListedGame>& games,
                                          int suggested) = 0;

    /// Which of a match's players the user is, from 0. Nothing if they are neither.
    virtual std::optional<int> choosePlayer(const QString& file, const QStringList& players) = 0;

    /// Which of a video's sides the user played, from 1 on the left. 0 is neither.
    virtual int chooseSide(const QString& file, int sides) = 0;

    /// Gives the position as the user confirms it, or nothing if they cancel. Throws `Error`.
    using PictureQuestion = std::function<std::optional<Scene>()>;
    /// Decodes a picture on the thread that reads it, and asks nothing yet. Throws `Error`.
    virtual PictureQuestion preparePicture(const QByteArray& bytes) const = 0;

    /// Whether any dialog is waiting for the user.
    virtual bool isAsking() const = 0;

protected:
    ~Prompter() = default;
};
} // namespace sf
