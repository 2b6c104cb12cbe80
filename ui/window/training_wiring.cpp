#include "coaching/bots_dialog.h"
#include "handling/tap_tester.h"
#include "library/player_dialogs.h"
#include "puzzles/puzzle_chooser.h"
#include "puzzles/todays_set.h"
#include "theme/texts.h"
#include "window/wiring.h"
#include "you/you_page.h"

#include <QApplication>
#include <QRandomGenerator>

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

void practiseStoredGames(Parts& parts, QWidget* window,
                         const std::function<PuzzleSet(Library&)>& makeSet)
{
    parts.library.ask(makeSet, window, [&parts](const PuzzleSet& set) {
        if (set.exercises.empty())
            parts.session.notices().report(
                QObject::tr("The library cannot give the games that this practice is made from."));
        else
            parts.trainer.start(set);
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

void startDrill(Parts& parts, const Practice& drill)
{
    if (drill.setup)
        startChosenGame(parts, withChoicesOf(*drill.setup, parts.preferences->newGame));
    else
        parts.trainer.start({translatedRuleText(drill.name),
                             {drill.first({QRandomGenerator::global()->generate64()})}});
}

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
    const Timeline& timeline = parts.session.game().timeline();
    PuzzleSet set = drillOf(timeline, parts.review.report(),
                            Coach().withHand(parts.review.review().value_or(Review()).hand));
    if (set.exercises.empty())
        return parts.session.notices().confirm(QObject::tr("There is no mistake to practise"));
    parts.trainer.start(std::move(set));
}

void practiseLostRounds(Parts& parts, QWidget* window)
{
    practiseStoredGames(parts, window, [round = parts.session.game()](Library& library) {
        return lostRoundsBeside(library, round);
    });
}

void wireYou(Parts& parts, YouPage* you, QWidget* window)
{
    const HabitCard* habits = you->habits();
    QObject::connect(habits, &HabitCard::practiceWanted, window,
                     [&parts, window](const QString& mode, const Weakness& weakness) {
                         practiseStoredGames(parts, window, [mode, weakness](Library& library) {
                             return drillOf(library, mode, weakness, secondsADay / 2);
                         });
                     });
    QObject::connect(habits, &HabitCard::todaysPracticeWanted, window,
                     [&parts, window] { startTodaysPuzzles(parts, window); });
    QObject::connect(habits, &HabitCard::exampleWanted, &parts.review, &GameReview::openStoredAt);
    QObject::connect(you, &YouPage::playerWanted, you, [&parts, you] {
        askWhoYouAre(parts.library, parts.preferences, you);
        you->reload();
    });
    QObject::connect(&parts.backgroundReview, &BackgroundReview::progressed, you, &YouPage::reload);
    QObject::connect(&parts.session.opener(), &Opener::gamesStored, you, &YouPage::reload);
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
