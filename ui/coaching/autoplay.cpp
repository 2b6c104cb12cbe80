#include "coaching/autoplay.h"

#include "coach/self_play.h"
#include "coaching/advice_texts.h"

namespace sf {
Autoplay::Autoplay(Session& session, CoachService& coach) : m_session(session), m_coach(coach)
{
    connect(&coach, &CoachService::failed, this, [this](CoachService::Job job) {
        if (job == CoachService::Job::Play)
            m_session.engine().stop();
    });
}

void Autoplay::toggle()
{
    GameEngine& engine = m_session.engine();
    if (engine.hasPilot()) {
        engine.playAfterCountdown();
        return;
    }
    if (traitsOf(m_session.shownSetup()).hasPracticeField)
        return m_session.notices().confirm(unknownFieldText());
    if (m_session.mode() == Mode::Edit && !m_session.playDraft())
        return;
    // The advice for a piece that has just spawned may want a direction down a frame earlier.
    const Timeline& timeline = engine.timeline();
    const Frame frame = engine.state().frame;
    if (m_coach.hand().technique == Technique::Das && frame > timeline.firstOwnFrame() &&
        !timeline.hasEdits() && questionBeforeSpawn(timeline, timeline.at(frame - 1)))
        engine.seek(frame - 1);
    perform({});
}

void Autoplay::perform(std::vector<Buttons> frames)
{
    GameEngine& engine = m_session.engine();
    m_coach.cancel(CoachService::Job::Play);
    m_plan = std::move(frames);
    m_planStart = engine.state().frame;
    m_planning = false;
    engine.play([this](const GameState& state) { return pilot(state); });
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

std::optional<Buttons> Autoplay::pilot(const GameState& state)
{
    if (const Frame index = state.frame - m_planStart; index >= 0 && index < std::ssize(m_plan))
        return lingersBefore(m_plan[index], state) ? std::nullopt : std::optional(m_plan[index]);
    const std::optional<Question> early = questionBeforeSpawn(m_session.game().timeline(), state);
    if (!isSteerable(state) && !early)
        return Buttons();
    if (!std::exchange(m_planning, true))
        m_coach.advise(
            CoachService::Job::Play, stateAsPlayed(m_session.game().timeline(), state.frame),
            early.value_or(Question()), this, [this, frame = state.frame](const Advice& advice) {
                m_plan =
                    advice.best.empty() ? std::vector<Buttons>(1) : advice.best.front().buttons;
                m_planStart = frame;
                m_planning = false;
            });
    return std::nullopt;
}
} // namespace sf
