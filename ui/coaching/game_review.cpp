#include "coach/game_review.h"

namespace sf {
GameReview::GameReview(const Context& context, CoachService& coach, Playfield* playfield,
                       HistorySlider* slider)
    : QObject(playfield), m_context(context), m_coach(coach), m_playfield(playfield),
      m_slider(slider)
{
    const Commands& commands = context.commands;
    commands.on(Action::ReviewGame, this, [this] { start(); });
    commands.on(Action::NextMistake, this, [this] { visitMistake(1); });
    commands.on(Action::PreviousMistake, this, [this] { visitMistake(-1); });
    commands.on(Action::RetryMistake, this, [this] { retry(); });
    connect(&coach, &CoachService::reviewProgressed, this, &GameReview::progressed);
    connect(&context.engine, &GameEngine::gameChanged, this, &GameReview::followGame);
    connect(&context.engine, &GameEngine::tick, this, &GameReview::outlineCurrent);
    connect(&context.document, &Document::modeChanged, this, &GameReview::outlineCurrent);
    connect(&context.document, &Document::aboutToReplace, this, [this] {
        m_review.reset();
        m_reviewed.reset();
        cancel();
    });
}

void GameReview::start()
{
    m_context.engine.stop();
    m_running = true;
    m_coach.review(m_context.engine.timeline(),
                   [this, timeline = m_context.engine.timeline()](const Review& review) {
                       m_running = false;
                       m_review = review;
                       m_reviewed = timeline;
                       if (!timeline.lastState().ended())
                           m_context.engine.markPractice();
                       followGame();
                       emit changed();
                   });
    emit changed();
}

void GameReview::cancel()
{
    m_coach.cancel(CoachService::Job::Review);
    m_running = false;
    emit changed();
}

const Verdict* GameReview::current() const
{
    if (!m_review || m_context.document.mode() != Mode::Review)
        return nullptr;
    const GameState& state = m_context.engine.state();
    const auto found =
        std::ranges::lower_bound(m_review->verdicts, state.tally.pieces, {}, &Verdict::number);
    const bool applies = found != m_review->verdicts.end() && found->number == state.tally.pieces &&
                         found->lock <= m_validUntil;
    return applies ? &*found : nullptr;
}

void GameReview::followGame()
{
    std::vector<HistorySlider::Flag> flags;
    if (m_review && m_reviewed) {
        m_validUntil = m_reviewed->sharedUntil(m_context.engine.timeline());
        for (const Verdict& verdict : m_review->verdicts)
            if (verdict.isMistake() && verdict.lock <= m_validUntil)
                flags.push_back({verdict.frame, verdict.grade == Grade::Blunder});
    }
    m_slider->setFlags(std::move(flags));
    outlineCurrent();
}

void GameReview::outlineCurrent()
{
    const Verdict* verdict = current();
    const bool shown = verdict != nullptr && verdict->grade >= Grade::Inaccuracy &&
                       m_context.engine.state().frame <= verdict->lock;
    m_playfield->setOutline(Playfield::Layer::Mistake,
                            shown ? cellsOf(verdict->played.piece) : std::vector<Point>());
}

void GameReview::visit(const Verdict& verdict)
{
    if (verdict.lock > m_validUntil && m_reviewed) {
        const std::vector<const Branch*> branches = m_context.engine.game().branches();
        const auto holder = std::ranges::find_if(branches, [&](const Branch* branch) {
            return m_reviewed->sharedUntil(branch->timeline) >= verdict.lock;
        });
        if (holder == branches.end()) {
            m_context.document.confirm(tr("The game has changed since it was reviewed"));
            return;
        }
        m_context.document.edit(tr("Switch branch"),
                                [id = (*holder)->id](Game& game) { game.switchTo(id); });
    }
    m_context.document.setMode(Mode::Review);
    m_context.engine.seek(verdict.frame);
}

void GameReview::visitMistake(int direction)
{
    if (!m_review) {
        if (!m_running)
            m_context.commands[Action::ReviewGame]->trigger();
        return;
    }
    // After a retry, the place in the review is where the retry left it.
    const Frame now = std::min(m_context.engine.state().frame, m_validUntil + 1);
    const Verdict* target = nullptr;
    for (const Verdict& verdict : m_review->verdicts)
        if (verdict.isMistake() &&
            (direction > 0 ? verdict.frame > now && target == nullptr : verdict.frame < now))
            target = &verdict;
    if (target != nullptr)
        visit(*target);
    else
        m_context.document.confirm(direction > 0 ? tr("No later mistake")
                                                 : tr("No earlier mistake"));
}

void GameReview::retry()
{
    GameEngine& engine = m_context.engine;
    const Frame spawn = engine.timeline()
                            .previousFrameWith(Event::Spawned, engine.state().frame + 1)
                            .value_or(engine.timeline().first());
    if (!m_context.document.edit(tr("Retry"),
                                 [spawn](Game& game) { branchWithSamePieces(game, spawn); }))
        return;
    engine.seek(spawn);
    m_context.document.setMode(Mode::Play);
    engine.playAfterCountdown();
}
} // namespace sf
