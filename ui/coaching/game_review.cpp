#include "coaching/game_review.h"

#include "coaching/advice_texts.h"
#include "formats/text.h"
#include "review/kind.h"

#include <QTimer>

namespace sf {
GameReview::GameReview(Session& session, CoachService& coach, LibraryService& library,
                       BoardSource& board)
    : m_session(session), m_engine(session.engine()), m_coach(coach), m_library(library),
      m_board(board), m_match(session, coach, library)
{
    connect(&m_task, &CoachTask::progressed, this, &GameReview::progressed);
    connect(&coach, &CoachService::handChanged, this, &GameReview::followHand);
    connect(&m_task, &CoachTask::failed, this, &GameReview::cancel);
    connect(&m_engine, &GameEngine::gameChanged, this, &GameReview::followGame);
    connect(&m_engine, &GameEngine::tick, this, &GameReview::followFrame);
    connect(&m_engine, &GameEngine::statusChanged, this, &GameReview::followFrame);
    connect(this, &GameReview::changed, this, &GameReview::followFrame);
    connect(&m_engine, &GameEngine::statusChanged, this, [this] {
        if (m_engine.status() == GameEngine::Status::Stopped &&
            m_engine.timeline().lastState().ended())
            followMatch();
    });
    connect(&m_match, &MatchReview::changed, this, [this] {
        if (m_review && !otherBranch())
            m_match.adopt(*m_review);
        followFrame();
    });
    connect(&session, &Session::modeChanged, this, [this] {
        recall();
        followFrame();
    });
    connect(&session, &Session::replaced, this, [this] {
        m_review.reset();
        m_reviewed.reset();
        m_usual = {};
        m_visited.reset();
        m_reportFrame = m_engine.state().frame;
        m_showsMatch = false;
        followMatch();
        if (const std::optional<Frame> frame = std::exchange(m_wantedFrame, {}))
            QTimer::singleShot(0, this, [this, frame] { m_session.transport().seek(*frame); });
        cancel();
        followGame();
        recall();
    });
}

GameReview::Page GameReview::page() const
{
    if (m_session.mode() != Mode::Review || m_engine.status() != GameEngine::Status::Stopped)
        return Page::Board;
    if (m_reportFrame && m_showsMatch && m_match.hasOtherRounds())
        return Page::Match;
    if (m_reportFrame && (m_running || (m_review && !m_review->verdicts.empty() && !otherBranch())))
        return Page::Report;
    return current() != nullptr ? Page::Lesson : Page::Board;
}

Report GameReview::report() const
{
    if (!m_running && m_review)
        return reportOf(m_engine.game(), *m_review, m_usual);
    Review partial{.hand = m_coach.hand()};
    {
        const std::scoped_lock lock(m_partial->mutex);
        partial.verdicts = m_partial->verdicts;
    }
    std::ranges::sort(partial.verdicts, {}, &Verdict::frame);
    partial.accuracy = accuracyOf(partial.verdicts).value_or(100);
    return reportOf(m_engine.game(), partial, m_usual);
}

void GameReview::showReport()
{
    m_session.transport().stop();
    if (!m_running && (!m_review || otherBranch()))
        start();
    m_session.setMode(Mode::Review);
    m_reportFrame = m_engine.state().frame;
    followFrame();
}

void GameReview::showMatch()
{
    m_showsMatch = true;
    showReport();
}

void GameReview::showRound()
{
    m_showsMatch = false;
    showReport();
}

void GameReview::openRound(std::size_t index, std::optional<Frame> frame)
{
    if (index >= m_match.report().rounds.size())
        return;
    if (!m_match.isOpen(index)) {
        m_wantedFrame = frame;
        return m_match.open(index);
    }
    showRound();
    if (frame)
        m_session.transport().seek(*frame);
}

void GameReview::openStoredAt(qint64 game, Frame frame)
{
    m_wantedFrame = frame;
    m_session.openStoredGame(game, Mode::Review);
}

void GameReview::replayTheEnd()
{
    constexpr Frame tenSeconds = 600;
    Transport& transport = m_session.transport();
    transport.seek(m_engine.timeline().last() - tenSeconds);
    transport.setSpeed(1);
    transport.toggleReplay(1);
}

void GameReview::followMatch()
{
    // A match opens at its first round, or has just been decided here.
    const Timeline& timeline = m_engine.timeline();
    if (m_match.follow())
        m_showsMatch = roundOf(timeline) == 1 ||
                       (!timeline.past() && roundScoreOf(timeline.lastState()).isDecided());
}

void GameReview::visitWorst()
{
    if (const std::vector<Episode> episodes = listed(Order::ByCost); !episodes.empty())
        visit(episodes.front().first);
}

void GameReview::followFrame()
{
    if (m_reportFrame != m_engine.state().frame)
        m_reportFrame.reset();
    outlineCurrent();
    if (std::exchange(m_shownPage, page()) == page())
        return;
    if (page() == Page::Match)
        m_match.start();
    else if (m_session.mode() != Mode::Review)
        m_match.stop();
    emit pageChanged();
}

void GameReview::findUsual()
{

    if (!m_library.exists())
        return;
    m_library.ask([game = m_engine.game()](Library& library) { return library.gamesLike(game); },
                  this,
                  [this, serial = m_session.gameDocument().serial()](const OtherGames& usual) {
                      if (serial != m_session.gameDocument().serial() ||
                          (usual.reviews.empty() && !usual.bestRun))
                          return;
                      m_usual = usual;
                      emit changed();
                  });
}

void GameReview::start()
{
    m_session.transport().stop();
    if (traitsOf(m_engine.game().setup()).hasPracticeField)
        return m_session.notices().confirm(unknownFieldText());
    m_running = true;
    m_partial = std::make_shared<Partial>();
    const auto work = [timeline = m_engine.timeline(),
                       partial = m_partial](const Coach& coach, const Progress& progress) {
        const auto keep = [&](const Verdict& verdict) {
            const std::scoped_lock lock(partial->mutex);
            partial->verdicts.push_back(verdict);
        };
        return reviewGame(timeline, coach, progress, coreCount(), keep).value_or(Review());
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
    if (m_review || m_running || m_engine.isUnplayed() ||
        (m_engine.game().ranks() && !m_engine.timeline().lastState().ended()))
        return;
    const Branch branch = m_engine.game().current();
    m_library.askIfPossible(
        [timeline = branch.timeline](Library* library) {
            return library != nullptr ? library->reviews().find(digestOf(timeline)) : std::nullopt;
        },
        this,
        [this, branch,
         serial = m_session.gameDocument().serial()](const std::optional<Review>& review) {
            if (m_review || m_running || serial != m_session.gameDocument().serial())
                return;
            // One for another hand, or by an older coach, would disagree with the hints.
            if (review && review->isCurrentFor(branch.timeline.setup(), m_coach.hand()))
                take(*review, branch);
            else if (m_session.mode() == Mode::Review &&
                     m_engine.status() == GameEngine::Status::Stopped &&
                     !traitsOf(branch.timeline.setup()).hasPracticeField)
                start();
        });
}

void GameReview::take(const Review& review, const Branch& branch)
{
    m_review = review;
    m_reviewed = branch;
    if (!branch.timeline.lastState().ended() && m_engine.game().ranks())
        m_session.noteAdvice();
    followGame();
    if (!otherBranch())
        m_match.adopt(review);
    emit changed();
    findUsual();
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
    if (!m_review || m_session.mode() == Mode::Play || m_session.mode() == Mode::Edit)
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
    followFrame();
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
    const Frame frame = verdict.frame;
    m_visited = frame;
    m_reportFrame.reset();
    if (m_session.mode() != Mode::Debug)
        m_session.setMode(Mode::Review);
    m_session.transport().seek(frame);
    followFrame();
}

std::vector<Episode> GameReview::listed(Order order) const
{
    if (!m_review)
        return {};
    std::vector<Episode> all = episodesOf(*m_review);
    if (order == Order::ByTime) {
        if (std::cmp_greater_equal(std::ranges::count_if(all, &Episode::teaches),
                                   Report::shownMoments))
            std::erase_if(all, [](const Episode& episode) { return !episode.teaches; });
        return all;
    }
    const std::vector<Episode> leading = leadingEpisodes(m_reviewed->timeline, *m_review);
    std::ranges::sort(all, {}, [&](const Episode& episode) {
        const auto rank = std::ranges::find(leading, episode.end, &Episode::end) - leading.begin();
        const bool leads = std::cmp_less(rank, std::min(leading.size(), Report::shownMoments));
        return std::tuple(leads ? rank : std::ssize(all), episode.first.head(), !episode.teaches,
                          -episode.cost);
    });
    return all;
}

std::size_t GameReview::leadingCount() const
{
    return m_review ? std::min(leadingEpisodes(m_reviewed->timeline, *m_review).size(),
                               Report::shownMoments)
                    : 0;
}

QString GameReview::costOf(const Episode& episode) const
{
    const QString amount = reviewKindOf(m_reviewed->timeline.setup())
                               .amountText(m_reviewed->timeline, episode.cost, episode.first.level);
    return episode.errors == 1 ? amount : tr("%1 in all").arg(amount);
}

void GameReview::visitMistake(int direction)
{
    if (!m_review)
        return showReport();
    // The debugger shows no list.
    const bool byTime = m_order == Order::ByTime || m_session.mode() == Mode::Debug;
    const std::vector<Episode> episodes = listed(byTime ? Order::ByTime : Order::ByCost);
    std::vector<const Verdict*> mistakes;
    mistakes.reserve(episodes.size());
    for (const Episode& episode : episodes)
        mistakes.push_back(&episode.first);
    if (direction < 0)
        std::ranges::reverse(mistakes);
    auto next = mistakes.begin();
    if (byTime) {
        // After a retry, the place in the review is where the retry left it.
        const Frame now = std::min(m_engine.state().frame, m_validUntil + 1);
        next = std::ranges::find_if(mistakes, [&](const Verdict* verdict) {
            return direction * (verdict->frame - now) > 0;
        });
    } else if (page() != Page::Report) {
        auto here = std::ranges::find(mistakes, current() != nullptr ? current()->frame : -1,
                                      &Verdict::frame);
        if (here == mistakes.end())
            here = std::ranges::find(mistakes, m_visited, &Verdict::frame);
        next = here == mistakes.end() ? mistakes.begin() : here + 1;
    }
    if (next != mistakes.end())
        visit(**next);
    else
        m_session.notices().confirm(direction > 0 ? tr("That was the last mistake")
                                                  : tr("That was the first mistake"));
}
} // namespace sf
