#include "window/main_window.h"

#include "dialogs/keys_dialog.h"
#include "dialogs/new_game_dialog.h"
#include "formats/any_file.h"
#include "formats/text.h"
#include "history/history_bar.h"
#include "input/input_router.h"
#include "panels/stage.h"
#include "session/new_games.h"
#include "storage/files.h"
#include "window/notice_bar.h"
#include "window/top_bar.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QToolBar>

namespace sf {
MainWindow::MainWindow()
    : m_document(m_engine), m_preferences(configFolder() + "/settings.json"),
      m_context{m_engine, m_document, m_preferences, m_commands}
{
    applyToApplication(m_preferences.theme());
    m_commands.showKeys(m_preferences->bindings);
    connect(&m_preferences, &Preferences::changed, this,
            [this] { m_commands.showKeys(m_preferences->bindings); });
    setWindowTitle("Stackframe");
    setAcceptDrops(true);
    m_stage = new Stage(m_context);
    setCentralWidget(m_stage);
    m_notices = new NoticeBar(m_stage);
    connect(&m_document, &Document::reported, this,
            [this](const QString& text) { m_notices->post({text}); });
    auto* top = new TopBar(m_context);
    setMenuWidget(top);
    auto* play = new PlayController(m_context, this);
    auto* bottom = new QToolBar;
    bottom->setMovable(false);
    auto* holder = new QWidget;
    auto* layout = new QHBoxLayout(holder);
    layout->setContentsMargins(14, 0, 14, 14);
    layout->addWidget(new HistoryBar(m_context, *play));
    bottom->addWidget(holder);
    addToolBar(Qt::BottomToolBarArea, bottom);
    (new InputRouter(m_context, this))->setHome(m_stage->playfield());
    QMenu* game = top->menus()->addMenu(tr("&Game"));
    for (const Action action : {Action::NewGame, Action::Open, Action::Keys, Action::Quit})
        game->addAction(m_commands[action]);
    connect(play, &PlayController::anotherGameWanted, this,
            [this] { startGame(m_preferences->newGame, m_preferences->seed); });
    m_commands.on(Action::Quit, this, [this] { close(); });
    m_commands.on(Action::Open, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this); !path.isEmpty())
            open(path);
    });
    m_commands.on(Action::Keys, this, [this] {
        if (KeysDialog dialog(m_preferences->bindings, this); dialog.exec() == QDialog::Accepted)
            m_preferences.change([&](Settings& s) { s.bindings = dialog.bindings(); });
    });
    m_commands.on(Action::NewGame, this, [this] {
        if (NewGameDialog dialog(m_preferences->newGame, m_preferences->seed, this);
            dialog.exec() == QDialog::Accepted) {
            m_preferences.change([&](Settings& s) {
                s.newGame = dialog.setup();
                s.seed = dialog.seed();
            });
            startGame(dialog.setup(), dialog.seed());
        }
    });
    m_document.replace(seededGame(m_preferences->newGame, m_preferences->seed), 0);
    m_stage->playfield()->setFocus();
    resize(1280, 720);
}

MainWindow::~MainWindow()
{
    qDeleteAll(findChildren<QObject*>(Qt::FindDirectChildrenOnly));
}

bool MainWindow::open(const QString& path)
{
    try {
        m_document.replace(at(path, [&] { return readGame(readFile(path)); }).game, 0, path);
        m_document.setMode(Mode::Review);
        return true;
    } catch (const Error& error) {
        m_document.report(messageOf(error));
        return false;
    }
}

void MainWindow::startGame(const Setup& setup, const QString& seed)
{
    m_document.replace(seededGame(setup, seed), 0);
    m_document.setMode(Mode::Play);
    m_engine.play();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    open(event->mimeData()->urls().value(0).toLocalFile());
}
} // namespace sf
