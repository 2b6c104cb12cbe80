#pragma once

#include "history/undo_history.h"
#include "qt/game_engine.h"

namespace sf {
/// The file that a game was read from or saved to.
struct GameFile {
    QString path;
    QByteArray digest; ///< Of its bytes at that time, to notice if someone else changes it.

    static GameFile of(const QString& path, const QByteArray& bytes);
    /// Whether Save may write a recording over it.
    bool isRecording() const;
    bool hasChangedOnDisk() const;
};

/// The open game as a piece of the user's work: its file, and its changes with their undo.
class GameDocument : public QObject {
    Q_OBJECT

public:
    GameDocument();

    GameEngine& engine() { return m_engine; }

    const GameEngine& engine() const { return m_engine; }

    const GameFile& file() const { return m_file; }

    /// Whether the game has changed since it was opened or saved.
    bool isModified() const { return m_modified; }

    /// Differs for each game that has been open.
    int serial() const { return m_serial; }

    const UndoHistory& history() const { return m_undo; }

    /// All that is needed to go on with the game later.
    struct Aside {
        Moment moment;
        UndoHistory undo;
        GameFile file;
        bool modified = false;
    };

    Aside aside() const { return {now(), m_undo, m_file, m_modified}; }

    void replace(Aside work);
    void markSaved(const GameFile& file);
    /// An undoable change. If `change` throws, nothing has changed.
    void edit(const std::function<void(Game&)>& change, Gesture gesture = Gesture::None);
    /// Plays one frame with the buttons that are held, as an undoable change.
    void advanceFrame();
    /// Says that the game has changed, and has to be stored.
    void noteWork();
    void undo();
    void redo();

signals:
    /// The file, whether there are unsaved changes, or what can be undone has changed.
    void changed();
    /// The game has been edited, or has gained a frame or a branch.
    void worked();

private:
    Moment now() const { return {m_engine.game(), m_engine.state().frame}; }

    void beginPlayStep();
    void show(Moment moment);

    GameEngine m_engine;
    UndoHistory m_undo;
    GameFile m_file;
    int m_serial = 0;
    bool m_modified = false;
    bool m_advancing = false;
};
} // namespace sf
