#include "session/document.h"

#include "formats/fumen_games.h"
#include "formats/text.h"
#include "history/queries.h"

namespace sf {
namespace {
constexpr Gesture playing{0};
}

Document::Document(GameEngine& engine, QObject* parent) : QObject(parent), m_engine(engine)
{
    connect(&engine, &GameEngine::played, this, &Document::noteWork);
    connect(&engine, &GameEngine::branched, this, &Document::noteWork);
    connect(&engine, &GameEngine::refused, this, &Document::report);
    // Play that follows an edit is a step of its own, so undoing the edit cannot drop it unseen.
    connect(&engine, &GameEngine::aboutToPlay, this, [this] {
        if (m_undo.canUndo() || m_undo.canRedo())
            m_undo.beginStep(now(), playing);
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
    m_undo = {};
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

bool Document::edit(const QString& /*name*/, const std::function<void(Game&)>& change,
                    Gesture gesture)
{
    Moment after = now();
    try {
        change(after.game);
    } catch (const Error& error) {
        report(messageOf(error));
        return false;
    }
    m_undo.beginStep(now(), gesture);
    show(std::move(after));
    return true;
}

bool Document::editDraft(const QString& /*name*/, const std::function<void(Draft&)>& change,
                         Gesture gesture)
{
    Draft after = m_draft;
    after.unsaved = true;
    const Draft untouched = after;
    try {
        change(after);
    } catch (const Error& error) {
        report(messageOf(error));
        return false;
    }
    if (after == untouched && m_mode == Mode::Edit)
        return true;
    m_engine.stop();
    if (std::exchange(m_draftGesture, gesture) != gesture || gesture == Gesture::None)
        m_earlierDrafts.push_back(m_draft);
    if (m_earlierDrafts.size() > UndoHistory::maxSteps)
        m_earlierDrafts.pop_front();
    m_laterDrafts.clear();
    m_draft = std::move(after);
    switchMode(Mode::Edit);
    emit changed();
    return true;
}

void Document::undo()
{
    if (canUndo() && m_mode == Mode::Edit)
        moveDraft(m_earlierDrafts, m_laterDrafts);
    else if (canUndo())
        show(m_undo.undo(now()));
}

void Document::redo()
{
    if (canRedo() && m_mode == Mode::Edit)
        moveDraft(m_laterDrafts, m_earlierDrafts);
    else if (canRedo())
        show(m_undo.redo(now()));
}

void Document::moveDraft(std::deque<Draft>& from, std::deque<Draft>& to)
{
    to.push_back(std::exchange(m_draft, from.back()));
    from.pop_back();
    m_draftGesture = Gesture::None;
    emit draftChanged();
    emit changed();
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

void Document::show(Moment moment)
{
    const bool staysOnFrame =
        moment.game.current().id == m_engine.game().current().id && !m_engine.atEnd();
    m_engine.setGame(std::move(moment.game), staysOnFrame ? m_engine.state().frame : moment.frame);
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
