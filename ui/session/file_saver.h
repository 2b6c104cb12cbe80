#pragma once

#include "formats/fumen/fumen_page.h"
#include "formats/position/position_text.h"
#include "session/game_document.h"
#include "session/notices.h"
#include "session/prompter.h"

namespace sf {
/// Writes the user's work to files of their choice. Each function says how it went, and gives false
/// if the user cancelled or the write failed.
class FileSaver : public QObject {
    Q_OBJECT

public:
    FileSaver(GameDocument& game, Prompter& prompter, Notices& notices)
        : m_game(game), m_prompter(prompter), m_notices(notices)
    {}

    /// To the game's own file if it has one, and otherwise as `saveGameAs`.
    bool saveGame();
    bool saveGameAs();
    bool saveGameTo(const QString& path);
    /// For a game that is not the open one.
    bool saveCopyOf(const Game& game);
    bool exportMovie();
    // `name` is the one to suggest, without an ending.
    bool savePosition(const Scene& scene, const QString& name);
    /// `pages` may throw `Error`.
    bool saveFumen(const std::function<Fumen()>& pages, const QString& name);
    /// `content` may throw `Error`.
    bool saveAs(const FileKind& kind, const QString& name,
                const std::function<QByteArray()>& content);
    /// The name of the open game's file, or else the date.
    QString nameOfGame() const;

signals:
    void saved(const QString& path);

private:
    QString choosePath(const FileKind& kind, const QString& name);
    bool write(const QString& path, const std::function<QByteArray()>& content);

    GameDocument& m_game;
    Prompter& m_prompter;
    Notices& m_notices;
};
} // namespace sf
