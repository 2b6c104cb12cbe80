#include "session/document.h"

#include "formats/fumen_games.h"
#include "formats/text.h"
#include "history/queries.h"

namespace sf {
namespace {
constexpr Gesture playing{0};
}

/// Games are cheap to copy, so a step simply holds the document as it is on the step's other side.
/// Undo and redo both swap the two, which also keeps any frames played in between.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& name, Snapshot after, bool gameChanges, Gesture gesture)
        : QUndoCommand(name), m_document(document), m_other(std::move(after)),
          m_gameChanges(gameChanges), m_gesture(gesture), m_alreadyDone(gesture == playing)
    {}

    void undo() override { m_document.exchange(m_other, m_gameChanges); }

    void redo() override
    {
        if (!std::exchange(m_alreadyDone, false))
            undo();
    }

    int id() const override { return static_cast<int>(m_gesture); }

    bool mergeWith(const QUndoCommand* /*later*/) override { return true; }

private:
    Document& m_document;
    Snapshot m_other;
    bool m_gameChanges;
    Gesture m_gesture;
    bool m_alreadyDone;
};

Document::Document(GameEngine& engine, QObject* parent) : QObject(parent), m_engine(engine)
{
    m_undoStack.setUndoLimit(1000);
    connect(&engine, &GameEngine::played, this, &Document::noteWork);
    connect(&engine, &GameEngine::branched, this, &Document::noteWork);
    connect(&engine, &GameEngine::refused, this, &Document::report);
    // Play that follows an edit is a step of its own, so undoing the edit cannot drop it unseen.
    connect(&engine, &GameEngine::aboutToPlay, this, [this] {
        if (m_undoStack.count() > 0)
            m_undoStack.push(new Step(*this, tr("Play"), snapshot(), true, playing));
    });
}

void Document::setMode(Mode mode)
{
    if (mode == m_mode)
        return;
    if (mode != Mode::Play)
        m_engine.stop();
    if (mode == Mode::Edit && !m_draft.unsaved)
        m_draft = draftOfFrame();
    switchMode(mode);
}

void Document::switchMode(Mode mode)
{
    if (std::exchange(m_mode, mode) != mode)
        emit modeChanged();
    if (mode == Mode::Edit)
        emit draftChanged();
}

void Document::replace(Game game, Frame frame, const QString& path)
{
    m_engine.stop();
    emit aboutToReplace();
    m_undoStack.clear();
    m_draft.origin.reset();
    m_path = path;
    m_modified = false;
    m_engine.setGame(std::move(game), frame);
    emit replaced();
    emit changed();
}

void Document::markSaved(const QString& path)
{
    m_path = path;
    m_modified = false;
    emit changed();
}

bool Document::edit(const QString& name, const std::function<void(Game&)>& change, Gesture gesture)
{
    Snapshot after = snapshot();
    try {
        change(after.game);
    } catch (const Error& error) {
        report(messageOf(error));
        return false;
    }
    m_undoStack.push(new Step(*this, name, std::move(after), true, gesture));
    return true;
}

bool Document::editDraft(const QString& name, const std::function<void(Draft&)>& change,
                         Gesture gesture)
{
    Snapshot after = snapshot();
    after.mode = Mode::Edit;
    after.draft.unsaved = true;
    const Draft untouched = after.draft;
    try {
        change(after.draft);
    } catch (const Error& error) {
        report(messageOf(error));
        return false;
    }
    if (after.draft != untouched || m_mode != Mode::Edit)
        m_undoStack.push(new Step(*this, name, std::move(after), false, gesture));
    return true;
}

Draft Document::draftOfFrame() const
{
    const GameState& state = m_engine.state();
    Draft draft{{state.setup, positionAt(m_engine.timeline(), state.frame)}};
    if (!m_engine.isUnplayed())
        draft.origin = {m_engine.game().current().id, state.frame};
    return draft;
}

void Document::openInEditor(const Scene& scene)
{
    editDraft(tr("Open a position"), [&](Draft& draft) { draft = {scene}; });
}

void Document::openInEditor(const std::shared_ptr<const Fumen>& fumen, std::size_t page,
                            Gesture gesture)
{
    editDraft(
        tr("Open a fumen page"),
        [&](Draft& draft) {
            draft = {sceneOf(*fumen, page), fumen, page};
        },
        gesture);
}

void Document::exchange(Snapshot& other, bool gameChanges)
{
    m_engine.stop();
    Snapshot wanted = std::exchange(other, snapshot());
    if (!gameChanges) {
        m_draft = std::move(wanted.draft);
        switchMode(wanted.mode);
        emit changed();
        return;
    }
    // Undoing cannot take back what the player has seen.
    if (other.game.isPractice())
        wanted.game.markPractice();
    const bool staysOnFrame = wanted.game.current().id == other.game.current().id &&
                              other.frame < other.game.timeline().last();
    m_engine.setGame(std::move(wanted.game), staysOnFrame ? other.frame : wanted.frame);
    if (m_mode == Mode::Edit)
        switchMode(Mode::Review);
    noteWork();
}

void Document::noteWork()
{
    if (!std::exchange(m_modified, true))
        emit changed();
    emit worked();
}
} // namespace sf
