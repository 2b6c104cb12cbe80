#pragma once

#include "formats/any_file.h"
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

    /// The position in a PNG or a JPEG, as the user confirms it. Nothing if they cancel. Throws
    /// `Error`.
    virtual std::optional<Scene> readPicture(const QByteArray& bytes) = 0;

    /// As `unlessPicture`, for a file that takes long to read. Throws `Error`, also if the user
    /// stops it before a game has been found.
    virtual std::optional<AnyFile> readVideo(const InputFile& file) = 0;

protected:
    ~Prompter() = default;
};
} // namespace sf
