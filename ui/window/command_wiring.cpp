#include "debugger/menu_frames_dialog.h"
#include "dialogs/bookmark_dialog.h"
#include "dialogs/keys_dialog.h"
#include "dialogs/new_game_dialog.h"
#include "editor/editor_pane.h"
#include "editor/gif_export.h"
#include "formats/console/facts.h"
#include "formats/position/digit_board.h"
#include "formats/recording/setup_json.h"
#include "handling/handling_dialog.h"
#include "history/input_edits.h"
#include "lessons/review_screen.h"
#include "review/report_html.h"
#include "window/wiring.h"

#include <QClipboard>
#include <QGuiApplication>

namespace sf {
namespace {
/// In the order of `Mode`.
constexpr std::array modeActions{Action::PlayMode, Action::ReviewMode, Action::EditMode,
                                 Action::DebugMode};

/// Lives as long as the parts do, so its handlers may refer to it.
class CommandWiring : public QObject {
public:
    CommandWiring(Parts& parts, QWidget* window)
        : QObject(&parts.commands), m_parts(parts), m_session(parts.session),
          m_engine(parts.session.engine()), m_window(window)
    {
        wirePlay();
        wireHistory();
        wireCoach();
        wireEditor();
        wireFiles();
        wireProgram();
        connect(&m_session, &Session::changed, this, &CommandWiring::updateStates);
        connect(&m_engine, &GameEngine::tick, this, [this] {
            if (std::exchange(m_ended, m_engine.state().ended()) != m_engine.state().ended())
                updateStates();
        });
        connect(&parts.trainer, &Trainer::changed, this, [this] {
            if (std::exchange(m_isTraining, m_parts.trainer.isOn()) != m_parts.trainer.isOn())
                updateStates();
        });
        connect(&parts.review, &GameReview::pageChanged, this, &CommandWiring::updateStates);
        connect(&parts.review, &GameReview::changed, this, &CommandWiring::updateStates);
        connect(&parts.hints, &Hints::changed, this, &CommandWiring::updateStates);
        connect(&parts.editor, &BoardEditor::toolChanged, this, &CommandWiring::updateStates);
        connect(&parts.preferences, &Preferences::changed, this, &CommandWiring::updateStates);
        updateStates();
    }

private:
    void on(Action action, const std::function<void()>& handler)
    {
        m_parts.commands.on(action, this, [this, action, handler] {
            handler();
            // A click ticks an action by itself, whatever came of it.
            if (m_parts.commands[action]->isCheckable())
                updateStates();
        });
    }

    void wirePlay()
    {
        on(Action::Start, [this] {
            if (const auto* review = m_window->findChild<ReviewScreen*>();
                review != nullptr && review->isVisible())
                review->proceed();
            else if (!m_parts.trainer.proceed())
                m_session.transport().start();
        });
        on(Action::Pause, [this] { m_session.transport().pause(); });
        on(Action::PlayFromHere, [this] { m_session.transport().takeOver(); });
        on(Action::PlayTheCoach, [this] { m_session.transport().takeOver(Opposition::Coach); });
        on(Action::Restart,
           [this] { m_parts.trainer.isOn() ? m_parts.trainer.tryAgain() : m_session.playAgain(); });
        on(Action::RetryPosition, [this] {
            m_parts.trainer.isOn() ? m_parts.trainer.tryAgain() : m_session.retryPosition();
        });
        on(Action::TakeBack, [this] { m_session.transport().takeBack(); });
        on(Action::NewGame, [this] { chooseNewGame(); });
    }

    void wireHistory()
    {
        on(Action::Replay, [this] { m_session.transport().toggleReplay(1); });
        on(Action::ReplayBackwards, [this] { m_session.transport().toggleReplay(-1); });
        on(Action::Slower, [this] { m_session.transport().changeSpeed(-1); });
        on(Action::Faster, [this] { m_session.transport().changeSpeed(1); });
        on(Action::PreviousFrame,
           [this] { m_session.transport().seek(m_engine.state().frame - 1); });
        on(Action::NextFrame, [this] { m_session.transport().seek(m_engine.state().frame + 1); });
        on(Action::PreviousPiece, [this] { m_session.transport().seekPiece(-1); });
        on(Action::NextPiece, [this] { m_session.transport().seekPiece(1); });
        on(Action::FirstFrame, [this] { m_session.transport().seek(m_engine.timeline().first()); });
        on(Action::LastFrame, [this] { m_session.transport().seek(m_engine.timeline().last()); });
        on(Action::AdvanceFrame, [this] { m_session.advanceFrame(); });
        on(Action::InsertFrame,
           [this] { changeFrame(insertFrame, tr("Inserted a frame before frame %1")); });
        on(Action::DeleteFrame, [this] { changeFrame(deleteFrame, tr("Deleted frame %1")); });
        on(Action::Bookmark, [this] { editBookmark(m_session, m_window); });
        on(Action::EditMenus, [this] { editMenuFrames(m_session, m_window); });
        on(Action::Undo, [this] { m_session.undo(); });
        on(Action::Redo, [this] { m_session.redo(); });
    }

    void wireCoach()
    {
        on(Action::Hint, [this] { m_parts.hints.setOn(!m_parts.hints.isOn()); });
        on(Action::WatchCoach, [this] { m_parts.autoplay.toggle(); });
        on(Action::ReviewGame, [this] { m_parts.review.showReport(); });
        on(Action::SaveReport, [this] {
            m_session.files().saveAs({tr("Save the report"), tr("Web pages (*.html)"), "html"},
                                     m_session.files().nameOfGame(), [this] {
                                         if (m_parts.review.page() == GameReview::Page::Match)
                                             return writeMatchPage(m_parts.review.match().report());
                                         return writeReportPage(m_session.game(),
                                                                *m_parts.review.review(),
                                                                m_parts.review.usual());
                                     });
        });
        on(Action::CopyStackRabbit, [this] {
            m_session.revealStack();
            QGuiApplication::clipboard()->setText(writeDigitBoard(m_session.shownScene().position));
            m_session.notices().confirm(tr("Copied the position for StackRabbit"));
        });
        on(Action::NextMistake, [this] { m_parts.review.visitMistake(1); });
        on(Action::PreviousMistake, [this] { m_parts.review.visitMistake(-1); });
    }

    void wireEditor()
    {
        BoardEditor* editor = &m_parts.editor;
        for (const auto& [action, step] : {std::pair(Action::CursorLeft, Point{-1, 0}),
                                           {Action::CursorRight, {1, 0}},
                                           {Action::CursorUp, {0, -1}},
                                           {Action::CursorDown, {0, 1}}})
            on(action, [editor, step = step] { editor->moveCursor(editor->cursor() + step); });
        for (std::size_t index = 0; index < BoardEditor::brushes.size(); ++index)
            on(EditorPane::actionOfBrush(index),
               [editor, index] { editor->setBrush(BoardEditor::brushes[index]); });
        on(Action::Paint, [editor] { editor->beginStroke(editor->cursor(), false); });
        on(Action::Erase, [editor] { editor->beginStroke(editor->cursor(), true); });
        on(Action::Stamp, [editor] { editor->setStamping(!editor->isStamping()); });
        on(Action::TurnStamp, [editor] { editor->rotateStamp(1); });
        on(Action::FillRow, [editor] { editor->fillRow(); });
        on(Action::InsertRow, [editor] { editor->insertRow(); });
        on(Action::DeleteRow, [editor] { editor->deleteRow(); });
        on(Action::ShiftRowLeft, [editor] { editor->shiftRow(-1); });
        on(Action::ShiftRowRight, [editor] { editor->shiftRow(1); });
        on(Action::Mirror, [editor] { editor->mirror(); });
        on(Action::ClearBoard, [editor] { editor->clear(); });
        on(Action::PreviousPage, [this] { m_session.turnPage(-1); });
        on(Action::NextPage, [this] { m_session.turnPage(1); });
        on(Action::PlacePiece, [editor] { editor->setPlacing(!editor->isPlacing()); });
        on(Action::AddPage, [this] { m_parts.pages.lockIntoNewPage(); });
        on(Action::DuplicatePage, [this] { m_parts.pages.duplicate(); });
        on(Action::DeletePage, [this] { m_parts.pages.remove(); });
        on(Action::MovePageBack, [this] { m_parts.pages.move(-1); });
        on(Action::MovePageOn, [this] { m_parts.pages.move(1); });
        on(Action::EditFrame, [this] { m_session.editFrame(); });
        on(Action::EditEmpty, [this] { m_session.editEmptyBoard(); });
    }

    void wireFiles()
    {
        on(Action::Open, [this] { openChosenFile(m_parts); });
        on(Action::OpenAnotherGame, [this] { m_session.openAnotherGame(); });
        on(Action::SwitchRegion, [this] { m_session.switchRegion(); });
        on(Action::SwitchSides, [this] { m_session.switchSides(); });
        on(Action::SavePages, [this] { m_session.savePages(); });
        on(Action::ImportFolder, [this] {
            if (const QString folder = m_parts.prompts.chooseFolderToImport(); !folder.isEmpty())
                m_session.open(folder);
        });
        on(Action::Paste, [this] {
            const QClipboard* clipboard = QGuiApplication::clipboard();
            // A spreadsheet puts a picture beside its text, and a browser an address beside its
            // picture.
            const QString text = clipboard->text();
            if (const QImage image = clipboard->image();
                !image.isNull() && !text.trimmed().contains(u'\n'))
                m_session.openScene([&] { return m_parts.prompts.readPicture(image); });
            else
                m_session.paste(text);
        });
        on(Action::ExportGif, [this] { exportGif(m_session, m_parts.preferences, m_window); });
        on(Action::CopyFumenLink, [this] { m_parts.sharing.copyAllAsLink(); });
        on(Action::Library, [this] { showLibrary(m_parts, m_window); });
        on(Action::Save, [this] { m_session.save(); });
        on(Action::SaveAs, [this] { m_session.saveAs(); });
        on(Action::SavePosition, [this] { m_session.savePosition(); });
        on(Action::ExportMovie, [this] { m_session.files().exportMovie(); });
        on(Action::SaveImage, [this] { m_parts.sharing.saveImage(); });
        on(Action::CopyPosition, [this] { m_parts.sharing.copyPosition(); });
        on(Action::CopyFumen, [this] { m_parts.sharing.copyFumen(); });
        on(Action::CopyGameFumen, [this] { m_parts.sharing.copyAllAsFumen(); });
        on(Action::CopyImage, [this] { m_parts.sharing.copyImage(); });
    }

    void wireProgram()
    {
        for (std::size_t index = 0; index < modeActions.size(); ++index)
            on(modeActions[index], [this, index] { m_session.setMode(static_cast<Mode>(index)); });
        on(Action::Keys, [this] { editKeys(); });
        on(Action::Handling, [this] { editHandling(); });
        on(Action::Help, [this] {
            if (showKeys(m_parts.preferences->bindings, m_window))
                editKeys();
        });
        on(Action::FullScreen,
           [this] { m_window->setWindowState(m_window->windowState() ^ Qt::WindowFullScreen); });
        on(Action::Mute, [this] {
            m_parts.preferences.set(Option::Mute, !m_parts.preferences.has(Option::Mute));
        });
        on(Action::Quit, [this] { m_window->close(); });
    }

    /// Every command's state follows from the parts, and is never a fact of its own.
    void updateStates() const
    {
        for (const ActionInfo& info : allActions())
            m_parts.commands[info.action]->setEnabled(isEnabled(info));
        const auto tick = [this](Action action, bool on) {
            m_parts.commands[action]->setCheckable(true);
            m_parts.commands[action]->setChecked(on);
        };
        for (std::size_t index = 0; index < modeActions.size(); ++index)
            tick(modeActions[index], m_session.mode() == static_cast<Mode>(index));
        for (std::size_t index = 0; index < BoardEditor::brushes.size(); ++index)
            tick(EditorPane::actionOfBrush(index),
                 m_parts.editor.brush() == BoardEditor::brushes[index]);
        tick(Action::Stamp, m_parts.editor.isStamping());
        tick(Action::PlacePiece, m_parts.editor.isPlacing());
        tick(Action::Hint, m_parts.hints.isOn());
        tick(Action::Mute, m_parts.preferences.has(Option::Mute));
    }

    bool isEnabled(const ActionInfo& info) const
    {
        const bool editing = m_session.mode() == Mode::Edit;
        switch (info.action) {
        case Action::Undo:
            return m_session.canUndo();
        case Action::Redo:
            return m_session.canRedo();
        case Action::PlayFromHere:
            return editing || !m_engine.state().ended();
        case Action::PlayTheCoach:
            return !editing && !m_engine.state().ended() && m_engine.timeline().past() &&
                   m_engine.timeline().past()->opponent();
        case Action::WhoseGame:
            return !editing && isAsObserved(m_session.game());
        case Action::ShowAnswer:
        case Action::NextPuzzle:
        case Action::DismissPuzzle:
        case Action::LeavePuzzle:
            return m_parts.trainer.isOn();
        case Action::SaveReport:
            return m_parts.review.review() && !m_parts.review.otherBranch();
        case Action::CopyMistake:
            return m_parts.review.page() == GameReview::Page::Lesson;
        case Action::CopyStackRabbit:
            return traitsOf(m_session.shownSetup()).hasRegion;
        case Action::OpenAnotherGame:
            return m_session.hasOtherGames();
        case Action::ShowVideo:
            return !editing && m_engine.timeline().past() &&
                   m_engine.timeline().past()->venue().videoStart;
        case Action::SwitchRegion:
        case Action::AboutConsole:
            return !editing && isConsoleGame(m_session.game());
        case Action::SwitchSides:
            return !editing && m_engine.timeline().opponent() != nullptr &&
                   !m_engine.timeline().hasEdits();
        case Action::EditMenus:
            return !editing && !m_session.game().menuButtons().empty();
        case Action::ExportMovie:
            return !editing;
        default:
            // What is out of sight must not change unseen.
            return overlap(info.scope, editing ? Scope::Editor : Scope::Game);
        }
    }

    void changeFrame(void (*change)(Game&, Frame), const QString& done)
    {
        const Frame frame = m_engine.state().frame;
        if (m_session.mode() == Mode::Review)
            m_session.setMode(Mode::Debug);
        if (m_session.mode() != Mode::Debug)
            m_session.notices().confirm(tr("Frames are inserted and deleted in Debug mode"));
        else if (m_session.edit([&](Game& game) { change(game, frame); }))
            m_session.notices().confirm(done.arg(frame));
    }

    void chooseNewGame()
    {
        NewGameDialog dialog(m_parts.preferences->newGame, m_parts.preferences->seed, m_window);
        if (dialog.exec() != QDialog::Accepted)
            return;
        m_parts.preferences.change([&](Settings& settings) {
            settings.newGame = dialog.setup();
            settings.seed = dialog.seed();
        });
        startChosenGame(m_parts, dialog.setup(), dialog.seed());
    }

    void editHandling()
    {
        const auto& past = m_engine.timeline().past();
        HandlingDialog dialog(
            m_parts.preferences,
            past && past->lastState().modern.keysSeen ? std::optional(past->setup()) : std::nullopt,
            m_window);
        if (dialog.exec() != QDialog::Accepted)
            return;
        m_parts.preferences.change(
            [&](Settings& settings) { settings.newGame = dialog.appliedTo(settings.newGame); });
        m_session.notices().confirm(tr("The next game will have this handling"));
    }

    void editKeys()
    {
        KeysDialog dialog(m_parts.preferences->bindings, m_window);
        if (dialog.exec() == QDialog::Accepted)
            m_parts.preferences.change(
                [&](Settings& settings) { settings.bindings = dialog.bindings(); });
    }

    Parts& m_parts;
    Session& m_session;
    const GameEngine& m_engine;
    QWidget* m_window;
    bool m_ended = false;
    bool m_isTraining = false;
};
} // namespace

void startChosenGame(Parts& parts, const Setup& setup, const QString& seed)
{
    const bool knowsKeys = parts.preferences->playedRules.contains(wordFor(setup.rules));
    parts.session.startGame(setup, seed,
                            knowsKeys ? Session::Start::AfterCountdown : Session::Start::WhenAsked);
}

void openChosenFile(Parts& parts)
{
    if (const QString path = parts.prompts.chooseFileToOpen(); !path.isEmpty())
        parts.session.open(path);
}

void wireCommands(Parts& parts, QWidget* window)
{
    new CommandWiring(parts, window);
}
} // namespace sf
