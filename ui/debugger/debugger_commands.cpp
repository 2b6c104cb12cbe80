#include "debugger/debugger_commands.h"

#include "formats/text.h"
#include "history/input_edits.h"
#include "theme/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace sf {
namespace {
void editBookmark(const Context& context, QWidget* window)
{
    context.engine.stop();
    const GameState& state = context.engine.state();
    const std::vector<Bookmark>& all = context.engine.game().current().bookmarks;
    const auto found = std::ranges::find(all, state.frame, &Bookmark::frame);
    Bookmark bookmark =
        found != all.end() ? *found
                           : Bookmark{state.frame,
                                      QObject::tr("Piece %1").arg(state.tally.pieces).toStdString(),
                                      {}};

    QDialog dialog(window);
    dialog.setWindowTitle(QObject::tr("Bookmark"));
    auto* name = described(new QLineEdit(toQt(bookmark.name)), QObject::tr("Name"));
    auto* note = described(new QPlainTextEdit(toQt(bookmark.note)), QObject::tr("Note"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    name->setMaxLength(maxNameLength);
    name->selectAll();
    note->setTabChangesFocus(true);
    auto* form = new QFormLayout(&dialog);
    form->addRow(QObject::tr("Name"), name);
    form->addRow(QObject::tr("Note"), note);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return;
    bookmark.name = name->text().toStdString();
    bookmark.note = note->toPlainText().left(maxNoteLength).toStdString();
    context.document.edit(QObject::tr("Bookmark"), [&](Game& game) { game.setBookmark(bookmark); });
    if (note->toPlainText().size() > maxNoteLength)
        context.document.report(
            QObject::tr("The note was cut to %1 characters.").arg(maxNoteLength));
}
} // namespace

void connectDebuggerCommands(const Context& context, QWidget* window)
{
    const Commands& commands = context.commands;
    const auto changeFrame = [&](Action action, void (*change)(Game&, Frame)) {
        commands.on(action, window, [context, action, change] {
            // Out of sight of the piano roll, a stray key must not change the game.
            if (context.document.mode() == Mode::Review)
                context.document.edit(infoOf(action).title(), [&](Game& game) {
                    change(game, context.engine.state().frame);
                });
            else
                context.document.confirm(
                    QObject::tr("Frames are inserted and deleted in Review mode"));
        });
    };
    changeFrame(Action::InsertFrame, insertFrame);
    changeFrame(Action::DeleteFrame, deleteFrame);
    commands.on(Action::AdvanceFrame, window, [context] { context.engine.advanceFrame(); });
    commands.on(Action::Bookmark, window, [context, window] { editBookmark(context, window); });

    commands.on(Action::Undo, window, [context] { context.document.undo(); });
    commands.on(Action::Redo, window, [context] { context.document.redo(); });
}
} // namespace sf
