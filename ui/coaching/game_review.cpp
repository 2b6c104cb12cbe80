#include "coaching/game_review.h"

#include "coaching/advice_texts.h"
#include "formats/text.h"

namespace sf {
GameReview::GameReview(Session& session, CoachService& coach, LibraryService& library,
                       BoardSource& board)
    : m_session(session), m_engine(session.engine()), m_coach(coach), m_library(library),
      m_board(board)
{
    connect(&m_task, &CoachTask::progressed, this, &GameReview::progressed);
    connect(&coach, &CoachService::handChanged, this, &GameReview::followHand);
    connect(&m_task, &CoachTask::failed, this, &GameReview::cancel);
    connect(&m_engine, &GameEngine::gameChanged, this, &GameReview::followGame);
    connect(&m_engine, &GameEngine::tick, this, &GameReview::outlineCurrent);
    connect(&session, &Session::modeChanged, this, &GameReview::outlineCurrent);
    connect(&session, &Session::replaced, this, [this] {
        m_review.reset();
        m_reviewed.reset();
        cancel();
        followGame();
        recall();
    });
}

void GameReview::start()
{
    m_session.transport().stop();
    if (traitsOf(m_engine.game().setup()).hasPracticeField)
        return m_session.notices().confirm(unknownFieldText());
    m_running = true;
    const auto work = [timeline = m_engine.timeline()](const Coach& coach,
                                                       const Progress& progress) {
        return reviewGame(timeline, coach, progress).value_or(Review());
    };
    m_task.run(work, [this, branch = m_engine.game().current()](const Review& review) {
        m_running = false;
        take(review, branch);
        if (!review.verdicts.empty())
            m_library.run([review, timeline = branch.timeline](Library& library) {
                library.reviews().store(digestOf(timeline), review);
            });
    });
    emit changed();
}

void GameReview::recall()
{
    // A review of a game that still counts would make it practice, so that has to be asked for.
    if (m_review || m_engine.isUnplayed() || !m_library.exists() ||
        (m_engine.game().ranks() && !m_engine.timeline().lastState().ended()))
        return;
    const Branch branch = m_engine.game().current();
    m_library.ask([timeline = branch.timeline](
                      Library& library) { return library.reviews().find(digestOf(timeline)); },
                  this,
                  [this, branch, serial = m_session.gameDocument().serial()](
                      const std::optional<Review>& review) {
                      if (!review || review->verdicts.empty() || m_review || m_running ||
                          serial != m_session.gameDocument().serial())
                          return;
                      // One for another hand, or by an older coach, would disagree with the hints.
                      if (review->isCurrentFor(branch.timeline.setup(), m_coach.hand()))
                          take(*review, branch);
                      else if (m_session.mode() == Mode::Review && !m_engine.isLive())
                          start();
                  });
}

void GameReview::take(const Review& review, const Branch& branch)
{
    m_review = review;
    m_reviewed = branch;
    if (!branch.timeline.lastState().ended() && m_engine.game().ranks())
        m_session.noteAdvice();
    emit changed();
    followGame();
}

std::optional<QString> GameReview::otherBranch() const
{
    if (!m_reviewed ||
        (m_validUntil == m_reviewed->timeline.last() && m_validUntil == m_engine.timeline().last()))
        return std::nullopt;
    return m_reviewed->id != m_engine.game().current().id ? toQt(m_reviewed->name)
                                                          : tr("this branch before it changed");
}

std::span<const Verdict> GameReview::verdictsOnThisBranch() const
{
    if (!m_review)
        return {};
    return {m_review->verdicts.begin(),
            std::ranges::upper_bound(m_review->verdicts, m_validUntil, {}, &Verdict::lock)};
}

void GameReview::followHand()
{
    const bool isOutdated =
        m_running ||
        (m_review && !m_review->isCurrentFor(m_reviewed->timeline.setup(), m_coach.hand()));
    if (isOutdated && !m_engine.isLive())
        start();
}

void GameReview::cancel()
{
    m_task.cancel();
    m_running = false;
    emit changed();
}

const Verdict* GameReview::current() const
{
    if (!m_review || m_session.mode() != Mode::Review)
        return nullptr;
    const GameState& state = m_engine.state();
    const auto found =
        std::ranges::lower_bound(m_review->verdicts, state.tally.pieces, {}, &Verdict::number);
    const bool applies = found != m_review->verdicts.end() && found->number == state.tally.pieces &&
                         found->lock <= m_validUntil;
    return applies ? &*found : nullptr;
}

void GameReview::followGame()
{
    // While another game is being opened, the review is still the old one's.
    const bool applies = m_reviewed && m_reviewed->timeline.setup() == m_engine.timeline().setup();
    m_validUntil = applies ? m_reviewed->timeline.sharedUntil(m_engine.timeline()) : 0;
    emit branchChanged();
    outlineCurrent();
}

void GameReview::outlineCurrent()
{
    const Verdict* verdict = current();
    const bool shown = verdict != nullptr && verdict->grade >= Grade::Inaccuracy &&
                       m_engine.state().frame <= verdict->lock;
    m_board.setOutline(BoardSource::Layer::Mistake,
                       shown ? cellsOf(verdict->played.piece) : std::vector<Point>());
}

void GameReview::visit(const Verdict& verdict)
{
    if (verdict.lock > m_validUntil && m_reviewed) {
        const std::vector<const Branch*> branches = m_engine.game().branches();
        const auto holder = std::ranges::find_if(branches, [&](const Branch* branch) {
            return m_reviewed->timeline.sharedUntil(branch->timeline) >= verdict.lock;
        });
        if (holder == branches.end()) {
            m_session.notices().confirm(tr("The game has changed since it was reviewed"));
            return;
        }
        m_session.edit([id = (*holder)->id](Game& game) { game.switchTo(id); });
    }
    m_session.setMode(Mode::Review);
    m_session.transport().seek(verdict.frame);
}

void GameReview::visitMistake(int direction)
{
    if (!m_review) {
        if (!m_running)
            start();
        return;
    }
    // After a retry, the place in the review is where the retry left it.
    const Frame now = std::min(m_engine.state().frame, m_validUntil + 1);
    const Verdict* target = nullptr;
    for (const Verdict& verdict : m_review->verdicts)
        if (verdict.isMistake() &&
            (direction > 0 ? verdict.frame > now && target == nullptr : verdict.frame < now))
            target = &verdict;
    if (target != nullptr)
        visit(*target);
    else
        m_session.notices().confirm(direction > 0 ? tr("No later mistake")
                                                  : tr("No earlier mistake"));
}

} // namespace sf
