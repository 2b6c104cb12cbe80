#include "coaching/autoplay.h"

#include "coach/self_play.h"
#include "coaching/advice_texts.h"

namespace sf {
Autoplay::Autoplay(Session& session, CoachService& coach) : m_session(session), m_coach(coach)
{
    connect(&m_task, &CoachTask::failed, &session.transport(), &Transport::stop);
}

void Autoplay::toggle()
{
    const GameEngine& engine = m_session.engine();
    if (engine.hasStandIn())
        return m_session.transport().takeOver();
    if (traitsOf(m_session.shownSetup()).hasPracticeField)
        return m_session.notices().confirm(unknownFieldText());
    if (m_session.mode() == Mode::Edit && !m_session.playDraft())
        return;
    // The advice for a piece that has just spawned may want a direction down a frame earlier.
    const Timeline& timeline = engine.timeline();
    const Frame frame = engine.state().frame;
    if (m_coach.hand().technique == Technique::Das && frame > timeline.firstOwnFrame() &&
        !timeline.hasEdits() && questionBeforeSpawn(timeline, timeline.at(frame - 1)))
        m_session.transport().seek(frame - 1);
    perform({});
}

void Autoplay::perform(std::vector<Buttons> frames)
{
    m_task.cancel();
    m_plan = {m_session.engine().state().frame, std::move(frames)};
    m_planning = false;
    m_session.transport().play(*this);
}

// With a hard drop the coach needs a few frames for a piece, which is too fast to learn from.
bool Autoplay::lingersBefore(Buttons buttons, const GameState& state)
{
    constexpr int beatsBeforePress = 5;
    const bool lingers = traitsOf(state.setup).buttons.has(Button::HardDrop) &&
                         !buttons.without(state.held).empty() && m_beatsWaited < beatsBeforePress;
    m_beatsWaited = lingers ? m_beatsWaited + 1 : 0;
    return lingers;
}

std::optional<Buttons> Autoplay::buttonsFor(const Timeline& game)
{
    const GameState& state = game.lastState();
    if (const std::optional<Buttons> planned = m_plan.buttonsFor(game))
        return lingersBefore(*planned, state) ? std::nullopt : planned;
    const std::optional<Question> early = questionBeforeSpawn(game, state);
    if (!isSteerable(state) && !early)
        return Buttons();
    if (std::exchange(m_planning, true))
        return std::nullopt;
    Question question = early.value_or(Question{.opponent = opponentAt(game, state.frame)});
    question.leavesRoom = false;
    m_task.advise(stateAsPlayed(game, state.frame), question,
                  [this, frame = state.frame](const Advice& advice) {
                      m_plan = {frame, advice.best.empty() ? std::vector<Buttons>(1)
                                                           : advice.best.front().buttons};
                      m_planning = false;
                  });
    return std::nullopt;
}
} // namespace sf
