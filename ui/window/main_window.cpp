#include "window/main_window.h"

#include "docks/dock_area.h"
#include "history_bar/history_bar.h"
#include "lessons/review_screen.h"
#include "panels/stage.h"
#include "puzzles/puzzle_bar.h"
#include "puzzles/puzzle_texts.h"
#include "video/live_window.h"
#include "video/reading_cards.h"
#include "window/devices.h"
#include "window/input_router.h"
#include "window/menus.h"
#include "window/notice_bar.h"
#include "window/top_bar.h"
#include "window/wiring.h"
#include "you/you_page.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QScreen>

namespace sf {
MainWindow::MainWindow()
    : m_parts(this),
      m_input(new InputRouter(m_parts.session, m_parts.preferences, m_parts.commands, this))
{
    Session& session = m_parts.session;
    wireSettings(m_parts, this);
    wireCommands(m_parts, this);
    wireTraining(m_parts, this);
    wirePlayers(m_parts, this);
    wireImports(m_parts, this);
    wireCaptures(m_parts, this);
    connect(&session, &Session::changed, this, &MainWindow::updateTitle);
    connect(m_input, &InputRouter::rewindingChanged, &session.transport(),
            &Transport::setRewinding);
    connect(&m_parts.coach, &CoachService::failed, this, [this](const QString& message) {
        m_parts.session.notices().report(tr("The coach could not finish: %1").arg(message));
    });
    session.startGame(m_parts.preferences->newGame, m_parts.preferences->seed,
                      Session::Start::WhenAsked);

    for (const Action page : {Action::Home, Action::You})
        m_parts.commands.on(page, this, [this, page] {
            const bool wasShown = m_cover != nullptr && m_coverAction == page;
            uncover();
            if (!wasShown)
                page == Action::Home ? showHome() : showYou();
        });
    buildLayout();
    wireDocks(m_parts, m_docks, m_stage->playfield());
    connectBoard();
    connectHistoryBar();
    new Devices(session, m_parts.preferences, *m_input, this);
    // Qt's own minimum would grow the window while one bar is coming and another has yet to go.
    setMinimumHeight(470);
    setAcceptDrops(true);
    constexpr int iconSide = 96; // At its full size it would take a quarter of a megabyte.
    setWindowIcon(QPixmap::fromImage(
        QImage(":/icons/stackframe.png").scaledToWidth(iconSide, Qt::SmoothTransformation)));
    if (const QSize room = screen()->availableSize();
        !restoreGeometry(m_parts.preferences->geometry))
        resize(QSize(1280, room.height() >= 900 ? 800 : 720)
                   .boundedTo(room - QSize(0, 32))); // The title bar needs room too.
    session.offerInterruptedWork();
}

MainWindow::~MainWindow()
{
    // The widgets refer to the parts, so they must go before those do.
    delete findChild<LiveWindow*>();
    delete m_input;
    centralWidget()->hide();
    delete takeCentralWidget();
}

void MainWindow::buildLayout()
{
    Session& session = m_parts.session;
    m_top = new TopBar(session, m_parts.preferences, m_parts.commands);
    buildMenus(m_top->menus(), m_parts);
    auto* message = new MessageCard(session, m_parts.preferences, m_parts.commands);
    connect(&m_parts.trainer, &Trainer::changed, message, [this, message] {
        message->setCaption(captionOf(m_parts.trainer, m_parts.preferences->bindings));
    });
    m_stage =
        new Stage(m_parts.view(), message, new RivalPanel(m_parts.rival, m_parts.preferences));
    m_docks = new DockArea(session, m_stage);
    m_history = new HistoryBar(session, session.transport(), m_parts.preferences, m_parts.commands);

    QVBoxLayout* body = m_body = new QVBoxLayout;
    body->setContentsMargins(14, 10, 14, 0);
    body->setSpacing(10);
    body->addWidget(m_notices = new NoticeBar(session.notices()));
    body->addWidget(m_docks, 1);
    body->addWidget(m_history);
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_top);
    layout->addLayout(body, 1);
    layout->addWidget(new StatusLine(session.notices()));
    new ReadingCards(session, m_parts.preferences, centralWidget());

    connect(&m_parts.trainer, &Trainer::changed, m_history, [this] { arrange(); });
    connect(&m_parts.preferences, &Preferences::changed, m_history, [this] { arrange(); });
    connect(&session, &Session::modeChanged, m_history, [this] { arrange(); });
    connect(&m_parts.review, &GameReview::pageChanged, m_history, [this] { arrange(); });
    connect(&m_parts.hints, &Hints::changed, m_history, [this] { arrange(); });
    arrange();
}

void MainWindow::arrange()
{
    const bool isPlayMode = m_parts.session.mode() == Mode::Play;
    const bool isEditing = m_parts.session.mode() == Mode::Edit;
    const bool isTraining = m_parts.trainer.isOn() && isPlayMode && m_cover == nullptr;
    m_notices->setKeepsItsRoom(isEditing && height() >= 600);
    if (isTraining && m_puzzle == nullptr)
        m_body->insertWidget(
            1, m_puzzle = new PuzzleBar(m_parts.trainer, m_parts.preferences, m_parts.commands));
    if (m_puzzle != nullptr)
        m_puzzle->setVisible(isTraining);
    // A hint is outlined on the game's own board.
    const GameReview::Page page =
        m_parts.hints.isOn() ? GameReview::Page::Board : m_parts.review.page();
    const bool showsReview = page != GameReview::Page::Board && m_cover == nullptr;
    if (showsReview && m_review == nullptr)
        makeReviewScreen();
    const bool wasShown = m_review != nullptr && !m_review->isHidden();
    if (m_review != nullptr) {
        if (showsReview)
            m_review->turnTo(page);
        m_review->setVisible(showsReview);
    }
    m_docks->setHidden(m_cover != nullptr || showsReview);
    if (showsReview != wasShown) {
        QWidget* home = showsReview ? static_cast<QWidget*>(m_review) : m_stage->playfield();
        m_input->setHome(home);
        home->setFocus();
    }
    m_top->setCover(m_cover != nullptr ? m_parts.commands[m_coverAction] : nullptr);
    // The report's own graph can be clicked, so in a low window it does for the history bar.
    const bool reportNeedsRoom = page == GameReview::Page::Match ||
                                 (page == GameReview::Page::Lesson && height() < 600) ||
                                 (page == GameReview::Page::Report && height() < 780);
    m_history->setHidden(m_cover != nullptr || isEditing || isTraining || reportNeedsRoom ||
                         (isPlayMode && m_parts.preferences.has(Option::Simple)));
}

void MainWindow::makeReviewScreen()
{
    m_review = new ReviewScreen(m_parts.session, m_parts.preferences, m_parts.commands,
                                m_parts.coach, m_parts.review);
    m_review->hide();
    m_body->insertWidget(1, m_review, 1);
    LessonPage* lesson = m_review->lesson();
    connect(m_input, &InputRouter::pressedAtRest, &lesson->chooser(), &PlaceChooser::press);
    connect(m_review->report(), &ReportPage::practiceWanted, this,
            [this] { practiseMistakes(m_parts); });
    connect(m_review->match(), &MatchPage::practiceWanted, this,
            [this] { practiseLostRounds(m_parts, this); });
    m_parts.commands.on(Action::CopyMistake, lesson, [this, lesson] {
        if (!lesson->isVisible())
            return;
        QGuiApplication::clipboard()->setImage(lesson->picture());
        m_parts.session.notices().confirm(tr("Copied the mistake as a picture"));
    });
}

void MainWindow::welcome()
{
    if (m_parts.preferences->welcomed || m_cover != nullptr)
        return;
    // The first card's game waits behind the page, so that Start on a pad takes it too.
    m_parts.preferences.change([](Settings& settings) {
        settings.newGame = withChoicesOf(firstGame(), settings.newGame);
    });
    m_parts.session.startGame(m_parts.preferences->newGame, {}, Session::Start::WhenAsked);
    showHome();
}

void MainWindow::showHome()
{
    m_parts.session.suspend();
    auto* home = new HomePage(m_parts);
    connect(home, &HomePage::modeChosen, this, &MainWindow::startMode);
    connect(home, &HomePage::puzzlesWanted, this, [this] { startTodaysPuzzles(m_parts, this); });
    connect(home, &HomePage::fileWanted, this, [this] { openChosenFile(m_parts); });
    connect(home, &HomePage::consoleWanted, this, [this] { watchConsole(m_parts, this); });
    connect(home, &HomePage::dismissed, this, &MainWindow::uncover);
    cover(home, Action::Home);
}

void MainWindow::showYou()
{
    m_parts.session.suspend();
    auto* you = new YouPage(m_parts.library, m_parts.preferences);
    wireYou(m_parts, you, this);
    connect(you, &YouPage::dismissed, this, &MainWindow::uncover);
    cover(you, Action::You);
}

void MainWindow::cover(QWidget* page, Action action)
{
    Session& session = m_parts.session;
    m_coverAction = action;
    m_body->insertWidget(1, m_cover = page, 1);
    m_parts.backgroundReview.setWatched(action == Action::You);
    const auto leave = [this, page] {
        if (m_cover == page)
            uncover();
    };
    connect(&session.engine(), &GameEngine::statusChanged, page, leave);
    for (const auto wentElsewhere : {&Session::replaced, &Session::modeChanged})
        connect(&session, wentElsewhere, page, leave);
    for (const Action mode : {Action::PlayMode, Action::ReviewMode, Action::DebugMode,
                              Action::EditMode, Action::ReviewGame})
        connect(m_parts.commands[mode], &QAction::triggered, page, leave);
    arrange();
    page->setFocus();
}

void MainWindow::startMode(const Setup& preset)
{
    const Setup setup = withChoicesOf(preset, m_parts.preferences->newGame);
    m_parts.preferences.change([&](Settings& settings) {
        settings.newGame = setup;
        settings.seed.clear();
    });
    // A newcomer has the keys beside the board, and is playing after one press.
    if (!m_parts.preferences->welcomed && preset == firstGame())
        m_parts.session.transport().takeOver();
    else
        startChosenGame(m_parts, withOpponentOf(preset, setup));
}

void MainWindow::uncover()
{
    if (m_cover == nullptr)
        return;
    m_cover->hide();
    std::exchange(m_cover, nullptr)->deleteLater();
    m_parts.backgroundReview.setWatched(false);
    // Whoever starts with the first card or with the puzzles is spared the jargon.
    const Game& game = m_parts.session.game();
    const bool isNewcomer =
        !m_parts.preferences->welcomed &&
        (m_parts.session.engine().isLive() || game.provenance().origin == Origin::Puzzle);
    m_parts.preferences.change([isNewcomer](Settings& settings) {
        settings.welcomed = true;
        if (isNewcomer)
            settings.options |= Option::Simple;
    });
    arrange();
    if (m_stage->playfield()->isVisible())
        m_stage->playfield()->setFocus();
}

void MainWindow::connectBoard()
{
    Playfield* playfield = m_stage->playfield();
    BoardEditor* editor = &m_parts.editor;
    connect(playfield, &Playfield::pointed, editor, [editor](std::optional<Point> cell) {
        if (cell)
            editor->moveCursor(*cell);
    });
    connect(playfield, &Playfield::pressed, editor, [editor](Point cell, Qt::MouseButton button) {
        editor->beginStroke(cell, button == Qt::RightButton);
    });
    connect(playfield, &Playfield::dragged, editor, &BoardEditor::strokeTo);
    connect(playfield, &Playfield::wheeled, editor,
            [editor](int notches) { editor->rotateStamp(-notches); });
    PlaceChooser* chooser = &m_parts.trainer.chooser();
    connect(playfield, &Playfield::pointed, chooser, &PlaceChooser::pointAt);
    connect(playfield, &Playfield::pressed, chooser, &PlaceChooser::click);
    connect(playfield, &Playfield::wheeled, chooser, &PlaceChooser::rotate);
    connect(m_input, &InputRouter::pressedAtRest, chooser, &PlaceChooser::press);
    connect(&m_parts.session, &Session::modeChanged, playfield, [playfield] {
        if (playfield->isVisible())
            playfield->setFocus();
    });
    m_input->setHome(playfield);
    playfield->setFocus();
}

void MainWindow::connectHistoryBar()
{
    HistorySlider* slider = m_history->slider();
    m_parts.commands.on(Action::ZoomIn, slider, [slider] { slider->zoom(2, slider->value()); });
    m_parts.commands.on(Action::ZoomOut, slider, [slider] { slider->zoom(0.5, slider->value()); });
    connect(&m_parts.review, &GameReview::branchChanged, slider, [this, slider] {
        std::vector<HistorySlider::Flag> flags;
        const std::span<const Verdict> verdicts = m_parts.review.verdictsOnThisBranch();
        for (const Verdict& verdict : verdicts)
            if (verdict.isMistake())
                flags.push_back({verdict.frame, verdict.grade == Grade::Blunder});
        slider->setFlags(std::move(flags));
    });
}

void MainWindow::updateTitle()
{
    const Session& session = m_parts.session;
    const GameDocument& game = session.gameDocument();
    QString name = QFileInfo(game.file().path).fileName();
    if (session.mode() == Mode::Edit)
        name =
            session.draft().title.isEmpty()
                ? tr("Position")
                : fontMetrics().elidedText(session.draft().title.simplified(), Qt::ElideRight, 400);
    else if (name.isEmpty())
        name = modeOf(session.game());
    else if (game.isModified())
        name.prepend("• ");
    // Qt takes [*] for the place of its own mark, unless it is doubled.
    setWindowTitle(name.replace("[*]", "[*][*]") + " — Stackframe");
}

void MainWindow::rememberLayout()
{
    m_parts.preferences.change([this](Settings& settings) {
        settings.geometry = saveGeometry();
        m_docks->remember(settings);
    });
}

void MainWindow::saveForShutdown()
{
    m_parts.session.suspend();
    rememberLayout();
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_parts.preferences.askSystemAgain();
    if (event->type() != QEvent::WindowStateChange || m_top == nullptr)
        return QMainWindow::changeEvent(event);
    m_top->setHidden(isFullScreen());
    if (isFullScreen())
        m_parts.session.notices().confirm(
            tr("%1 leaves full screen")
                .arg(m_parts.preferences->bindings.hintFor(Action::FullScreen)));
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/)
{
    m_history->setCompact(height() < 700);
    arrange();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // At a logout nobody may be there to answer a question.
    if (qApp->isSavingSession())
        return saveForShutdown();
    event->setAccepted(m_parts.session.quit());
    if (event->isAccepted())
        rememberLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile() || event->mimeData()->hasText() ||
        event->mimeData()->hasImage())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    // Afterwards, because the program that was dragged from waits until the drop returns.
    QTimer::singleShot(0, this,
                       [this, paths, text = event->mimeData()->text(),
                        image = event->mimeData()->imageData().value<QImage>()] {
                           if (paths.isEmpty() && !image.isNull())
                               m_parts.session.openScene(
                                   [&] { return m_parts.prompts.readPicture(image); });
                           else if (paths.isEmpty())
                               m_parts.session.paste(text);
                           else
                               m_parts.session.opener().open(paths);
                       });
}
} // namespace sf
