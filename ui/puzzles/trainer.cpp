#include "puzzles/trainer.h"

#include "coach/advisor.h"
#include "coaching/advice_texts.h"
#include "training/clear_drills.h"

#include <QRandomGenerator>
#include <QScopedValueRollback>

namespace sf {
std::function<bool()> withTimeLimit(const Progress& progress)
{
    return [isCancelled = cancellationOf(progress), deadline = QDeadlineTimer(5000)] {
        return isCancelled() || deadline.hasExpired();
    };
}

Trainer::Trainer(Session& session, CoachService& coach, LibraryService& library,
                 Preferences& preferences, Autoplay& autoplay, BoardSource& board)
    : m_session(session), m_engine(session.engine()), m_task(coach, this), m_library(library),
      m_preferences(preferences), m_autoplay(autoplay), m_board(board)
{
    connect(&session, &Session::puzzleWanted, this, [this](const Scene& scene) {
        start({{}, {{scene}}});
    });
    connect(&m_engine, &GameEngine::played, this, &Trainer::followPlay);
    connect(&m_engine, &GameEngine::aboutToPlay, this, &Trainer::followPlayStart);
    connect(&m_engine, &GameEngine::statusChanged, this, &Trainer::followStatus);
    connect(&m_engine, &GameEngine::branched, this, &Trainer::noteHelp);
    connect(&m_engine, &GameEngine::tick, this, [this] {
        if (isOn())
            showMarks();
    });
    connect(&m_engine, &GameEngine::gameChanged, this, [this] {
        const Timeline& timeline = m_engine.timeline();
        if (!m_isChangingTheGame && m_start &&
            (m_start->setup() != timeline.setup() ||
             m_start->sharedUntil(timeline) < m_opening.frame))
            leave();
    });
    connect(&session, &Session::replaced, this, [this] {
        if (!m_isChangingTheGame)
            leave();
    });
    connect(&session, &Session::modeChanged, this, [this] {
        if (m_session.mode() == Mode::Edit)
            leave();
        else if (m_session.mode() != Mode::Play)
            noteHelp(); // The coach's opinion is on show there.
    });
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Trainer::proceed);
    connect(&m_task, &CoachTask::failed, this, &Trainer::leave);
    connect(&m_chooser, &PlaceChooser::chosen, this, &Trainer::playChoice);
    connect(&m_chooser, &PlaceChooser::changed, this, [this] {
        m_board.setStamp(m_chooser.hasMoved() ? std::optional(m_chooser.place().piece)
                                              : std::nullopt);
    });
}

void Trainer::start(PuzzleSet set, std::size_t index, Go go)
{
    leave();
    m_session.transport().stop();
    m_workout = Workout(std::move(set), index);
    m_source = m_engine.game().current();
    present(go);
}

void Trainer::retryMistakes(std::span<const Verdict> verdicts)
{
    if (isOn())
        tryAgain();
    else if (traitsOf(m_engine.game().setup()).hasPracticeField)
        m_session.notices().confirm(unknownFieldText());
    else
        start(retriesFrom(m_engine.timeline(), m_engine.state().frame, verdicts), 0, Go::Now);
}

void Trainer::present(Go go)
{
    m_isFirstTry = true;
    m_lesson = {};
    m_odds.clear();
    m_start.reset();
    if (!exercise().frame)
        m_source.reset();
    exercise().game != 0 ? openGame(go) : deal(go);
}

void Trainer::openGame(Go go)
{
    setStage(Stage::Thinking);
    m_library.ask([id = exercise().game](Library& library) { return library.load(id); }, this,
                  [this, go](const std::pair<LoadedGame, LibraryRow>& stored) {
                      if (m_stage != Stage::Thinking || exercise().game != stored.second.id)
                          return;
                      const QScopedValueRollback changing(m_isChangingTheGame, true);
                      if (!m_session.showStoredGame(stored, Mode::Play))
                          return leave();
                      m_source = m_engine.game().current();
                      deal(go);
                  });
}

void Trainer::deal(Go go)
{
    m_workout.takeBoard();
    const Scene& scene = exercise().scene;
    m_puzzle = *scene.puzzle;
    m_report = {};
    if (const std::optional<Frame> frame = exercise().frame)
        m_opening = replayFrom(m_source->timeline, *frame, {m_preferences->newGame});
    else
        m_opening = {m_opening.frame, Edit::Kind::Position, scene.position};
    if (scene.pattern.isEmpty())
        return begin(go);

    setStage(Stage::Thinking);
    const auto work = [scene, odds = m_odds, seed = QRandomGenerator::global()->generate64()](
                          const Coach& coach, const Progress& progress) {
        const QDeadlineTimer glance(300);
        return std::pair(odds.isEmpty() ? oddsOf(scene, [&] { return glance.hasExpired(); }) : odds,
                         dealSolvable(scene.setup, scene.position, *scene.puzzle,
                                      Pattern::parse(scene.pattern.toStdString()), {seed}, coach,
                                      withTimeLimit(progress)));
    };
    m_task.run(work, [this, go](const std::pair<QString, Deal>& found) {
        const auto& [odds, dealt] = found;
        m_odds = odds;
        m_opening.position.queue = dealt.queue;
        if (dealt.answer)
            m_puzzle.answer = *dealt.answer;
        else if (m_puzzle.aim != Puzzle::Aim::Build || !m_puzzle.answer.empty())
            m_session.notices().confirm(
                tr("No deal with an answer turned up, so this one may have none"));
        begin(go);
    });
}

bool Trainer::rewind()
{
    const QScopedValueRollback changing(m_isChangingTheGame, true);
    setStage(Stage::Thinking);
    const auto branch = [this](Game& game) {
        game.switchTo(m_source->id);
        if (game.timeline().sharedUntil(m_source->timeline) < m_opening.frame)
            throw Error(tr("The game has changed since it was reviewed").toStdString());
        game.branchWith(m_opening);
    };
    if (m_source ? !m_session.edit(branch)
                 : !m_session.openPuzzle(exercise().scene, m_opening.position)) {
        leave();
        return false;
    }
    if (!m_source) {
        m_source = m_engine.game().current();
        m_opening.frame = m_engine.timeline().first();
    }
    m_start = m_engine.timeline();
    m_report = {};
    m_session.transport().seek(m_opening.frame);
    m_session.setMode(Mode::Play);
    return true;
}

void Trainer::begin(Go go)
{
    if (!rewind())
        return;
    // A retry in a game is also about the hands, so only a puzzle of its own is untimed.
    const bool isUntimed = m_puzzle.aim == Puzzle::Aim::Best && !practiceOf(exercise()).isTimed &&
                           !(exercise().frame && go == Go::Now);
    if (isUntimed && isSteerable(m_engine.state()))
        m_chooser.begin(m_engine.state());
    setStage(Stage::Ready);
    if (isChoosing())
        return;
    if (traitsOf(m_engine.game().setup()).waits)
        m_session.transport().play();
    else if (go == Go::Now)
        m_session.transport().takeOver();
}

void Trainer::playChoice(const Placement& place)
{
    if (!isChoosing())
        return;
    const auto frames =
        buttonsFor(*m_start, {{place.piece.type, place.piece.cells()}}, m_preferences->hands.usual);
    if (!frames)
        return m_session.notices().confirm(tr("The piece cannot get there"));
    m_session.edit([&](Game& game) {
        game.timeline().truncate(m_opening.frame);
        for (const Buttons buttons : *frames)
            game.timeline().append(buttons);
    });
    m_session.transport().seek(m_engine.timeline().last());
    setStage(Stage::Trying);
    followPlay();
}

void Trainer::dismiss()
{
    if (!isOn() || m_stage == Stage::Finished)
        return;
    if (!exercise().name.isEmpty())
        m_library.run(
            [name = exercise().name](Library& library) { library.puzzles().dismiss(name); });
    next();
}

bool Trainer::proceed()
{
    if (isChoosing() && m_chooser.hasMoved())
        m_chooser.confirm();
    else if (m_stage == Stage::Ready && m_engine.status() == GameEngine::Status::Stopped &&
             m_engine.state().frame == m_opening.frame)
        m_session.transport().takeOver();
    else if (m_stage == Stage::Solved && m_workout.isPassed() &&
             m_workout.set().exercises.size() > 1)
        next();
    else if (m_stage == Stage::Solved || m_stage == Stage::Failed || m_stage == Stage::Answered)
        tryAgain();
    else if (m_stage == Stage::Answering)
        m_session.transport().stop();
    else if (m_stage == Stage::Finished)
        emit moreWanted();
    else
        return m_stage == Stage::Thinking;
    return true;
}

void Trainer::tryAgain()
{
    if (m_stage == Stage::Off || m_stage == Stage::Thinking)
        return;
    if (!m_report.played.empty())
        noteHelp();
    m_session.transport().stop();
    if (m_stage != Stage::Answered && !exercise().boards.empty())
        return deal(Go::Now);
    if (m_stage == Stage::Answered || exercise().scene.pattern.isEmpty())
        return begin(Go::Now);
    m_isFirstTry = true; // At these pieces.
    deal(Go::WhenAsked);
}

void Trainer::next()
{
    if (m_stage == Stage::Finished)
        emit moreWanted();
    if (m_stage == Stage::Off || m_stage == Stage::Finished)
        return;
    m_task.cancel();
    m_session.transport().stop();
    if (!m_workout.advance())
        return setStage(Stage::Finished);
    present(Go::WhenAsked);
}

void Trainer::leave()
{
    if (!isOn())
        return;
    m_task.cancel();
    m_start.reset();
    m_session.closePuzzle();
    setStage(Stage::Off);
}

void Trainer::showAnswer()
{
    if (m_stage == Stage::Off || m_stage == Stage::Thinking || !m_start)
        return;
    noteHelp();
    if (!rewind())
        return;
    using Performance = std::pair<std::optional<Answer>, std::optional<std::vector<Buttons>>>;
    const auto work = [start = *m_start, opening = m_opening,
                       puzzle = m_puzzle](const Coach& coach, const Progress& progress) {
        const auto answer =
            opening.kind == Edit::Kind::Position
                ? answerTo(start.setup(), opening.position, puzzle, coach, withTimeLimit(progress))
                : bestAnswerAtEnd(start, coach);
        return Performance(answer, answer ? buttonsFor(start, *answer, coach.settings().hand)
                                          : std::nullopt);
    };
    m_task.run(work,
               [this](const Performance& found) { performAnswer(found.first, found.second); });
}

void Trainer::performAnswer(const std::optional<Answer>& answer,
                            const std::optional<std::vector<Buttons>>& frames)
{
    if (!answer) {
        m_session.notices().confirm(tr("This puzzle has no answer, and the coach cannot find one"));
        return begin(Go::WhenAsked);
    }
    m_puzzle.answer = *answer;
    if (!frames || m_engine.timeline().last() != m_opening.frame)
        return setStage(Stage::Answered);
    constexpr int framesToLookAtIt = 30;
    std::vector<Buttons> plan = *frames;
    plan.resize(plan.size() + framesToLookAtIt);
    m_answerEnd = m_opening.frame + static_cast<Frame>(plan.size());
    setStage(Stage::Answering);
    m_autoplay.perform(std::move(plan));
}

void Trainer::followPlayStart()
{
    const Frame frame = m_engine.state().frame;
    if (m_stage == Stage::Off || m_stage == Stage::Answering)
        return;
    const bool isOver = m_stage != Stage::Ready && m_stage != Stage::Trying && m_engine.atEnd() &&
                        frame > m_opening.frame;
    if (isOver || frame < m_opening.frame || m_stage == Stage::Finished ||
        m_stage == Stage::Thinking)
        leave(); // The player plays on.
    else
        setStage(Stage::Trying);
}

void Trainer::followStatus()
{
    if (m_stage == Stage::Answering && !m_engine.hasStandIn()) {
        setStage(Stage::Answered);
        m_session.transport().seek(m_opening.frame);
    } else if (m_stage == Stage::Trying && m_engine.hasStandIn()) {
        noteHelp();
    }
}

void Trainer::followPlay()
{
    const GameState& state = m_engine.state();
    if (m_stage == Stage::Answering && state.frame >= m_answerEnd)
        m_session.transport().stop();
    // By this phase a piece has locked, and its lines have gone.
    if (m_stage != Stage::Trying || (state.phase != Phase::Spawn && !state.ended()))
        return;
    m_report =
        practiceOf(exercise()).judge(m_engine.timeline(), m_opening.frame, exercise(), m_puzzle);
    if (m_report.result == Result::Open)
        return setStage(Stage::Trying);
    m_session.transport().stop();
    if (m_report.result != Result::ForTheCoach)
        return conclude(m_report);
    setStage(Stage::Thinking);
    const auto work = [timeline = m_engine.timeline(), start = m_opening.frame,
                       puzzle = m_puzzle](const Coach& coach, const Progress& /*progress*/) {
        return judgePlacement(timeline, start, puzzle, coach);
    };
    m_task.run(work, [this](const AttemptReport& report) { conclude(report); });
}

void Trainer::conclude(const AttemptReport& report)
{
    m_report = report;
    if (report.verdict)
        m_lesson = lessonOf(m_engine.timeline(), *report.verdict, m_task.hand());
    if (m_workout.tries() == 0 && !exercise().habit.isEmpty())
        m_library.run([mode = exercise().mode, habit = exercise().habit](Library& library) {
            library.studies().notePractice(mode, habit, QDateTime::currentMSecsSinceEpoch());
        });
    const bool hasSucceeded = !isFailure(report.result);
    if (hasSucceeded) {
        noteSolved();
    } else {
        m_workout.noteFailure();
        record(PuzzleStore::Try::Missed);
    }
    setStage(hasSucceeded ? Stage::Solved : Stage::Failed);
    followUp(hasSucceeded);
}

void Trainer::followUp(bool hasSucceeded)
{
    constexpr int glanceMs = 200;
    const Practice& practice = practiceOf(exercise());
    if (practice.flows && (hasSucceeded || practice.following == nullptr))
        m_pause.start(hasSucceeded ? glanceMs : 3 * glanceMs);
    if (!hasSucceeded && practice.bringsBackMisses)
        showAnswer();
}

void Trainer::noteSolved()
{
    m_workout.noteSuccess(m_engine.timeline(), {QRandomGenerator::global()->generate64()});
    record(m_isFirstTry ? PuzzleStore::Try::SolvedAtOnce : PuzzleStore::Try::SolvedLater);
    if (const Puzzle& stated = *exercise().scene.puzzle;
        stated.answer.empty() && stated.aim != Puzzle::Aim::Best) {
        m_puzzle.answer = m_report.played;
        m_workout.setAnswer(m_report.played);
        m_session.adoptAnswer(m_report.played);
    }
}

void Trainer::noteHelp()
{
    if (isOn() && m_stage != Stage::Finished)
        record(PuzzleStore::Try::Missed);
}

void Trainer::record(PuzzleStore::Try result)
{
    using Try = PuzzleStore::Try;
    const bool wasFirst = std::exchange(m_isFirstTry, false);
    if (!wasFirst && result == Try::Missed)
        return;
    if (result == Try::SolvedAtOnce)
        m_workout.noteCleanSolve();
    if (wasFirst)
        m_preferences.change([result](Settings& settings) {
            settings.streak = result == Try::SolvedAtOnce ? settings.streak + 1 : 0;
            settings.bestStreak = std::max(settings.bestStreak, settings.streak);
        });
    if (!exercise().name.isEmpty())
        m_library.run([name = exercise().name, result, today = QDate::currentDate()](
                          Library& library) { library.puzzles().record(name, result, today); });
}

void Trainer::setStage(Stage stage)
{
    m_stage = stage;
    m_pause.stop();
    if (stage != Stage::Ready)
        m_chooser.end();
    showMarks();
    emit changed();
}

void Trainer::showMarks()
{
    const GameState& state = m_engine.state();
    // A shape that has never been built is taught before it is tested.
    const bool leadsIn = m_puzzle.aim == Puzzle::Aim::Best && m_puzzle.pieces > 1;
    const bool teaches = (m_stage == Stage::Ready || m_stage == Stage::Trying) && m_start &&
                         (leadsIn || (m_puzzle.aim == Puzzle::Aim::Build && !exercise().solved)) &&
                         state.tally.rows == m_start->lastState().tally.rows;
    const bool showsPlan =
        teaches || (m_stage == Stage::Answered && state.frame == m_opening.frame);
    if (std::exchange(m_showsPlan, showsPlan) || showsPlan) {
        BoardSource::Plan plan{showsPlan ? m_puzzle.answer : Answer()};
        if (teaches && leadsIn)
            plan.pieces.pop_back(); // That one is the question.
        m_board.setPlan(plan);
    }
    // A line clear moves the stack from under the outline.
    std::vector<Point> shape;
    if (m_start && m_puzzle.aim == Puzzle::Aim::Build && !showsPlan &&
        state.tally.rows == m_start->lastState().tally.rows)
        for (const PlannedPiece& piece : m_puzzle.answer)
            shape.insert(shape.end(), piece.cells.begin(), piece.cells.end());
    m_board.setOutline(BoardSource::Layer::Goal, shape);
}
} // namespace sf
