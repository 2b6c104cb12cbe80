#include "session/game_document.h"

#include "core/error.h"
#include "storage/files.h"

#include <QCryptographicHash>
#include <QScopedValueRollback>

namespace sf {
GameFile GameFile::of(const QString& path, const QByteArray& bytes)
{
    return {path, QCryptographicHash::hash(bytes, QCryptographicHash::Sha1)};
}

bool GameFile::isRecording() const
{
    const bool isShipped = path.startsWith(u':');
    return path.endsWith(".sfr", Qt::CaseInsensitive) && !isShipped;
}

bool GameFile::hasChangedOnDisk() const
{
    try {
        return of(path, readFile(path)).digest != digest;
    } catch (const Error&) {
        return false; // It is gone, so saving replaces nothing.
    }
}

GameDocument::GameDocument()
{
    connect(&m_engine, &GameEngine::played, this, &GameDocument::noteWork);
    connect(&m_engine, &GameEngine::branched, this, &GameDocument::noteWork);
    connect(&m_engine, &GameEngine::aboutToPlay, this, &GameDocument::beginPlayStep);
}

void GameDocument::beginPlayStep()
{
    // Pauses do not split a stretch of play into several steps.
    constexpr Gesture playing{0};
    // Ordinary play is no edit: Ctrl+Z must not wipe out a whole game. But play after an edit needs
    // a step of its own, or undoing the edit would drop it too.
    if (m_advancing || !m_engine.atEnd() || m_engine.timeline().isObserved(m_engine.state().frame))
        m_undo.beginStep(now(), m_advancing ? Gesture::None : playing);
    else if (m_undo.canUndo() || m_undo.canRedo())
        m_undo.beginStep(now(), playing);
    emit changed();
}

void GameDocument::replace(Aside work)
{
    m_undo = std::move(work.undo);
    m_file = work.file;
    m_modified = work.modified;
    ++m_serial;
    m_engine.setGame(std::move(work.moment.game), work.moment.frame);
    emit changed();
}

void GameDocument::markSaved(const GameFile& file)
{
    m_file = file;
    m_modified = false;
    emit changed();
}

void GameDocument::edit(const std::function<void(Game&)>& change, Gesture gesture)
{
    Moment after = now();
    change(after.game);
    m_undo.beginStep(now(), gesture);
    show(std::move(after));
}

void GameDocument::advanceFrame()
{
    const QScopedValueRollback advancing(m_advancing, true);
    m_engine.advanceFrame();
}

void GameDocument::undo()
{
    if (m_undo.canUndo())
        show(m_undo.undo(now()));
}

void GameDocument::redo()
{
    if (m_undo.canRedo())
        show(m_undo.redo(now()));
}

void GameDocument::show(Moment moment)
{
    const bool staysOnFrame =
        moment.game.current().id == m_engine.game().current().id && !m_engine.atEnd();
    m_engine.setGame(std::move(moment.game), staysOnFrame ? m_engine.state().frame : moment.frame);
    noteWork();
    emit changed();
}

void GameDocument::noteWork()
{
    if (!std::exchange(m_modified, true))
        emit changed();
    emit worked();
}
} // namespace sf
