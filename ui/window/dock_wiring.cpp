#include "coaching/clears_pane.h"
#include "coaching/coach_pane.h"
#include "debugger/branches_pane.h"
#include "debugger/breaks_pane.h"
#include "debugger/inputs_pane.h"
#include "debugger/memory_pane.h"
#include "docks/dock_area.h"
#include "editor/editor_pane.h"
#include "editor/pages_pane.h"
#include "playfield/playfield.h"
#include "puzzles/puzzle_pane.h"
#include "window/wiring.h"

#include <QComboBox>
#include <QLineEdit>

namespace sf {
using Dock = DockArea::Dock;

namespace {
/// In the editor letters are tools, so a field keeps the keyboard only while it is being filled in.
template <typename Pane>
Pane* givingKeysBack(Pane* pane, Playfield* playfield)
{
    for (const QLineEdit* field : pane->template findChildren<QLineEdit*>())
        QObject::connect(field, &QLineEdit::returnPressed, playfield,
                         [playfield] { playfield->setFocus(); });
    for (QComboBox* box : pane->template findChildren<QComboBox*>())
        box->setFocusPolicy(Qt::TabFocus);
    return pane;
}
} // namespace

void wireDocks(Parts& parts, DockArea* docks, Playfield* playfield)
{
    docks->add(Dock::Editor, DockArea::tr("Editor"), {Mode::Edit}, [&parts, playfield] {
        return givingKeysBack(new EditorPane(parts.session, parts.preferences, parts.commands),
                              playfield);
    });
    QObject::connect(&parts.editor, &BoardEditor::toolChanged, playfield,
                     [playfield] { playfield->setFocus(); });
    docks->add(Dock::Memory, DockArea::tr("Memory"), {Mode::Debug}, [&parts, playfield] {
        auto* pane = new MemoryPane(parts.session, parts.preferences, parts.board);
        QObject::connect(playfield, &Playfield::pointed, pane, &MemoryPane::point);
        QObject::connect(playfield, &Playfield::pressed, pane, &MemoryPane::choose);
        return pane;
    });
    docks->add(Dock::Inputs, DockArea::tr("Inputs"), {Mode::Debug}, [&parts, playfield] {
        auto* pane = new InputsPane(parts.session, parts.preferences, parts.commands, parts.board);
        const PiecePutter* putter = &pane->putter();
        QObject::connect(playfield, &Playfield::pressed, putter, &PiecePutter::grab);
        QObject::connect(playfield, &Playfield::dragged, putter, &PiecePutter::dragTo);
        QObject::connect(playfield, &Playfield::wheeled, putter, &PiecePutter::turn);
        QObject::connect(playfield, &Playfield::released, putter, &PiecePutter::release);
        return pane;
    });
    docks->add(Dock::Branches, DockArea::tr("Branches"), {Mode::Debug}, [&parts] {
        return new BranchesPane(parts.session, parts.preferences, parts.commands, parts.board);
    });
    docks->add(Dock::Breaks, DockArea::tr("Conditions"), {Mode::Debug}, [&parts] {
        return new BreaksPane(parts.session, parts.preferences, parts.commands);
    });
    docks->add(Dock::Coach, DockArea::tr("Coach"), {Mode::Debug, Mode::Edit}, [&parts] {
        return new CoachPane(parts.session, parts.preferences, parts.commands, parts.coach,
                             parts.hints, parts.review);
    });
    docks->add(Dock::Clears, DockArea::tr("Clears"), {Mode::Debug, Mode::Edit}, [&parts] {
        auto* pane = new ClearsPane(parts.session, parts.preferences, parts.coach, parts.board);
        QObject::connect(pane, &ClearsPane::drillWanted, &parts.trainer,
                         [&parts](const PuzzleSet& set) { parts.trainer.start(set); });
        return pane;
    });
    docks->add(Dock::Pages, DockArea::tr("Pages"), {Mode::Edit}, [&parts, playfield] {
        return givingKeysBack(
            new PagesPane(parts.session, parts.preferences, parts.commands, parts.pages),
            playfield);
    });
    docks->add(Dock::Puzzle, DockArea::tr("Puzzle"), {Mode::Edit}, [&parts] {
        return new PuzzlePane(parts.session, parts.coach, parts.commands, parts.board);
    });
    docks->restore(*parts.preferences);
    parts.commands.on(Action::AddPage, docks, [docks] { docks->reveal(Dock::Pages); });
    parts.commands.on(Action::GoTo, docks, [docks] {
        static_cast<InputsPane*>(docks->reveal(Dock::Inputs))->focusPlace();
    });
    parts.commands.on(Action::PerfectClears, docks, [docks] { docks->reveal(Dock::Clears); });

    const auto breaks = [docks] { return static_cast<BreaksPane*>(docks->body(Dock::Breaks)); };
    parts.commands.on(Action::Find, docks, [docks, breaks] {
        docks->reveal(Dock::Breaks);
        breaks()->focusCondition();
    });
    parts.commands.on(Action::FindNext, docks, [breaks] { breaks()->jump(1); });
    parts.commands.on(Action::FindPrevious, docks, [breaks] { breaks()->jump(-1); });
}
} // namespace sf
