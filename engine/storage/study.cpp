#include "storage/study.h"

namespace sf {
namespace {
/// A game from a console may have been played by another hand than the one at this keyboard.
Coach coachFor(const Timeline& timeline, const Coach& usual)
{
    CoachSettings hand = usual.settings();
    if (const auto guess = timeline.past() && traitsOf(timeline.setup()).keepsCharge
                               ? guessHand(timeline)
                               : std::nullopt) {
        hand.technique = guess->technique;
        hand.tapHertz =
            std::clamp(guess->tapHertz, CoachSettings::slowestHertz, CoachSettings::fastestHertz);
    }
    return usual.withSettings(hand);
}

void studyGame(Library& library, qint64 id, const Coach& usual)
{
    const QString digest = library.digestOfGame(id);
    const Timeline timeline = library.load(id).first.game.timeline();
    const Coach coach = coachFor(timeline, usual);
    std::optional<Review> review =
        library.reviews().find(digest); // The player may have asked for one.
    if (!review)
        review = reviewGame(
            timeline, coach, [](int /*done*/, int /*total*/) { return true; }, 1);
    const std::vector<MistakePuzzle> puzzles = puzzlesFrom(timeline, *review, coach);
    if (library.digestOfGame(id) != digest)
        return; // It has been deleted or changed in the meantime.
    library.reviews().store(digest, *review);
    library.puzzles().add(digest, puzzles);
    library.reviews().markStudied(digest);
}
} // namespace

void studyLibrary(Library& library, const Coach& coach, const std::function<void(int)>& report)
{
    library.completeOldGames();
    for (;;) {
        const ReviewStore::Backlog backlog = library.reviews().backlog();
        report(backlog.games);
        if (backlog.games == 0)
            return;
        try {
            studyGame(library, backlog.newest, coach);
        } catch (const UnreadableGame&) {
            library.passOver(backlog.newest);
        }
    }
}
} // namespace sf
