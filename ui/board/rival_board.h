#pragma once

#include "board/board_source.h"
#include "session/session.h"

namespace sf {
/// The opponent's board on the frame on show, while that is a frame of a match.
class RivalBoard : public HistoryBoard {
    Q_OBJECT

public:
    explicit RivalBoard(const Session& session);

    /// Nothing while there is no opponent.
    const std::optional<QString>& player() const { return m_player; }

    /// Whether the player has played on past the end of a recorded opponent.
    bool hasRunOut() const { return m_hasRunOut; }

signals:
    void playerChanged();

private:
    void follow();

    const Session& m_session;
    std::optional<QString> m_player;
    bool m_hasRunOut = false;
};
} // namespace sf
