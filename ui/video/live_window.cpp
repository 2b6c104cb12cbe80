#include "video/live_window.h"

#include "input/desktop.h"
#include "platform/capture.h"
#include "review/words.h"
#include "theme/widgets.h"
#include "video/mirror.h"
#include "video/side_answers.h"

#include <QComboBox>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace sf {
LiveWindow::LiveWindow(IntakeService& intake, const Preferences& preferences, QWidget* parent)
    : QDialog(parent), m_intake(intake), m_sources(described(new QComboBox, tr("Source"))),
      m_mirror(new Mirror(preferences, {200, 390})),
      m_status(described(makeParagraph(tr("Choose where your console's picture is. Each game is "
                                          "stored, and its report opens when it ends.")),
                         tr("Status"))),
      m_figuresText(described(makeLabel(), tr("Pace, tetris rate and drought"))),
      m_tonight(described(makeParagraph(), tr("Tonight's games"))),
      m_trouble(described(makeParagraph({}, Role::Problem), tr("Games that are waiting")))
{
    setWindowTitle(tr("Watch a console"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_sources->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_sources->setPlaceholderText(tr("Choose a device or a window"));
    m_status->setFixedSize(330, 3 * fontMetrics().lineSpacing());
    m_status->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    QToolButton* again = makeButton(tr("Look again"), tr("List the devices and windows afresh"));
    setRole(again, Role::Raised);
    auto* top = new QHBoxLayout;
    top->addWidget(m_sources, 1);
    top->addWidget(again);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addLayout(top);
    layout->addWidget(m_mirror);
    m_figuresText->setAlignment(Qt::AlignCenter);
    m_figuresText->setFixedSize(330, 2 * fontMetrics().lineSpacing());
    m_tonight->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_tonight->setFixedSize(m_figuresText->size());
    layout->addWidget(m_figuresText);
    layout->addWidget(m_status);
    layout->addWidget(m_tonight);
    layout->addWidget(m_trouble);
    connect(&intake, &IntakeService::troubleChanged, this, &LiveWindow::showTrouble);
    connect(again, &QToolButton::clicked, this, &LiveWindow::listSources);
    connect(m_sources, &QComboBox::activated, this,
            [this] { watch(m_sources->currentData().toString()); });
    listSources();
    showTrouble();
}

void LiveWindow::listSources()
{
    const QVariant chosen = m_sources->currentData();
    m_sources->clear();
    for (const platform::CaptureDevice& device : platform::captureDevices())
        m_sources->addItem(device.name, device.source);
    for (const desktop::OtherWindow& window : desktop::otherWindows())
        m_sources->addItem(tr("Window: %1").arg(window.title), QString("window:%1").arg(window.id));
    m_sources->setCurrentIndex(m_sources->findData(chosen));
    if (m_sources->count() == 0)
        m_status->setText(tr(
            "There is no capture device, and no window of another program that can be watched."));
}

void LiveWindow::watch(const QString& source)
{
    m_watcher.reset(); // Only one program at a time can hold a device.
    m_watcher = std::make_unique<ConsoleWatcher>(m_intake.intake(), source);
    m_end.reset();
    m_ownSide = 0;
    m_figures = {};
    delete m_sideQuestion;
    showPosition({});
    connect(m_watcher.get(), &ConsoleWatcher::seen, this, &LiveWindow::showPosition);
    connect(m_watcher.get(), &ConsoleWatcher::sidesSeen, this, &LiveWindow::askForSide);
    connect(m_watcher.get(), &ConsoleWatcher::gameEnded, this, [this](qint64 id, int side) {
        if (side == 0 || m_ownSide == 0 || side == m_ownSide)
            emit gameEnded(id);
    });
    connect(m_watcher.get(), &ConsoleWatcher::stopped, this, [this](const QString& problem) {
        m_end = problem.isEmpty() ? tr("The source has ended.")
                                  : tr("Watching stopped: %1.").arg(problem);
        showTrouble();
    });
}

void LiveWindow::showTonight(const std::vector<LibraryEntry>& games)
{
    QStringList scores;
    qint64 best = 0;
    for (const LibraryEntry& game : games) {
        scores << formatCount(game.summary.score);
        best = std::max(best, game.summary.score);
    }
    m_tonight->setText(scores.isEmpty() ? QString()
                                        : tr("Tonight: %1, the best %2\nLatest: %3")
                                              .arg(gamesText(scores.size()), formatCount(best),
                                                   scores.mid(0, 3).join(" · ")));
}

void LiveWindow::showTrouble()
{
    const QString& trouble = m_intake.trouble();
    m_trouble->setText(trouble);
    m_trouble->setHidden(trouble.isEmpty());
    if (m_end)
        m_status->setText(trouble.isEmpty() ? tr("%1 All that was seen is stored.").arg(*m_end)
                                            : *m_end);
    resize(sizeHint());
}

void LiveWindow::askForSide(int sides)
{
    // It is no dialog, because the user has a console's pad in their hands.
    delete m_sideQuestion;
    m_sideQuestion = new QWidget;
    auto* row = new QHBoxLayout(m_sideQuestion);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(makeLabel(tr("Which side is yours?")), 1);
    const QStringList answers = sideAnswers(sides);
    for (int place = 1; place <= answers.size(); ++place) {
        const int side = place % static_cast<int>(answers.size());
        QToolButton* button =
            described(makeButton(answers[side], {}), QString(answers[side]).remove(u'&'),
                      tr("Only your own games count in your progress and your puzzles"));
        setRole(button, Role::Raised);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, side] {
            m_watcher->chooseSide(m_ownSide = side);
            m_sideQuestion->hide();
        });
    }
    layout()->addWidget(m_sideQuestion);
    m_sideQuestion->show();
    resize(sizeHint());
}

void LiveWindow::showPosition(const std::optional<Position>& position)
{
    if (!position)
        return m_status->setText(tr("Waiting for a game to come into view…"));
    m_mirror->showBoard(position->board);
    const int pieces = m_figures.pieces();
    m_figures.see(*position);
    if (pieces == 0 && m_figures.pieces() == 1)
        emit gameBegan();
    QString figures = tr("Drought %1").arg(m_figures.drought());
    if (const std::optional<double> pace = m_figures.pace())
        figures = tr("Pace to level %1: %2\nTetris rate %3 · %4")
                      .arg(QString::number(m_figures.paceLevel()), formatCount(std::llround(*pace)),
                           formatPercent(m_figures.tetrisRate().value_or(0)), figures);
    m_figuresText->setText(figures);
    m_status->setText(tr("Level %1 · %2 · %L3 points · next %4")
                          .arg(position->level)
                          .arg(linesText(position->lines))
                          .arg(position->score)
                          .arg(letterOf(position->queue.front())));
}
} // namespace sf
