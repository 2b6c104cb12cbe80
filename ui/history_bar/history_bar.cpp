#include "history_bar/history_bar.h"

#include "history_bar/playback_icons.h"
#include "session/session.h"
#include "theme/texts.h"
#include "theme/widgets.h"

#include <QBoxLayout>
#include <QMenu>

namespace sf {
namespace {
struct TransportKey {
    Action action;
    Symbol symbol;
    bool backwards;
};

constexpr std::array<TransportKey, 8> transports{{{Action::FirstFrame, Symbol::ToEnd, true},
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

HistoryBar::HistoryBar(Session& session, Transport& transport, const Preferences& preferences,
                       const Commands& commands)
    : m_session(session), m_preferences(preferences), m_commands(commands),
      m_slider(new HistorySlider(session.engine(), preferences)), m_place(makeLabel())
{
    setObjectName("card");
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 0, 8, 0);
    row->setSpacing(5);
    for (const TransportKey& key : transports) {
        commands[key.action]->setIconVisibleInMenu(false);
        QToolButton* button = makeButton(commands[key.action]);
        button->setFixedSize(32, 28);
        button->setAutoRepeat(infoOf(key.action).kind == ActionInfo::Kind::Repeats);
        if (key.action == Action::Replay)
            setRole(button, Role::Primary);
        row->addWidget(button);
    }
    row->addWidget(makeSpeedButton(transport));
    // A label that is in a layout has the whole window laid out again whenever its text changes.
    auto* room = new QWidget;
    room->setMinimumWidth(220);
    m_place->setParent(room);
    m_place->setAlignment(Qt::AlignCenter);
    m_place->setAccessibleName(tr("Place in the game"));
    row->addWidget(room, 1);
    QToolButton* takeOver = makeButton(commands[Action::PlayFromHere]);
    setRole(takeOver, Role::Outline);
    takeOver->setFixedSize(130, 28);
    row->addWidget(takeOver);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 10);
    layout->setSpacing(6);
    layout->addWidget(m_slider);
    layout->addLayout(row);

    connect(&session.engine(), &GameEngine::tick, this, [this] {
        // During play the eyes are on the board, and the whole graph would move on every frame.
        constexpr int liveInterval = 60;
        if (m_session.engine().status() != GameEngine::Status::Playing ||
            m_session.engine().state().frame % liveInterval == 0)
            refresh();
    });
    connect(&session.engine(), &GameEngine::statusChanged, this, [this] {
        refresh();
        updateIcons();
    });
    connect(&preferences, &Preferences::themeChanged, this, &HistoryBar::updateIcons);
    connect(&session, &Session::modeChanged, this, &HistoryBar::refresh);
    connect(&session, &Session::replaced, m_slider, &HistorySlider::resetZoom);
    connect(m_slider, &QAbstractSlider::valueChanged, &transport, &Transport::seek);
    setCompact(false);
    refresh();
    updateIcons();
}

QToolButton* HistoryBar::makeSpeedButton(Transport& transport)
{
    QToolButton* button = makeButton(tr("Playback speed"), {});
    button->setText(speedText(transport.speed()));
    button->setFixedSize(60, 28);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    for (const double speed : Transport::speeds)
        button->menu()->addAction(speedText(speed), &transport,
                                  [&transport, speed] { transport.setSpeed(speed); });
    connect(&transport, &Transport::speedChanged, button,
            [&transport, button] { button->setText(speedText(transport.speed())); });
    return button;
}

void HistoryBar::resizeEvent(QResizeEvent* /*event*/)
{
    m_place->resize(m_place->parentWidget()->size());
}

void HistoryBar::refresh()
{
    const bool showsGame = m_session.mode() != Mode::Edit;
    m_slider->setEnabled(showsGame);
    m_slider->refresh();
    m_place->setText(showsGame ? formatPlace(m_session.engine().state())
                               : tr("A position, not yet played"));
}

void HistoryBar::updateIcons()
{
    const GameEngine& engine = m_session.engine();
    const bool runsBackwards =
        engine.status() == GameEngine::Status::Replaying && engine.replaySpeed() < 0;
    for (const TransportKey& key : transports) {
        const bool pauses = key.symbol == Symbol::Play &&
                            engine.status() != GameEngine::Status::Stopped &&
                            key.backwards == runsBackwards;
        const QColor colour = key.action == Action::Replay ? m_preferences.theme().onAccent
                                                           : m_preferences.theme().text;
        m_commands[key.action]->setIcon(transportIcon(pauses ? Symbol::Pause : key.symbol,
                                                      key.backwards, colour,
                                                      m_preferences.theme().faint));
    }
}
} // namespace sf
