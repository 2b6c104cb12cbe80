#include "board/rival_board.h"

#include "board/session_board.h"
#include "review/words.h"

namespace sf {
RivalBoard::RivalBoard(const Session& session) : m_session(session)
{
    connect(&session.engine(), &GameEngine::tick, this, &RivalBoard::follow);
    connect(&session.engine(), &GameEngine::statusChanged, this, &RivalBoard::follow);
    connect(&session, &Session::changed, this, &RivalBoard::follow);
}

void RivalBoard::follow()
{
    const Timeline& timeline = m_session.engine().timeline();
    const Frame frame = m_session.engine().state().frame;
    std::optional<QString> player;
    if (const Timeline* rival = timeline.opponent();
        rival != nullptr && m_session.mode() != Mode::Edit &&
        (timeline.hasLiveOpponent() || timeline.positionEditFor(frame) == nullptr)) {
        player = playerOf(m_session.game(), *rival, frame);
        m_hasRunOut =
            !timeline.hasLiveOpponent() && !timeline.isObserved(frame) && frame > rival->last();
        GameState state = rival->at(frame);
        if (hidesStack(m_session))
            state.next.fill(Tetromino::None); // The player is dealt the same pieces.
        show(state);
    }
    if (std::exchange(m_player, player) != player)
        emit playerChanged();
}
} // namespace sf
