#include "storage/backlog.h"

#include "storage/stored_hand.h"

namespace sf {
namespace {
void studyGame(Library& library, qint64 id, const Coach& anyCoach, const HandChoice& hands)
{
    const QString digest = library.digestOfGame(id);
    const Timeline timeline = library.load(id).first.game.timeline();
    const Coach coach = anyCoach.withHand(hands.handFor(timeline));
    std::optional<Review> review =
        library.reviews().find(digest); // The player may have asked for one.
    if (!review || review->version < coachVersion)
        review = reviewGame(timeline, coach, unwatched, 1);
    const std::vector<MistakePuzzle> puzzles = puzzlesFrom(timeline, *review, coach);
    const Study study = studyOf(timeline, *review, coach.withHand(review->hand));
    if (library.digestOfGame(id) != digest)
        return; // It has been deleted or changed in the meantime.
    library.reviews().store(digest, *review);
    library.puzzles().add(digest, review->hand, puzzles);
    library.studies().store(digest, study);
    library.reviews().markStudied(digest);
}
} // namespace

void studyLibrary(Library& library, const Coach& coach, const HandChoice& hands,
                  const std::function<void(int)>& report)
{
    library.completeOldGames();
    const HandChoice current = withUsual(hands, handInLatestGames(library));
    for (;;) {
        const ReviewStore::Backlog backlog = library.reviews().backlog();
        report(backlog.games);
        if (backlog.games == 0)
            return library.backUpIfDue();
        try {
            studyGame(library, backlog.newest, coach, current);
        } catch (const UnreadableGame&) {
            library.passOver(backlog.newest);
        }
    }
}
} // namespace sf
