#include "editor/position_commands.h"

#include "formats/fumen.h"
#include "formats/fumen_games.h"
#include "formats/text.h"
#include "playfield/board_painter.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QRandomGenerator>

namespace sf {
PositionCommands::PositionCommands(const Context& context, FileController& files, QObject* parent)
    : QObject(parent), m_context(context), m_files(files)
{
    const Commands& commands = context.commands;
    Document* document = &context.document;
    commands.on(Action::EditFrame, this, [document] {
        document->editDraft(tr("Edit this frame"),
                            [&](Draft& draft) { draft = document->draftOfFrame(); });
    });
    commands.on(Action::EditEmpty, this, [document] {
        const Setup setup = document->shownSetup();
        document->openInEditor({setup, fitted({.level = setup.level}, setup)});
    });
    commands.on(Action::RetryPosition, this, [this] { retry(); });
    commands.on(Action::Paste, this,
                [this] { m_files.paste(QGuiApplication::clipboard()->text()); });
    connectSharing();
}

void PositionCommands::connectSharing()
{
    const Commands& commands = m_context.commands;
    Document* document = &m_context.document;
    commands.on(Action::CopyPosition, this, [this, document] {
        copyText([&] { return writePosition(document->shownScene()); }, tr("Copied the position"));
    });
    commands.on(Action::CopyFumen, this, [this, document] {
        copyText([&] { return writeFumen(fumenOf(document->shownScene())); },
                 tr("Copied the position as a fumen"));
    });
    commands.on(Action::CopyGameFumen, this, [this] {
        copyText([this] { return writeFumen(fumenOf(m_context.engine.timeline())); },
                 tr("Copied the game as a fumen"));
    });
    commands.on(Action::CopyImage, this, [this, document] {
        QGuiApplication::clipboard()->setImage(boardImage());
        document->confirm(tr("Copied the board as a picture"));
    });
    commands.on(Action::SaveImage, this, [this] {
        m_files.saveAs(tr("Save the board"), tr("PNG pictures (*.png)"), "png", [this] {
            QBuffer buffer;
            boardImage().save(&buffer, "PNG");
            return buffer.data();
        });
    });
    commands.on(Action::SavePosition, this, [this, document] {
        const QString path = m_files.saveAs(tr("Save the position"), tr("Positions (*.txt)"), "txt",
                                            [&] { return writePosition(document->shownScene()); });
        if (!path.isEmpty() && document->mode() == Mode::Edit)
            document->markDraftSaved();
    });
}

bool PositionCommands::commitDraft()
{
    Document& document = m_context.document;
    const Draft draft = document.draft();
    const Game& game = m_context.engine.game();
    try {
        const Branch* origin =
            draft.origin && draft.setup == game.setup() ? game.find(draft.origin->first) : nullptr;
        if (origin != nullptr && draft.origin && draft.origin->second <= origin->timeline.last()) {
            requirePlayable(draft.position, draft.setup);
            const Edit edit{draft.origin->second, Edit::Kind::Position, draft.position};
            if (!document.edit(tr("Edit the position"), [&, id = origin->id](Game& edited) {
                    edited.switchTo(id);
                    edited.branchWith(edit);
                }))
                return false;
            m_context.engine.seek(edit.frame);
        } else {
            Setup setup = draft.setup;
            if (setup.classic.dealer != Dealer::Sequence)
                setup.seed = QRandomGenerator::global()->generate();
            setup.modern = m_context.preferences->newGame.modern; // The player's own handling.
            setup.modern.goal = draft.setup.modern.goal;
            Game fresh = Game::fromPosition(setup, draft.position);
            if (!m_files.mayLeaveGame())
                return false;
            document.replace(std::move(fresh), 0);
        }
    } catch (const Error& error) {
        document.report(tr("This position cannot be played: %1.").arg(messageOf(error)));
        return false;
    }
    document.markDraftSaved();
    document.setMode(Mode::Play);
    return true;
}

void PositionCommands::retry()
{
    const Edit* edit = m_context.engine.timeline().positionEditFor(m_context.engine.state().frame);
    if (edit == nullptr) {
        m_context.document.confirm(tr("This game was not played from a position in the editor"));
        return;
    }
    m_context.engine.seek(edit->frame);
    m_context.engine.playAfterCountdown();
}

void PositionCommands::copyText(const std::function<QByteArray()>& text, const QString& done)
{
    try {
        QGuiApplication::clipboard()->setText(QString::fromUtf8(text()));
        m_context.document.confirm(done);
    } catch (const Error& error) {
        m_context.document.report(messageOf(error));
    }
}

QImage PositionCommands::boardImage() const
{
    const Document& document = m_context.document;
    BoardPainter painter;
    painter.setStyle({m_context.theme(), 32, m_context.preferences.has(Option::Grid),
                      m_context.preferences.has(Option::Ghost)});
    return painter.render(document.mode() == Mode::Edit
                              ? pictureOf(document.draft().position.board,
                                          traitsOf(document.draft().setup).hiddenRows)
                              : m_context.engine.picture());
}
} // namespace sf
