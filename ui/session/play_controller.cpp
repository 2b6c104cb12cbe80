#include "session/play_controller.h"

namespace sf {
PlayController::PlayController(const Context& context, std::function<bool()> leaveEditor,
                               QObject* parent)
    : QObject(parent), m_context(context), m_leaveEditor(std::move(leaveEditor))
{
    const Commands& commands = context.commands;
    commands.on(Action::Start, this, [this] { start(); });
    commands.on(Action::Pause, this, [this] { pause(); });
    commands.on(Action::Restart, this, [this] { emit anotherGameWanted(); });
    commands.on(Action::PlayFromHere, this, [this] { takeOver(); });
    commands.on(Action::TakeBack, this, [this] { m_context.engine.takeBack(); });
    commands.on(Action::Replay, this, [this] { toggleReplay(1); });
    commands.on(Action::ReplayBackwards, this, [this] { toggleReplay(-1); });
    commands.on(Action::Slower, this, [this] { changeSpeed(-1); });
    commands.on(Action::Faster, this, [this] { changeSpeed(1); });
    connect(commands[Action::Rewind], &QAction::toggled, this, &PlayController::rewind);
    connectSeeking();
    connect(&context.engine, &GameEngine::aboutToPlay, this, [this] { m_hasPlayed = true; });
    connect(&context.document, &Document::replaced, this, [this] { m_hasPlayed = false; });
    connect(&context.engine, &GameEngine::tick, this, &PlayController::updateCommands);
    connect(&context.document, &Document::modeChanged, this, &PlayController::updateCommands);
}

void PlayController::connectSeeking()
{
    const Commands& commands = m_context.commands;
    GameEngine* engine = &m_context.engine;
    commands.on(Action::PreviousFrame, this, [engine] { engine->seek(engine->state().frame - 1); });
    commands.on(Action::NextFrame, this, [engine] { engine->seek(engine->state().frame + 1); });
    commands.on(Action::PreviousPiece, this, [engine] { engine->seekPreviousPiece(); });
    commands.on(Action::NextPiece, this, [engine] { engine->seekNextPiece(); });
    commands.on(Action::FirstFrame, this, [engine] { engine->seek(engine->timeline().first()); });
    commands.on(Action::LastFrame, this, [engine] { engine->seek(engine->timeline().last()); });
}

void PlayController::setSpeed(double speed)
{
    m_speed = speed;
    GameEngine& engine = m_context.engine;
    if (engine.status() == GameEngine::Status::Replaying)
        engine.replay(std::copysign(speed, engine.replaySpeed()));
    emit speedChanged();
}

void PlayController::start()
{
    GameEngine& engine = m_context.engine;
    const Mode mode = m_context.document.mode();
    if (engine.hasPilot() || mode == Mode::Edit) {
        takeOver();
        return;
    }
    const bool countingDown = engine.status() == GameEngine::Status::Countdown;
    if (engine.status() != GameEngine::Status::Stopped && !countingDown)
        engine.stop();
    else if (engine.state().ended())
        emit anotherGameWanted();
    else if (countingDown || (engine.isUnplayed() ? !traitsOf(engine.game().setup()).timed
                                                  : engine.atEnd() && mode == Mode::Play))
        engine.play();
    else
        takeOver();
}

void PlayController::pause()
{
    GameEngine& engine = m_context.engine;
    if (engine.status() != GameEngine::Status::Stopped)
        engine.stop();
    else if (engine.atEnd() && m_hasPlayed)
        engine.play();
}

void PlayController::takeOver()
{
    if (m_context.document.mode() != Mode::Edit || m_leaveEditor())
        m_context.engine.playAfterCountdown();
}

void PlayController::toggleReplay(int direction)
{
    GameEngine& engine = m_context.engine;
    if (engine.isLive() || (engine.status() == GameEngine::Status::Replaying &&
                            engine.replaySpeed() * direction > 0)) {
        engine.stop();
        return;
    }
    if (direction > 0 && engine.atEnd())
        engine.seek(engine.timeline().first());
    engine.replay(direction * m_speed);
}

void PlayController::rewind(bool held)
{
    constexpr double rewindSpeed = -2;
    if (held)
        m_context.engine.replay(rewindSpeed);
    else if (m_context.engine.status() == GameEngine::Status::Replaying)
        m_context.engine.stop();
}

void PlayController::changeSpeed(int steps)
{
    const auto index = std::ranges::lower_bound(speeds, m_speed) - speeds.begin() + steps;
    setSpeed(speeds[std::clamp<std::ptrdiff_t>(index, 0, speeds.size() - 1)]);
}

void PlayController::updateCommands()
{
    m_context.commands[Action::PlayFromHere]->setEnabled(m_context.document.mode() == Mode::Edit ||
                                                         !m_context.engine.state().ended());
}
} // namespace sf
