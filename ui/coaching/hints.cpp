#include "coaching/hints.h"

#include "coaching/advice_texts.h"

namespace sf {
Hints::Hints(Session& session, CoachService& coach, BoardSource& board,
             const Preferences& preferences)
    : m_session(session), m_task(coach, this), m_board(board), m_preferences(preferences)
{
    const auto tell = [this](const QString& opinion) {
        m_secondOpinion = opinion;
        m_bot.rest();
        emit pointed();
    };
    connect(&m_bot, &BotRunner::answered, this, [tell](const QString& name, const Placement& move) {
        tell(tr("%1 would play: %2.").arg(name, describe(Suggestion{move})));
    });
    connect(&m_bot, &BotRunner::failed, this, [tell](const QString& message) {
        tell(tr("There is no second opinion, because %1.").arg(message));
    });
    const GameEngine* engine = &session.engine();
    // While the game runs, a frame on which nothing moves is not worth a new search.
    const auto running = [engine] { return engine->status() != GameEngine::Status::Stopped; };
    connect(engine, &GameEngine::boardChanged, this, [this, running] {
        if (running())
            refresh();
    });
    connect(engine, &GameEngine::tick, this, [this, running] {
        if (!running())
            refresh();
    });
    connect(engine, &GameEngine::gameChanged, this, [this] {
        if (m_withheld)
            refresh();
    });
    connect(&coach, &CoachService::handChanged, this, &Hints::refresh);
    connect(&session, &Session::modeChanged, this, &Hints::refresh);
    connect(&session, &Session::draftChanged, this, &Hints::refresh);
    // A hint left on would take the next game off the high scores before the player noticed.
    connect(&session, &Session::replaced, this,
            [this] { setOn(m_on && m_session.game().provenance().origin == Origin::Position); });
}

void Hints::setOn(bool on)
{
    const bool isUnknown = on && traitsOf(m_session.shownSetup()).hasPracticeField;
    if (isUnknown)
        m_session.notices().confirm(unknownFieldText());
    m_on = on && !isUnknown;
    refresh();
    emit changed();
}

void Hints::setListed(bool listed)
{
    m_listed = listed;
    m_pointed.reset();
    refresh();
}

void Hints::refresh()
{
    m_task.cancel();
    m_bot.rest();
    m_secondOpinion.clear();
    const bool wasWithheld =
        std::exchange(m_withheld, m_listed && !m_on && m_session.adviceWouldCostTheRanking());
    if (m_withheld != wasWithheld)
        take({});
    if (m_withheld || (!m_listed && !m_on)) {
        if (!m_advice.best.empty())
            take({});
        return;
    }
    constexpr int count = 5;
    GameState state = stateAsPlayed(m_session.game().timeline(), m_session.engine().state().frame);
    Question question{.count = count,
                      .opponent = opponentAt(m_session.game().timeline(), state.frame)};
    if (m_session.mode() == Mode::Edit) {
        const Draft& draft = m_session.draft();
        state = startGame(draft.setup, draft.position);
        question = Question::about(draft.position, count);
        if (draft.position.current == Tetromino::None && draft.position.queue.empty()) {
            take({});
            return;
        }
    }
    const Memory board = state.phase == Phase::Fall ? state.memory : positionOf(state).board;
    if (std::exchange(m_advisedBoard, board) != board)
        take({});
    if (m_listed && !m_preferences->advisingBot.isEmpty() && state.piece.hasKicks() &&
        isSteerable(state))
        m_bot.ask(m_preferences->advisingBot, state, question.opponent);
    m_task.advise(state, question, [this](const Advice& advice) {
        if (m_session.adviceWouldCostTheRanking())
            m_session.noteAdvice();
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
    std::vector<Piece> pieces;
    if (const Suggestion* suggestion = shown()) {
        pieces.push_back(suggestion->placement.piece);
        for (const Placement& placement : suggestion->line)
            pieces.push_back(placement.piece);
    }
    m_board.setOutline(BoardSource::Layer::Hint,
                       pieces.empty() ? std::vector<Point>() : cellsOf(pieces.front()));
    // The line would crowd the board of a player who only wants a hint.
    std::vector<PlannedPiece> line;
    if (m_listed && !pieces.empty()) {
        line = layOut(m_advisedBoard, pieces);
        line.erase(line.begin());
    }
    if (std::exchange(m_showsLine, !line.empty()) || !line.empty())
        m_board.setPlan({line, 2});
    emit pointed();
}

const Suggestion* Hints::shown() const
{
    const std::size_t rank = m_pointed.value_or(0);
    return rank < m_advice.best.size() ? &m_advice.best[rank] : nullptr;
}
} // namespace sf
