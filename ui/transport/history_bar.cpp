#include "history/history_bar.h"

#include "history/transport_icons.h"
#include "theme/texts.h"
#include "theme/widgets.h"

#include <QBoxLayout>
#include <QMenu>

namespace sf {
namespace {
struct Transport {
    Action action;
    Symbol symbol;
    bool backwards;
};

constexpr std::array<Transport, 8> transports{{{Action::FirstFrame, Symbol::ToEnd, true},
                                               {Action::PreviousPiece, Symbol::Piece, true},
                                               {Action::PreviousFrame, Symbol::Step, true},
                                               {Action::ReplayBackwards, Symbol::Play, true},
                                               {Action::Replay, Symbol::Play, false},
                                               {Action::NextFrame, Symbol::Step, false},
                                               {Action::NextPiece, Symbol::Piece, false},
                                               {Action::LastFrame, Symbol::ToEnd, false}}};

QString speedText(double speed)
{
    return QString::number(speed) + u'×';
}
} // namespace

HistoryBar::HistoryBar(const Context& context, PlayController& play, QWidget* parent)
    : QFrame(parent), m_context(context), m_slider(new HistorySlider(context)), m_place(makeLabel())
{
    setObjectName("card");
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 0, 8, 0);
    row->setSpacing(5);
    for (const Transport& transport : transports) {
        context.commands[transport.action]->setIconVisibleInMenu(false);
        QToolButton* button = makeButton(context.commands[transport.action]);
        button->setFixedSize(36, 28);
        button->setAutoRepeat(infoOf(transport.action).kind == ActionInfo::Kind::Repeats);
        if (transport.action == Action::Replay)
            setRole(button, Role::Primary);
        row->addWidget(button);
    }
    row->addWidget(makeSpeedButton(play));
    // With a size that ignores its text, the label can change without a new layout.
    m_place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_place->setMinimumWidth(270);
    m_place->setAlignment(Qt::AlignCenter);
    m_place->setAccessibleName(tr("Place in the game"));
    row->addWidget(m_place, 1);
    QToolButton* takeOver = makeButton(context.commands[Action::PlayFromHere]);
    setRole(takeOver, Role::Outline);
    takeOver->setFixedSize(130, 28);
    row->addWidget(takeOver);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 10);
    layout->setSpacing(6);
    layout->addWidget(m_slider);
    layout->addLayout(row);

    connect(&context.engine, &GameEngine::tick, this, [this] {
        // During play the eyes are on the board, and the whole graph would move on every frame.
        constexpr int liveInterval = 60;
        if (m_context.engine.status() != GameEngine::Status::Playing ||
            m_context.engine.state().frame % liveInterval == 0)
            refresh();
    });
    connect(&context.engine, &GameEngine::statusChanged, this, [this] {
        refresh();
        updateIcons();
    });
    connect(&context.preferences, &Preferences::themeChanged, this, &HistoryBar::updateIcons);
    connect(&context.document, &Document::modeChanged, this,
            [this] { m_slider->setEnabled(m_context.document.mode() != Mode::Edit); });
    refresh();
    updateIcons();
}

QToolButton* HistoryBar::makeSpeedButton(PlayController& play)
{
    QToolButton* button = makeButton(tr("Playback speed"), {});
    button->setText(speedText(play.speed()));
    button->setFixedSize(60, 28);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    for (const double speed : PlayController::speeds)
        button->menu()->addAction(speedText(speed), &play,
                                  [&play, speed] { play.setSpeed(speed); });
    connect(&play, &PlayController::speedChanged, button,
            [&play, button] { button->setText(speedText(play.speed())); });
    return button;
}

void HistoryBar::refresh()
{
    m_slider->refresh();
    m_place->setText(formatPlace(m_context.engine.state()));
}

void HistoryBar::updateIcons()
{
    const GameEngine& engine = m_context.engine;
    const bool runsBackwards =
        engine.status() == GameEngine::Status::Replaying && engine.replaySpeed() < 0;
    for (const Transport& transport : transports) {
        const bool pauses = transport.symbol == Symbol::Play &&
                            engine.status() != GameEngine::Status::Stopped &&
                            transport.backwards == runsBackwards;
        const QColor colour = transport.action == Action::Replay ? m_context.theme().onAccent
                                                                 : m_context.theme().text;
        m_context.commands[transport.action]->setIcon(
            transportIcon(pauses ? Symbol::Pause : transport.symbol, transport.backwards, colour,
                          m_context.theme().faint));
    }
}
} // namespace sf
