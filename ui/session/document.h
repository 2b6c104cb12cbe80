#pragma once

#include "formats/any_file.h"
#include "history/undo_history.h"
#include "qt/game_engine.h"

namespace sf {
enum class Mode : std::uint8_t { Play, Review, Edit };

/// The position in the editor.
struct Draft : Scene {
    /// The fumen that it is a page of, if any.
    std::shared_ptr<const Fumen> fumen;
    std::size_t page = 0;
    /// Where in the open game it was taken from. Playing it branches there.
    std::optional<std::pair<BranchId, Frame>> origin;
    bool unsaved = false; ///< It holds work that is in no game or file.
    bool operator==(const Draft&) const = default;
};

/// The open game as the user's work: its file, its undo stack, and the mode that it is shown in.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(GameEngine& engine, QObject* parent = nullptr);

    Mode mode() const { return m_mode; }

    const QString& path() const { return m_path; }

    /// Whether the game has changed since it was opened or saved.
    bool isModified() const { return m_modified; }

    const Draft& draft() const { return m_draft; }

    /// These act on what is on show: the draft in the editor, and otherwise the game.
    bool canUndo() const
    {
        return m_mode == Mode::Edit ? !m_earlierDrafts.empty() : m_undo.canUndo();
    }

    bool canRedo() const
    {
        return m_mode == Mode::Edit ? !m_laterDrafts.empty() : m_undo.canRedo();
    }

    void undo();
    void redo();

    /// The set-up of what the board shows: the draft in the editor, and otherwise the game.
    const Setup& shownSetup() const
    {
        return m_mode == Mode::Edit ? m_draft.setup : m_engine.game().setup();
    }

    /// Entering the editor takes the frame on show, unless the draft holds unsaved work.
    void setMode(Mode mode);
    /// Puts another game in this one's place.
    void replace(Game game, Frame frame, const QString& path = {});
    void markSaved(const QString& path);

    void markDraftSaved()
    {
        m_draft.unsaved = false;
        emit changed();
    }

    Gesture newGesture() { return Gesture{++m_gestures}; }

    /// An undoable change to the game. An `Error` from `change` is reported, and nothing changes.
    bool edit(const QString& name, const std::function<void(Game&)>& change,
              Gesture gesture = Gesture::None);
    /// An undoable change to the draft, which also enters the editor.
    bool editDraft(const QString& name, const std::function<void(Draft&)>& change,
                   Gesture gesture = Gesture::None);
    Draft draftOfFrame() const;
    /// Takes a position, or a page of a fumen, into the editor. This can be undone.
    void openInEditor(const Scene& scene);
    void openInEditor(const std::shared_ptr<const Fumen>& fumen, std::size_t page,
                      Gesture gesture = Gesture::None);

    /// What the board shows: the draft in the editor, and otherwise the frame's position.
    Scene shownScene() const { return m_mode == Mode::Edit ? m_draft : draftOfFrame(); }

    /// Tells the user something, without interrupting play.
    void report(const QString& message) { emit reported(message); }

    /// Says briefly that something was done.
    void confirm(const QString& message) { emit confirmed(message); }

signals:
    void modeChanged();
    void draftChanged();
    /// The path, or whether there is unsaved work, has changed.
    void changed();
    /// The game has been edited, or has gained a frame or a branch.
    void worked();
    void aboutToReplace();
    void replaced();
    void reported(const QString& message);
    void confirmed(const QString& message);

private:
    Moment now() const { return {m_engine.game(), m_engine.state().frame}; }

    void show(Moment moment);
    void moveDraft(std::deque<Draft>& from, std::deque<Draft>& to);
    void switchMode(Mode mode);
    void noteWork();

    GameEngine& m_engine;
    UndoHistory m_undo;
    std::deque<Draft> m_earlierDrafts;
    std::deque<Draft> m_laterDrafts;
    Gesture m_draftGesture = Gesture::None;
    Draft m_draft;
    QString m_path;
    Mode m_mode = Mode::Play;
    int m_gestures = 0;
    bool m_modified = false;
};
} // namespace sf
