#include "coaching/bots_dialog.h"
#include "handling/tap_tester.h"
#include "puzzles/puzzle_chooser.h"
#include "window/wiring.h"

#include <QApplication>

namespace sf {
namespace {
void choosePuzzles(Parts& parts, QWidget* window)
{
    parts.session.transport().stop();
    const auto work = [today = QDate::currentDate(),
                       rules = parts.preferences->newGame.rules](Library* library) {
        std::vector<PuzzleSet> sets = allPuzzles(library);
        sets.insert(sets.begin(), todaysPuzzles(library, today, rules));
        return sets;
    };
    // The dialog waits for the event loop, so that it never opens in the middle of another command.
    parts.library.askIfPossible(work, window, [&parts, window](const std::vector<PuzzleSet>& sets) {
        QTimer::singleShot(0, window, [&parts, window, sets] {
            if (QApplication::activeModalWidget() != nullptr)
                return;
            if (PuzzleChooser chooser(sets, parts.preferences, window);
                chooser.exec() == QDialog::Accepted)
                if (auto [set, index] = chooser.chosen(); !set.exercises.empty())
                    parts.trainer.start(std::move(set), index);
        });
    });
}

void testTaps(Parts& parts, QWidget* window)
{
    if (TapTester tester(parts.preferences, window); tester.exec() == QDialog::Accepted)
        parts.preferences.change([&](Settings& settings) {
            settings.hands = {withGuess(settings.hands.usual, {Technique::Taps, tester.hertz()}),
                              false};
        });
}
} // namespace

void startTodaysPuzzles(Parts& parts, QWidget* window)
{
    parts.session.transport().stop();
    const auto work = [today = QDate::currentDate(), rules = parts.preferences->newGame.rules](
                          Library* library) { return todaysPuzzles(library, today, rules); };
    parts.library.askIfPossible(work, window, [&parts, window](const PuzzleSet& set) {
        if (set.exercises.empty())
            choosePuzzles(parts, window);
        else // Later, since the answer may have come while another game was being opened.
            QTimer::singleShot(0, window, [&parts, set] { parts.trainer.start(set); });
    });
}

void practiseMistakes(Parts& parts)
{
    std::vector<Frame> spawns;
    for (const Report::Card& card : parts.review.report().cards)
        if (card.isEpisode && spawns.size() < Report::shownMoments)
            spawns.push_back(card.episode.first.frame);
    if (spawns.empty())
        return parts.session.notices().confirm(QObject::tr("There is no mistake to practise"));
    parts.trainer.start(retriesOf(parts.session.game().timeline(), spawns), 0,
                        Trainer::Go::WhenAsked);
}

void wireTraining(Parts& parts, QWidget* window)
{
    Trainer* trainer = &parts.trainer;
    const Commands& commands = parts.commands;
    commands.on(Action::ShowAnswer, trainer, [trainer] { trainer->showAnswer(); });
    commands.on(Action::NextPuzzle, trainer, [trainer] { trainer->next(); });
    commands.on(Action::DismissPuzzle, trainer, [trainer] { trainer->dismiss(); });
    commands.on(Action::LeavePuzzle, trainer, [trainer] { trainer->leave(); });
    commands.on(Action::RetryMistake, trainer,
                [&parts] { parts.trainer.retryMistakes(parts.review.verdictsOnThisBranch()); });
    commands.on(Action::TodaysPuzzles, trainer,
                [&parts, window] { startTodaysPuzzles(parts, window); });
    commands.on(Action::Puzzles, trainer, [&parts, window] { choosePuzzles(parts, window); });
    commands.on(Action::Progress, trainer,
                [&parts, window] { showLibrary(parts, window, LibraryTab::Progress); });
    commands.on(Action::Bots, trainer, [&parts, window] {
        parts.session.transport().stop();
        editBots(parts.preferences, window);
    });
    commands.on(Action::TapTester, trainer, [&parts, window] { testTaps(parts, window); });
    QObject::connect(trainer, &Trainer::moreWanted, window,
                     [&parts, window] { choosePuzzles(parts, window); });

    QObject::connect(&parts.hints, &Hints::changed, trainer, [&parts] {
        if (!parts.hints.isOn())
            return;
        parts.trainer.noteHelp();
        parts.handGuesser.guess();
    });
    QObject::connect(&parts.backgroundReview, &BackgroundReview::progressed, &parts.handGuesser,
                     &HandGuesser::noteNewGames);
    QObject::connect(&parts.backgroundReview, &BackgroundReview::progressed, &parts.review,
                     &GameReview::recall);
}
} // namespace sf
