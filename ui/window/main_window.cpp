#include "window/main_window.h"

#include "coach/coach_pane.h"
#include "debugger/branches_pane.h"
#include "debugger/breaks_pane.h"
#include "debugger/debugger_commands.h"
#include "debugger/inputs_pane.h"
#include "debugger/memory_pane.h"
#include "dialogs/keys_dialog.h"
#include "editor/board_editor.h"
#include "editor/editor_pane.h"
#include "editor/position_commands.h"
#include "history/history_bar.h"
#include "input/input_router.h"
#include "library/library_window.h"
#include "panels/stage.h"
#include "session/new_games.h"
#include "storage/files.h"
#include "theme/texts.h"
#include "window/devices.h"
#include "window/dock_area.h"
#include "window/menus.h"
#include "window/notice_bar.h"
#include "window/top_bar.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QTreeWidget>

namespace sf {
using Dock = DockArea::Dock;

MainWindow::MainWindow()
    : m_document(m_engine), m_preferences(configFolder() + "/settings.json"),
      m_context{m_engine, m_document, m_preferences, m_commands}, m_library(Library::defaultPath()),
      m_autosaver(new Autosaver(m_context, m_library, this)),
      m_files(new FileController(m_context, *m_autosaver, this)),
      m_positions(new PositionCommands(m_context, *m_files, this)),
      m_input(new InputRouter(m_context, this))
{
    followPreferences();
    connect(&m_preferences, &Preferences::changed, this, &MainWindow::followPreferences);
    connect(&m_document, &Document::changed, this, &MainWindow::updateTitle);
    m_document.replace(seededGame(m_preferences->newGame, m_preferences->seed), 0);
    buildLayout();
    addDocks();
    connectNotices();
    connectCommands();
    new Devices(m_context, *m_input, m_input);
    setAcceptDrops(true);
    setWindowIcon(QIcon(":/icons/stackframe.png"));
    if (const QSize room = screen()->availableSize(); !restoreGeometry(m_preferences->geometry))
        resize(QSize(1280, room.height() >= 900 ? 800 : 720).boundedTo(room));
    m_input->setHome(m_stage->playfield());
    m_stage->playfield()->setFocus();
    m_autosaver->lookForInterruptedGame();
}

MainWindow::~MainWindow()
{
    // The parts refer to this window's members, so they must go before those do.
    delete m_input;
    centralWidget()->hide();
    delete takeCentralWidget();
    delete m_files;
    delete m_autosaver;
}

void MainWindow::buildLayout()
{
    auto* play = new PlayController(
        m_context, [this] { return m_positions->commitDraft(); }, this);
    connect(play, &PlayController::anotherGameWanted, m_files, &FileController::startAnother);
    auto* top = new TopBar(m_context);
    buildMenus(top->menus(), m_context, *m_files);
    m_stage = new Stage(m_context);
    m_docks = new DockArea(m_context, m_stage);
    m_notices = new NoticeBar(m_stage);

    auto* body = new QVBoxLayout;
    body->setContentsMargins(14, 14, 14, 14);
    body->setSpacing(14);
    body->addWidget(m_docks, 1);
    body->addWidget(new HistoryBar(m_context, *play));
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(top);
    layout->addLayout(body, 1);
}

void MainWindow::addDocks()
{
    Playfield* playfield = m_stage->playfield();
    new BoardEditor(m_context, playfield);
    m_docks->add(Dock::Editor, tr("Editor"), {Mode::Edit},
                 [this] { return new EditorPane(m_context); });
    m_docks->add(Dock::Memory, tr("Memory"), {Mode::Review},
                 [this, playfield] { return new MemoryPane(m_context, playfield); });
    m_docks->add(Dock::Inputs, tr("Inputs"), {Mode::Review},
                 [this] { return new InputsPane(m_context); });
    m_docks->add(Dock::Branches, tr("Branches"), {Mode::Review},
                 [this, playfield] { return new BranchesPane(m_context, playfield); });
    m_docks->add(Dock::Breaks, tr("Breaks"), {Mode::Review},
                 [this] { return new BreaksPane(m_context); });
    addCoach();
    m_docks->restore(*m_preferences);

    m_commands.on(Action::Find, this, [this] {
        static_cast<BreaksPane*>(m_docks->reveal(Dock::Breaks))->focusCondition();
    });
    m_commands.on(Action::FindNext, this,
                  [this] { static_cast<BreaksPane*>(m_docks->body(Dock::Breaks))->jump(1); });
    m_commands.on(Action::FindPrevious, this,
                  [this] { static_cast<BreaksPane*>(m_docks->body(Dock::Breaks))->jump(-1); });
    connect(&m_document, &Document::modeChanged, playfield, qOverload<>(&QWidget::setFocus));
}

void MainWindow::addCoach()
{
    auto* hints = new Hints(m_context, m_coach, m_stage->playfield(),
                            [this] { return m_positions->commitDraft(); });
    auto* review =
        new GameReview(m_context, m_coach, m_stage->playfield(), findChild<HistorySlider*>());
    m_docks->add(Dock::Coach, tr("Coach"), {Mode::Review, Mode::Edit},
                 [this, hints, review] { return new CoachPane(m_context, *hints, *review); });
    for (const Action action : {Action::ReviewGame, Action::NextMistake, Action::PreviousMistake})
        m_commands.on(action, this, [this] { m_docks->reveal(Dock::Coach); });
}

void MainWindow::connectNotices()
{
    connect(&m_document, &Document::reported, m_notices,
            [this](const QString& text) { m_notices->post({text}); });
    connect(&m_document, &Document::confirmed, m_notices,
            [this](const QString& text) { m_notices->post({.text = text, .brief = true}); });
    connect(&m_preferences, &Preferences::saveFailed, &m_document, &Document::report);
    connect(m_autosaver, &Autosaver::personalBestFound, m_stage->message(),
            &MessageCard::setPersonalBest);
    connect(m_autosaver, &Autosaver::interruptedGameFound, m_notices,
            [this](const LibraryEntry& entry) {
                m_notices->post({tr("Your last game was interrupted: %1, %2 points.")
                                     .arg(entry.summary.mode, formatCount(entry.summary.score)),
                                 tr("Bring it back"), [this, id = entry.id] {
                                     if (m_files->mayLeaveGame())
                                         m_autosaver->open(id, Mode::Play);
                                 }});
            });
    if (!m_preferences.loadProblem().isEmpty())
        m_document.report(m_preferences.loadProblem());
}

void MainWindow::connectCommands()
{
    connectDebuggerCommands(m_context, this);
    m_commands.on(Action::Keys, this, [this] { editKeys(); });
    m_commands.on(Action::Help, this, [this] { showKeys(); });
    m_commands.on(Action::Library, this, [this] { showLibrary(); });
    m_commands.on(Action::FullScreen, this,
                  [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    m_commands.on(Action::Mute, this, [this](bool on) { m_preferences.set(Option::Mute, on); });
    m_commands.on(Action::Quit, this, [this] { close(); });
    // In the editor the game is out of sight, and its commands would act unseen.
    connect(&m_document, &Document::modeChanged, this, [this] {
        for (const ActionInfo& info : allActions())
            if (info.scope == Scope::Game && info.action != Action::PlayFromHere)
                m_commands[info.action]->setEnabled(m_document.mode() != Mode::Edit);
    });
}

void MainWindow::followPreferences()
{
    applyToApplication(m_preferences.theme());
    m_commands.showKeys(m_preferences->bindings);
    m_commands[Action::Mute]->setCheckable(true);
    m_commands[Action::Mute]->setChecked(m_preferences.has(Option::Mute));
}

void MainWindow::updateTitle()
{
    const QString name = QFileInfo(m_document.path()).fileName();
    setWindowTitle((name.isEmpty() ? modeOf(m_engine.game().setup())
                                   : (m_document.isModified() ? "• " : "") + name) +
                   " — Stackframe");
}

void MainWindow::editKeys()
{
    KeysDialog dialog(m_preferences->bindings, this);
    if (dialog.exec() == QDialog::Accepted)
        m_preferences.change([&](Settings& settings) { settings.bindings = dialog.bindings(); });
}

void MainWindow::showKeys()
{
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Current keys"));
    dialog.resize(580, 600);
    auto* tree = new QTreeWidget;
    listBindings(tree, m_preferences->bindings);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(tr("Change…"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(tree);
    layout->addWidget(buttons);
    if (dialog.exec() == QDialog::Accepted)
        editKeys();
}

void MainWindow::showLibrary()
{
    m_engine.stop();
    LibraryWindow window(m_library, m_preferences, this);
    connect(&window, &LibraryWindow::openWanted, this, [&](qint64 id) {
        window.accept();
        if (m_files->mayLeaveGame())
            m_autosaver->open(id, Mode::Review);
    });
    window.reload();
    window.exec();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files->mayLeaveDraft() && m_files->mayLeaveGame());
    if (event->isAccepted())
        m_preferences.change([this](Settings& settings) {
            settings.geometry = saveGeometry();
            m_docks->remember(settings);
        });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    const QUrl url = event->mimeData()->urls().value(0);
    if (url.isLocalFile())
        m_files->open(url.toLocalFile());
    else
        m_files->paste(event->mimeData()->text());
}
} // namespace sf
