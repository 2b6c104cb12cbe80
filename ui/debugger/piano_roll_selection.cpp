#include "debugger/piano_roll.h"
#include "formats/recording/button_text.h"
#include "formats/roll_text.h"
#include "formats/text.h"
#include "history/input_edits.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

namespace sf {
PianoRoll::Range PianoRoll::selection() const
{
    const Frame frame = m_engine.state().frame;
    const auto [from, to] = m_selected.value_or(std::pair(frame, frame));
    return {std::min(from, to), std::max(from, to)};
}

void PianoRoll::select(Range range)
{
    moveTo(range.last, false);
    moveTo(range.first, true);
}

void PianoRoll::moveTo(Frame frame, bool extends)
{
    frame = std::clamp(frame, m_engine.timeline().first(), m_engine.timeline().lastLogged());
    const Frame anchor = !extends ? frame : m_selected ? m_selected->first : m_engine.state().frame;
    m_session.transport().seek(frame);
    m_selected = {anchor, frame};
    if (anchor == frame && frame == m_engine.state().frame)
        m_selected.reset();
    viewport()->update();
}

bool PianoRoll::takeClipboardKey(const QKeyEvent& event)
{
    if (!event.modifiers().testFlag(Qt::ControlModifier))
        return false;
    if (event.key() == Qt::Key_C || event.key() == Qt::Key_X)
        copy();
    if (event.key() == Qt::Key_X)
        remove();
    if (event.key() == Qt::Key_V)
        paste(event.modifiers().testFlag(Qt::ShiftModifier));
    return true;
}

void PianoRoll::copy() const
{
    QGuiApplication::clipboard()->setText(
        writeButtons(buttonsOf(m_engine.timeline(), selection().first, selection().last)));
    m_session.notices().confirm(
        tr("Copied frames %1 to %2").arg(selection().first).arg(selection().last));
}

void PianoRoll::paste(bool inserts)
{
    try {
        std::vector<Buttons> frames = at(tr("Pasted frames"), [] {
            return readPastedButtons(QGuiApplication::clipboard()->text());
        });
        for (Buttons& buttons : frames)
            buttons =
                buttons & (traitsOf(m_engine.timeline().setup()).buttons | Button::Precharged);
        replace(inserts ? 0 : static_cast<int>(frames.size()), frames);
    } catch (const Error& error) {
        m_session.notices().report(messageOf(error));
    }
}

void PianoRoll::insert()
{
    replace(0, std::vector<Buttons>(selection().length()));
}

void PianoRoll::remove()
{
    replace(selection().length(), {});
}

void PianoRoll::clear()
{
    replace(selection().length(), std::vector<Buttons>(selection().length()));
}

void PianoRoll::replace(int count, const std::vector<Buttons>& buttons)
{
    const Frame first = selection().first;
    if (m_session.edit([&](Game& game) { replaceFrames(game, first, count, buttons); }))
        select({first, first + std::max(static_cast<int>(buttons.size()) - 1, 0)});
}
} // namespace sf
