#include "board/session_board.h"

namespace sf {
namespace {
/// The piece to be played: where its fumen page has it, or else where it will spawn.
std::vector<Point> cellsToPlay(const Draft& draft, Piece spawned)
{
    const auto* page = draft.fumen ? &draft.fumen->at(draft.page) : nullptr;
    if (page != nullptr && page->piece) {
        std::vector<Point> cells;
        for (const Point cell : page->piece->cells())
            cells.push_back({cell.x, draft.position.board.rows() - 1 - cell.y});
        return cells;
    }
    const bool isKnown = draft.position.current != Tetromino::None || !draft.position.queue.empty();
    return isKnown ? cellsOf(spawned) : std::vector<Point>();
}
} // namespace

GameState stateOf(const Scene& scene)
{
    GameState state = startGame(scene.setup, scene.position);
    std::fill(state.next.begin() +
                  std::min<std::ptrdiff_t>(scene.position.knownPreviews(), maxPreviews),
              state.next.end(), Tetromino::None);
    return state;
}

SessionBoard::SessionBoard(const Session& session) : m_session(session)
{
    const GameEngine* engine = &session.engine();
    connect(engine, &GameEngine::tick, this, &SessionBoard::showFrame);
    connect(engine, &GameEngine::statusChanged, this, &SessionBoard::showFrame);
    connect(engine, &GameEngine::boardChanged, this, &SessionBoard::showGamePicture);
    connect(engine, &GameEngine::gameChanged, this, [this] {
        m_drillJudge.forget();
        if (m_hidesStack != hidesStack(m_session) || drillScore() != DrillScore())
            showFrame();
    });
    connect(&session, &Session::modeChanged, this, &SessionBoard::showAll);
    connect(&session, &Session::draftChanged, this, &SessionBoard::showAll);
    showAll();
}

void SessionBoard::takeBestRunsFrom(LibraryService& library)
{
    connect(&m_session, &Session::replaced, this, [this, &library] {
        setBestSplits({});
        if (!traitsOf(m_session.game().setup()).timed || !library.exists())
            return;
        const QString mode = modeOf(m_session.game());
        library.ask([mode](Library& games) { return games.endOfBest(mode); }, this,
                    [this, mode](const std::optional<GameState>& end) {
                        if (end && mode == modeOf(m_session.game()))
                            setBestSplits(splitsOf(*end));
                    });
    });
}

bool hidesStack(const Session& session)
{
    const GameEngine& engine = session.engine();
    return engine.status() == GameEngine::Status::Stopped && session.mode() == Mode::Play &&
           engine.game().hidesItsStack();
}

void SessionBoard::showFrame()
{
    const GameEngine& engine = m_session.engine();
    if (!showsGame())
        return;
    if (const bool hides = hidesStack(m_session); std::exchange(m_hidesStack, hides) != hides)
        showGamePicture();
    GameState state = engine.state();
    setDrillScore(m_drillJudge.scoreAt(engine.timeline(), state));
    if (m_hidesStack)
        state.next.fill(Tetromino::None);
    showState(state,
              engine.status() == GameEngine::Status::Playing ? Activity::Playing : Activity::Still);
}

void SessionBoard::showGamePicture()
{
    if (!showsGame())
        return;
    Picture picture = m_session.engine().picture();
    if (m_hidesStack)
        picture.tiles.fill({});
    // A puzzle stops on the frame of a clear, and its flash would stand still.
    if (m_session.mode() == Mode::Play &&
        m_session.engine().status() == GameEngine::Status::Stopped && m_session.engine().atEnd())
        for (Tile& tile : picture.tiles)
            tile.glow = 0;
    showPicture(picture);
}

void SessionBoard::showAll()
{
    if (showsGame()) {
        showFrame();
        showGamePicture();
        return;
    }
    const Draft& draft = m_session.draft();
    showState(stateOf(draft), Activity::Drafting);
    const auto& placed = draft.fumen ? draft.fumen->at(draft.page).piece : std::nullopt;
    Picture picture = pictureOf(draft.position.board, traitsOf(draft.setup).hiddenRows);
    for (const Point cell : cellsToPlay(draft, state().piece))
        if (picture.contains(cell) && picture[cell].cell == emptyCell)
            picture[cell] = {cellOf(placed ? placed->type : state().piece.type),
                             Tile::Look::Preview};
    showPicture(picture);
}
} // namespace sf
