#pragma once

#include "board/board_source.h"
#include "coaching/match_review.h"
#include "qt/coach_service.h"
#include "review/report.h"
#include "review/review.h"
#include "session/session.h"

#include <mutex>

namespace sf {
/// The coach's review of a branch: starts it, outlines its mistakes, and goes to them.
class GameReview : public QObject {
    Q_OBJECT

public:
    GameReview(Session& session, CoachService& coach, LibraryService& library, BoardSource& board);

    /// What the Review mode shows. The board stands in while the game runs, and for a piece with no
    /// verdict.
    enum class Page : std::uint8_t { Report, Lesson, Match, Board };
    Page page() const;
    /// While the coach is still at work, of the pieces that it has judged so far.
    Report report() const;

    /// The player's other games like this one.
    const OtherGames& usual() const { return m_usual; }

    MatchReview& match() { return m_match; }

    const MatchReview& match() const { return m_match; }

    bool isRunning() const { return m_running; }

    const std::optional<Review>& review() const { return m_review; }

    /// The name of the branch that was reviewed, if the current one is not wholly that.
    std::optional<QString> otherBranch() const;
    /// The verdicts on those pieces that the current branch has too.
    std::span<const Verdict> verdictsOnThisBranch() const;
    /// The verdict on the piece that is on show, if it has been reviewed.
    const Verdict* current() const;

    void start();
    /// Goes to the report, and reviews the game first if need be.
    void showReport();
    void showMatch();
    /// Opens a game of the library at the piece that spawned on that frame.
    void openStoredAt(qint64 game, Frame frame);
    /// Goes to the report of the open game, even where that is one round of a match.
    void showRound();
    /// Opens a round of the match, at its report or at one piece.
    void openRound(std::size_t index, std::optional<Frame> frame = {});
    /// Plays the last ten seconds.
    void replayTheEnd();
    /// Goes to the costliest mistake.
    void visitWorst();
    /// Takes the library's review of the current branch, if it has one and there is none here yet.
    void recall();
    void cancel();
    /// Shows a piece as it spawns, going back to the reviewed branch if need be.
    void visit(const Verdict& verdict);

    enum class Order : std::uint8_t { ByCost, ByTime };

    void setOrder(Order order) { m_order = order; }

    /// By cost: the report's three, and then all the others under their heads. By time: those that
    /// begin with a mistake, or all if those are few.
    std::vector<Episode> listed(Order order) const;
    /// How many of those have a card on the report.
    std::size_t leadingCount() const;
    QString costOf(const Episode& episode) const;

    Order order() const { return m_order; }

    /// Goes to the next of those, or with `direction` -1 the previous one. Reviews first if need
    /// be.
    void visitMistake(int direction);

signals:
    /// There is another review, or none.
    void changed();
    /// How much of the review holds for the current branch may have changed.
    void branchChanged();
    void progressed(int done, int total);
    void pageChanged();

private:
    void take(const Review& review, const Branch& branch);
    void followGame();
    void followMatch();
    void followFrame();
    void findUsual();
    /// Reviews again, if there is a review and it depends on the hand.
    void followHand();
    void outlineCurrent();

    Session& m_session;
    const GameEngine& m_engine;
    CoachService& m_coach;
    CoachTask m_task{m_coach, this};
    LibraryService& m_library;
    BoardSource& m_board;
    std::optional<Review> m_review;
    std::optional<Branch> m_reviewed;
    Frame m_validUntil = 0; ///< Up to here, the current branch is what was reviewed.
    bool m_running = false;

    /// Filled by the coach's threads while it runs.
    struct Partial {
        std::mutex mutex;
        std::vector<Verdict> verdicts;
    };

    std::shared_ptr<Partial> m_partial = std::make_shared<Partial>();
    OtherGames m_usual;
    MatchReview m_match;
    bool m_showsMatch = false;          ///< In place of the report of its round.
    std::optional<Frame> m_wantedFrame; ///< Of a round that is being opened.
    std::optional<Frame> m_reportFrame; ///< While the report is wanted, the frame that was on show
                                        ///< when it was asked for.
    Order m_order = Order::ByCost;
    std::optional<Frame> m_visited; ///< Of the verdict last gone to.
    Page m_shownPage = Page::Board;
};
} // namespace sf
