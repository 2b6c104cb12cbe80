#include "session/draft_document.h"

#include "formats/fumen/fumen_edits.h"

namespace sf {
Fumen Draft::pages() const
{
    Fumen all = fumen ? *fumen : fumenOf(*this);
    storeScene(all, page, *this);
    return all;
}

void Draft::forgetWhatIsOutdated(const Scene& before)
{
    if (pattern == before.pattern && position.queue != before.position.queue)
        pattern.clear();
    if (puzzle && before.puzzle && puzzle->answer == before.puzzle->answer &&
        (position != before.position || setup.rules != before.setup.rules ||
         puzzle != before.puzzle))
        puzzle->answer.clear();
}

void Draft::turnTo(Fumen all, std::size_t index)
{
    static_cast<Scene&>(*this) = sceneOf(all, index);
    page = index;
    source.reset();
    if (!fumen || *fumen != all)
        fumen = std::make_shared<const Fumen>(std::move(all));
}

void DraftDocument::turnTo(std::size_t page)
{
    m_draft.turnTo(m_draft.pages(), page);
    m_gesture = Gesture::None;
    emit changed();
}

void DraftDocument::open(Draft draft)
{
    draft.serial = ++m_serials;
    push(std::move(draft), Gesture::None);
}

void DraftDocument::edit(const std::function<void(Draft&)>& change, Gesture gesture)
{
    Draft after = m_draft;
    change(after);
    // A change to the pages has been through `sceneOf`, which does this for the page on show.
    if (after.fumen == m_draft.fumen)
        after.forgetWhatIsOutdated(m_draft);
    if (after == m_draft)
        return;
    after.unsaved = true;
    push(std::move(after), gesture);
}

void DraftDocument::markSaved()
{
    m_draft.unsaved = false;
    emit changed();
}

void DraftDocument::undo()
{
    if (canUndo())
        cross(m_earlier, m_later);
}

void DraftDocument::redo()
{
    if (canRedo())
        cross(m_later, m_earlier);
}

void DraftDocument::push(Draft draft, Gesture gesture)
{
    const bool continues = std::exchange(m_gesture, gesture) == gesture && gesture != Gesture::None;
    if (!continues && m_draft.serial != 0)
        m_earlier.push_back(m_draft);
    if (m_earlier.size() > UndoHistory::maxSteps)
        m_earlier.pop_front();
    m_later.clear();
    m_draft = std::move(draft);
    emit changed();
}

void DraftDocument::cross(std::deque<Draft>& from, std::deque<Draft>& to)
{
    to.push_back(std::exchange(m_draft, from.back()));
    from.pop_back();
    m_gesture = Gesture::None;
    emit changed();
}
} // namespace sf
