#include "dialogs/bookmark_dialog.h"

#include "formats/text.h"
#include "theme/text_box.h"
#include "theme/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace sf {
void editBookmark(Session& session, QWidget* window)
{
    session.transport().stop();
    const GameState& state = session.engine().state();
    const std::vector<Bookmark>& all = session.game().current().bookmarks;
    const auto found = std::ranges::find(all, state.frame, &Bookmark::frame);
    const Bookmark before =
        found != all.end() ? *found
                           : Bookmark{state.frame,
                                      QObject::tr("Piece %1").arg(state.tally.pieces).toStdString(),
                                      {}};

    QDialog dialog(window);
    dialog.setWindowTitle(QObject::tr("Bookmark"));
    auto* name = described(new QLineEdit(toQt(before.name)), QObject::tr("Name"));
    auto* note = described(new TextBox(toQt(before.note)), QObject::tr("Note"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    name->setMaxLength(maxNameLength);
    name->selectAll();
    note->setTabChangesFocus(true);
    auto* form = new QFormLayout(&dialog);
    form->addRow(QObject::tr("Name"), name);
    form->addRow(QObject::tr("Note"), note);
    form->addRow(buttons);

    bool edited = false;
    const auto apply = [&, gesture = session.newGesture()] {
        edited = session.edit(
            [&](Game& game) {
                game.setBookmark({before.frame, name->text().toStdString(),
                                  note->toPlainText().left(maxNoteLength).toStdString()});
            },
            gesture);
    };
    QObject::connect(name, &QLineEdit::textChanged, &dialog, apply);
    QObject::connect(note, &QPlainTextEdit::textChanged, &dialog, apply);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(&dialog, &QDialog::accepted, &dialog, apply);
    // On this signal and not after `exec`, which also returns when the program is told to end.
    QObject::connect(&dialog, &QDialog::rejected, &dialog, [&] {
        if (edited)
            session.undo();
    });
    if (dialog.exec() == QDialog::Accepted && note->toPlainText().size() > maxNoteLength)
        session.notices().report(
            QObject::tr("The note was cut to %1 characters.").arg(maxNoteLength));
}
} // namespace sf
