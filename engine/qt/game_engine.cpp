#include "qt/game_engine.h"

#include "formats/text.h"

#include <cmath>

namespace sf {
namespace {
constexpr int beatsPerCount = 24;
}

GameEngine::GameEngine(QObject* parent)
    : QObject(parent), m_game(Game::fresh({})), m_state(m_game.timeline().lastState()),
      m_picture(pictureOf(m_state)), m_clock(this)
{
    connect(&m_clock, &FrameClock::beat, this, &GameEngine::onBeat);
}

int GameEngine::countdown() const
{
    return (m_countdownBeats + beatsPerCount - 1) / beatsPerCount;
}

void GameEngine::setGame(Game game, Frame frame)
{
    stop();
    m_game = std::move(game);
    m_changedSincePlay = true;
    m_state = timeline().at(frame);
    emit gameChanged();
    show();
}

void GameEngine::setHeldButtons(Buttons held)
{
    m_keyboard.setHeld(held);
    // A press acts on the same frame either way, but is on screen within a frame's time.
    if (m_status == Status::Playing && m_keyboard.hasWaitingPress())
        m_clock.hurry();
}

void GameEngine::noteHelp(Help help)
{
    if (m_game.provenance().help.has(help))
        return;
    m_game.noteHelp(help);
    emit gameChanged();
}

void GameEngine::nameOpponent(const QString& name)
{
    Provenance provenance = m_game.provenance();
    provenance.bots[static_cast<int>(timeline().opponent()->setup().modern.seat)] =
        name.toStdString();
    if (provenance == m_game.provenance())
        return;
    m_game.setProvenance(provenance);
    emit gameChanged();
}

void GameEngine::setBreakpoint(Breakpoint breakpoint)
{
    m_breakpoint = std::move(breakpoint);
    m_breakpointHolds = m_breakpoint && m_breakpoint(m_state);
}

bool GameEngine::prepareToPlay()
{
    if (m_state.ended())
        return false;
    try {
        if (m_state.frame >= maxFrames)
            fail(tr("a game lasts at most 24 hours"));
        emit aboutToPlay();
        if (m_opponent != nullptr && (m_changedSincePlay || !atEnd()))
            m_opponent->sitDown();
        m_changedSincePlay = false;
        const BranchId before = m_game.current().id;
        m_game.continueFrom(m_state.frame, m_takeOver);
        if (m_game.current().id != before) {
            m_state = timeline().lastState();
            emit gameChanged();
            emit branched();
        }
        return true;
    } catch (const Error& error) {
        stop();
        emit refused(messageOf(error));
        return false;
    }
}

void GameEngine::play(Player& player)
{
    if (!prepareToPlay())
        return;
    m_player = &player;
    if (hasStandIn())
        noteHelp(Help::Coached);
    player.sitDown();
    setStatus(Status::Playing);
}

void GameEngine::playAfterCountdown()
{
    if (m_state.ended())
        return;
    m_player = &m_keyboard;
    m_countdownBeats = 3 * beatsPerCount;
    m_keyboard.dropCharge();
    setStatus(Status::Countdown);
    if (m_state.setup.drills.has(Drill::Invisible))
        show();
}

void GameEngine::takeBack()
{
    const Frame lock =
        timeline().previousFrameWith(Event::Locked, m_state.frame + 1).value_or(timeline().first());
    seek(timeline().previousFrameWith(Event::Spawned, lock).value_or(timeline().first()));
    playAfterCountdown();
}

void GameEngine::advanceFrame()
{
    stop();
    if (!prepareToPlay())
        return;
    noteHelp(Help::Slowed);
    m_keyboard.sitDown();
    playFrame();
}

void GameEngine::replay(double speed)
{
    m_player = &m_keyboard;
    m_speed = std::copysign(std::clamp(std::abs(speed), slowest, fastest), speed);
    m_framesOwed = 0;
    setStatus(Status::Replaying);
}

void GameEngine::stop()
{
    m_keyboard.dropCharge();
    m_player = &m_keyboard;
    if (m_status != Status::Stopped)
        setStatus(Status::Stopped);
}

void GameEngine::seek(Frame frame)
{
    stop();
    if (std::clamp(frame, timeline().first(), timeline().last()) == m_state.frame)
        return;
    m_state = timeline().at(frame);
    show();
}

void GameEngine::seekNextPiece()
{
    seek(timeline().nextFrameWith(Event::Spawned, m_state.frame).value_or(timeline().last()));
}

void GameEngine::seekPreviousPiece()
{
    seek(timeline().previousFrameWith(Event::Spawned, m_state.frame).value_or(timeline().first()));
}

void GameEngine::onBeat()
{
    emit aboutToTick();
    switch (m_status) {
    case Status::Playing:
        playFrame();
        break;
    case Status::Replaying:
        replayFrames();
        break;
    case Status::Countdown:
        countDown();
        break;
    case Status::Stopped:
        break;
    }
}

void GameEngine::countDown()
{
    m_keyboard.waitOneFrame();
    if (--m_countdownBeats == 0)
        play();
    else if (m_countdownBeats % beatsPerCount == 0)
        emit statusChanged();
}

void GameEngine::playFrame()
{
    std::optional<Buttons> buttons = forcedButtons(m_state);
    if (!buttons)
        buttons = m_player->buttonsFor(timeline());
    if (!buttons)
        return;
    const Buttons opponent =
        timeline().hasLiveOpponent() && m_opponent != nullptr
            ? m_opponent->buttonsFor(*timeline().opponent()).value_or(Buttons())
            : Buttons();
    const Events events = m_game.timeline().append(*buttons, opponent);
    m_state = timeline().lastState();
    const bool held = m_breakpointHolds;
    emit played();
    show(events);
    const bool breaks = m_breakpointHolds && !held;
    if (breaks && !m_state.ended())
        noteHelp(Help::Slowed); // The pause gives the player time to think.
    if (breaks)
        stopAtBreakpoint();
    else if (m_state.ended() || m_state.frame >= maxFrames)
        stop();
}

void GameEngine::replayFrames()
{
    const bool forwards = m_speed > 0;
    const Frame end = forwards ? timeline().last() : timeline().first();
    const Frame before = m_state.frame;
    Events events;
    bool breaks = false;
    for (m_framesOwed += std::abs(m_speed);
         m_framesOwed > 1 - 1e-9 && m_state.frame != end && !breaks; m_framesOwed -= 1) {
        if (forwards)
            events |= timeline().advance(m_state);
        else
            m_state = timeline().at(m_state.frame - 1);
        breaks = m_breakpoint && m_state.frame > timeline().first() && m_breakpoint(m_state) &&
                 !m_breakpoint(timeline().at(m_state.frame - 1));
    }
    if (m_state.frame != before)
        show(events);
    if (breaks)
        stopAtBreakpoint();
    else if (m_state.frame == end)
        stop();
}

void GameEngine::stopAtBreakpoint()
{
    stop();
    emit breakpointHit();
}

void GameEngine::setStatus(Status status)
{
    m_status = status;
    if (status == Status::Stopped)
        m_clock.stop();
    else if (!m_clock.isRunning())
        m_clock.start(traitsOf(m_state.setup).frameRate);
    emit statusChanged();
}

void GameEngine::show(Events events)
{
    m_breakpointHolds = m_breakpoint && m_breakpoint(m_state);
    // An invisible stack has nothing more to hide once the game is over.
    const Picture picture = pictureOf(m_state, timeline().lastState().ended() && !isLive());
    const bool changed = picture != m_picture;
    if (changed)
        m_picture = picture;
    emit tick(events);
    if (changed)
        emit boardChanged();
}
} // namespace sf
