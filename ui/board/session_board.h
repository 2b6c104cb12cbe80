#pragma once

#include "board/board_source.h"
#include "session/session.h"

namespace sf {
/// A position's first frame, without the pieces that were not typed: those are not known yet.
GameState stateOf(const Scene& scene);

/// The main board. It passes on the engine's `tick` and `boardChanged`, or in the editor shows the
/// draft.
class SessionBoard : public BoardSource {
    Q_OBJECT

public:
    explicit SessionBoard(const Session& session);
    /// From now on, looks up the best run of each race that is opened.
    void takeBestRunsFrom(LibraryService& library);

private:
    bool showsGame() const { return m_session.mode() != Mode::Edit; }

    void showFrame();
    void showGamePicture();
    void showAll();

    const Session& m_session;
    DrillJudge m_drillJudge;
    bool m_hidesStack = false;
};

/// A pause must not give time to study the stack or the next pieces of a game that counts.
bool hidesStack(const Session& session);

} // namespace sf
