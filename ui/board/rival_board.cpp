#include "board/rival_board.h"

namespace sf {
RivalBoard::RivalBoard(const Session& session) : m_session(session)
{
    connect(&session.engine(), &GameEngine::tick, this, &RivalBoard::follow);
    connect(&session, &Session::modeChanged, this, &RivalBoard::follow);
}

void RivalBoard::follow()
{
    const Timeline& timeline = m_session.engine().timeline();
    const Frame frame = m_session.engine().state().frame;
    const Observation* rival = m_session.mode() != Mode::Edit && timeline.isObserved(frame)
                                   ? timeline.past()->rival().get()
                                   : nullptr;
    std::optional<QString> player;
    if (rival != nullptr) {
        player = QString::fromStdString(rival->venue().player);
        show(*rival, std::clamp(frame, rival->first(), rival->last()));
    }
    if (const GameState& state = m_session.engine().state();
        state.rival.isPresent && m_session.mode() != Mode::Edit) {
        player = tr("The coach");
        show(ruleSetOf(state.setup.rules).rivalOf(state).value_or(GameState()));
    }
    if (std::exchange(m_player, player) != player)
        emit playerChanged();
}
} // namespace sf
