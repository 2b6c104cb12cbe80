#pragma once

#include "qt/coach_service.h"
#include "review/match_report.h"
#include "session/session.h"

namespace sf {
/// Gathers the other rounds of the open game's match, from its file or the library, and has them
/// reviewed one after another.
class MatchReview : public QObject {
    Q_OBJECT

public:
    MatchReview(Session& session, CoachService& coach, LibraryService& library);

    /// Goes over to the match of the open game. True if that is another match, with several rounds.
    bool follow();

    bool hasOtherRounds() const { return m_rounds.size() > 1 || m_isGathering; }

    bool isRunning() const { return m_isGathering || m_isReviewing; }

    const MatchReport& report() const { return m_report; }

    /// Reviews the rounds that lack a review, but for the open one.
    void start();
    void stop();
    /// Takes the review of the open round.
    void adopt(const Review& review);
    bool isOpen(std::size_t index) const;
    void open(std::size_t index);

signals:
    void changed();

private:
    /// Where a round is opened from: a row of the library, or else a game of the file.
    struct Place {
        qint64 id = 0;
        int game = 0;
    };

    struct Gathered {
        std::vector<MatchRound> rounds;
        std::vector<Place> places;
    };

    void gather();
    void take(Gathered gathered);
    void reviewNext();
    void update();

    Session& m_session;
    LibraryService& m_library;
    CoachTask m_task;
    QString m_match; ///< With the side that it is seen from.
    std::optional<OpenedFile> m_file;
    std::vector<MatchRound> m_rounds;
    std::vector<Place> m_places;
    MatchReport m_report;
    bool m_isGathering = false;
    bool m_isWanted = false;
    bool m_isReviewing = false;
};
} // namespace sf
