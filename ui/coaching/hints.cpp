#include "coach/hints.h"

namespace sf {
Hints::Hints(const Context& context, CoachService& coach, Playfield* playfield,
             std::function<bool()> leaveEditor)
    : QObject(playfield), m_context(context), m_coach(coach), m_playfield(playfield),
      m_leaveEditor(std::move(leaveEditor))
{
    const Commands& commands = context.commands;
    commands[Action::Hint]->setCheckable(true);
    commands.on(Action::Hint, this, [this] { ask(); });
    commands.on(Action::WatchCoach, this, [this] { toggleAutoplay(); });
    // While the game runs, a frame on which nothing moves is not worth a new search.
    const auto running = [this] {
        return m_context.engine.status() != GameEngine::Status::Stopped;
    };
    connect(&context.engine, &GameEngine::boardChanged, this, [this, running] {
        if (running())
            ask();
    });
    connect(&context.engine, &GameEngine::tick, this, [this, running] {
        if (!running())
            ask();
    });
    connect(&context.engine, &GameEngine::gameChanged, this, [this] {
        if (m_withheld)
            ask();
    });
    connect(&context.document, &Document::modeChanged, this, &Hints::ask);
    connect(&context.document, &Document::draftChanged, this, &Hints::ask);
    // A hint left on would quietly make the next game practice.
    connect(&context.document, &Document::aboutToReplace, this, [this] {
        if (m_context.document.mode() != Mode::Edit)
            m_context.commands[Action::Hint]->setChecked(false);
    });
    const auto followSettings = [this] {
        m_coach.setSettings({m_context.preferences->tapSpeed});
        ask();
    };
    connect(&context.preferences, &Preferences::changed, this, followSettings);
    followSettings();
}

void Hints::setListed(bool listed)
{
    m_listed = listed;
    m_pointed.reset();
    ask();
}

bool Hints::wouldMakePractice() const
{
    const Game& game = m_context.engine.game();
    const bool aboutTheGame =
        m_context.document.mode() != Mode::Edit || m_context.document.draft().origin;
    return aboutTheGame && !game.isPractice() && !game.timeline().lastState().ended();
}

void Hints::ask()
{
    m_coach.cancel(CoachService::Job::Hint);
    const bool wasWithheld =
        std::exchange(m_withheld, m_listed && !hintIsOn() && wouldMakePractice());
    if (m_withheld != wasWithheld)
        take({});
    if (m_withheld || (!m_listed && !hintIsOn())) {
        if (!m_advice.best.empty())
            take({});
        return;
    }
    GameState state = m_context.engine.state();
    Question question{.count = 5};
    if (m_context.document.mode() == Mode::Edit) {
        const Draft& draft = m_context.document.draft();
        state = startGame(draft.setup, draft.position);
        question.nextIsKnown = draft.position.knownPreviews() > 0;
        if (draft.position.current == Tetromino::None && draft.position.queue.empty()) {
            take({});
            return;
        }
    }
    if (std::exchange(m_advisedBoard, state.memory) != state.memory)
        take({});
    m_coach.advise(CoachService::Job::Hint, state, question, [this](const Advice& advice) {
        if (wouldMakePractice())
            m_context.engine.markPractice();
        take(advice);
    });
}

void Hints::take(const Advice& advice)
{
    m_advice = advice;
    pointAt(m_pointed);
    emit changed();
}

void Hints::pointAt(std::optional<std::size_t> rank)
{
    m_pointed = rank;
    const std::size_t shown = rank.value_or(0);
    m_playfield->setOutline(Playfield::Layer::Hint,
                            shown < m_advice.best.size()
                                ? cellsOf(m_advice.best[shown].placement.piece)
                                : std::vector<Point>());
}

void Hints::toggleAutoplay()
{
    GameEngine& engine = m_context.engine;
    if (engine.hasPilot()) {
        engine.playAfterCountdown();
        return;
    }
    if (m_context.document.mode() == Mode::Edit && !m_leaveEditor())
        return;
    m_coach.cancel(CoachService::Job::Play);
    m_plan.clear();
    m_planning = false;
    engine.play([this](const GameState& state) { return pilot(state); });
}

// With a hard drop the coach needs a few frames for a piece, which is too fast to learn from.
bool Hints::lingersBefore(Buttons buttons, const GameState& state)
{
    constexpr int beatsBeforePress = 5;
    const bool lingers = traitsOf(state.setup).buttons.has(Button::HardDrop) &&
                         !buttons.without(state.held).empty() && m_beatsWaited < beatsBeforePress;
    m_beatsWaited = lingers ? m_beatsWaited + 1 : 0;
    return lingers;
}

std::optional<Buttons> Hints::pilot(const GameState& state)
{
    if (const Frame index = state.frame - m_planStart; index >= 0 && index < std::ssize(m_plan))
        return lingersBefore(m_plan[index], state) ? std::nullopt : std::optional(m_plan[index]);
    if (!isSteerable(state))
        return Buttons();
    if (!std::exchange(m_planning, true))
        m_coach.advise(CoachService::Job::Play, state, {},
                       [this, frame = state.frame](const Advice& advice) {
                           m_plan = advice.best.empty() ? std::vector<Buttons>(1)
                                                        : advice.best.front().buttons;
                           m_planStart = frame;
                           m_planning = false;
                       });
    return std::nullopt;
}
} // namespace sf
