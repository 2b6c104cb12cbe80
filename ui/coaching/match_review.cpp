#include "coaching/match_review.h"

#include <QTimer>

#include <map>

namespace sf {
namespace {
/// Empty for a game that is no round among others. A match that is played here changes with each.
QString sideOfMatch(const Game& game)
{
    const Timeline& timeline = game.timeline();
    QString match = matchOf(game);
    if (match.isEmpty() || !timeline.lastState().ended())
        return {};
    if (!timeline.past())
        return match;
    return timeline.past()->venue().match.frames > timeline.last() + 1 ? match + sourceOf(game)
                                                                       : QString();
}
} // namespace

MatchReview::MatchReview(Session& session, CoachService& coach, LibraryService& library)
    : m_session(session), m_library(library), m_task(coach, this)
{
    connect(&m_task, &CoachTask::failed, this, [this] {
        m_isGathering = false;
        stop();
    });
}

bool MatchReview::follow()
{
    const QString match = sideOfMatch(m_session.game());
    if (std::exchange(m_match, match) == match)
        return false;
    m_task.cancel();
    m_isReviewing = false;
    m_rounds.clear();
    m_isGathering = !match.isEmpty();
    // The session knows which file the game came from only once it has opened it.
    if (m_isGathering)
        QTimer::singleShot(0, this, &MatchReview::gather);
    update();
    return m_isGathering;
}

void MatchReview::gather()
{
    if (!m_isGathering)
        return;
    const auto done = [this, match = m_match](const Gathered& gathered) {
        if (match == m_match)
            take(gathered);
    };
    m_file = m_session.collection();
    if (m_file)
        return m_task.run(
            [file = *m_file](const Coach& /*coach*/, const Progress& /*progress*/) {
                Gathered gathered;
                for (const int game : roundsOfPlayer(file.content.foreignGames(), file.game)) {
                    gathered.rounds.push_back({file.content.foreignGames()[game].load().game});
                    gathered.places.push_back({.game = game});
                }
                return gathered;
            },
            done);
    m_library.askIfPossible(
        [open = m_session.game()](Library* library) {
            // A round that was played twice counts as it was played last.
            std::map<int, std::pair<Game, qint64>> byNumber;
            for (const LibraryEntry& entry :
                 library != nullptr ? library->roundsBeside(open) : std::vector<LibraryEntry>())
                if (const Game game = library->load(entry.id).first.game; entry.summary.finished())
                    byNumber.insert_or_assign(roundOf(game.timeline()), std::pair(game, entry.id));
            byNumber.try_emplace(roundOf(open.timeline()), open, 0);
            Gathered gathered;
            for (const auto& [number, round] : byNumber) {
                gathered.rounds.push_back({round.first});
                gathered.places.push_back({round.second});
            }
            return gathered;
        },
        this, done);
}

void MatchReview::take(Gathered gathered)
{
    m_rounds = std::move(gathered.rounds);
    m_places = std::move(gathered.places);
    m_isGathering = false;
    reviewNext();
}

void MatchReview::start()
{
    m_isWanted = true;
    if (!isRunning())
        reviewNext();
}

void MatchReview::stop()
{
    m_isWanted = false;
    if (m_isGathering || !std::exchange(m_isReviewing, false))
        return;
    m_task.cancel();
    emit changed();
}

void MatchReview::reviewNext()
{
    std::optional<std::size_t> next;
    for (const Phase end : {Phase::Won, Phase::Over}) // The lost rounds have more to teach.
        for (std::size_t index = m_rounds.size(); index-- > 0;)
            if (!m_rounds[index].review && !isOpen(index) &&
                m_rounds[index].game.timeline().lastState().phase == end)
                next = index;
    m_isReviewing = next && m_isWanted;
    update();
    if (!m_isReviewing)
        return;
    const Timeline timeline = m_rounds[*next].game.timeline();
    const auto keep = [this, index = *next](const Review& review) {
        m_rounds[index].review = review;
        reviewNext();
    };
    const auto make = [this, timeline, keep, match = m_match](const std::optional<Review>& stored) {
        if (match != m_match || !m_isReviewing)
            return;
        if (stored && stored->version == coachVersion)
            return keep(*stored);
        m_task.run(
            [timeline](const Coach& coach, const Progress& progress) {
                return reviewGame(timeline, coach, progress).value_or(Review());
            },
            [this, timeline, keep](const Review& review) {
                m_library.run([timeline, review](Library& library) {
                    library.reviews().store(digestOf(timeline), review);
                });
                keep(review);
            });
    };
    m_library.askIfPossible(
        [timeline](Library* library) {
            return library != nullptr ? library->reviews().find(digestOf(timeline)) : std::nullopt;
        },
        this, make);
}

void MatchReview::adopt(const Review& review)
{
    for (std::size_t index = 0; index < m_rounds.size(); ++index)
        if (isOpen(index) && !m_rounds[index].review) {
            m_rounds[index].review = review;
            update();
        }
}

bool MatchReview::isOpen(std::size_t index) const
{
    const Timeline& open = m_session.game().timeline();
    const Timeline& round = m_rounds[index].game.timeline();
    return roundOf(round) == roundOf(open) && round.lastState() == open.lastState();
}

void MatchReview::open(std::size_t index)
{
    if (const Place place = m_places.at(index); place.id != 0) {
        m_session.openStoredGame(place.id, Mode::Review);
    } else if (m_file) {
        m_file->game = place.game;
        m_session.opener().showGame(*m_file);
    }
}

void MatchReview::update()
{
    m_report = m_rounds.empty() ? MatchReport() : matchReportOf(m_rounds);
    emit changed();
}
} // namespace sf
