#include "editor/page_editor.h"

#include "formats/fumen/fumen_edits.h"
#include "formats/text.h"

namespace sf {
void PageEditor::lockIntoNewPage() const
{
    m_session.editPages([](Fumen& pages, std::size_t& index) {
        const FumenPage next = pageAfter(pages[index]);
        insertPage(pages, ++index, next);
    });
}

void PageEditor::duplicate() const
{
    m_session.editPages([](Fumen& pages, std::size_t& index) {
        const FumenPage copy = pages[index];
        insertPage(pages, ++index, copy);
    });
}

void PageEditor::remove() const
{
    m_session.editPages(removePage);
}

void PageEditor::move(int places) const
{
    m_session.editPages([places](Fumen& pages, std::size_t& index) {
        if (const std::size_t other = index + places; other < pages.size())
            std::swap(pages[std::exchange(index, other)], pages[other]);
    });
}

void PageEditor::change(const std::function<void(FumenPage&)>& apply, Gesture gesture) const
{
    m_session.editPages([&](Fumen& pages, std::size_t index) { changePage(pages, index, apply); },
                        gesture);
}

void PageEditor::makeQuiz() const
{
    change([position = m_session.draft().position](FumenPage& page) {
        if (position.current == Tetromino::None && position.queue.empty())
            fail(QObject::tr(
                "A quiz needs pieces: place some on the pages, or type a queue in the Editor"));
        setQuiz(page, position);
    });
}
} // namespace sf
