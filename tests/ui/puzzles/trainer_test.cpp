#include "puzzles/puzzle_bar.h"
#include "puzzles/puzzle_chooser.h"
#include "puzzles/todays_set.h"
#include "storage/files.h"
#include "training/clear_drills.h"
#include "ui/rig.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>
using namespace sf;
using namespace sf::test;

class TrainerTest : public QObject {
    Q_OBJECT

    using Step = Trainer::Stage;

    static constexpr const char* oneLine =
        "rules: modern\nmode: sandbox\ncurrent: I\ngoal: 1 line in 1\nXXX....XXX";

    static QString status(const Rig& rig)
    {
        return rig.named<QLabel>("How the try stands")->text();
    }

    static void settle(Rig& rig)
    {
        rig.parts.library.finish();
        QCoreApplication::processEvents();
        rig.parts.coach.finish();
    }

    static void press(Rig& rig, std::initializer_list<int> keys)
    {
        for (const int key : keys) {
            type(key);
            rig.time.beats(2);
            settle(rig);
        }
    }

    /// Plays the answer with the player's own buttons.
    static void solve(Rig& rig)
    {
        if (rig.engine.status() != GameEngine::Status::Playing)
            rig.engine.play();
        for (const Buttons buttons :
             buttonsFor(rig.engine.timeline(), rig.parts.trainer.puzzle().answer, {})
                 .value_or(std::vector<Buttons>())) {
            rig.engine.setHeldButtons(buttons);
            rig.time.beats(1);
        }
        rig.engine.setHeldButtons({});
        settle(rig);
    }

private slots:

    void aTryIsJudgedAtOnceAndOnlyAFirstOneAddsToTheStreak()
    {
        const Sandbox sandbox;
        Rig rig;
        const Trainer& trainer = rig.parts.trainer;
        rig.session.paste(oneLine);
        QCOMPARE(rig.named<QLabel>("The puzzle's goal")->text(), "Clear 1 line with 1 piece");
        press(rig, {Qt::Key_Space});
        QCOMPARE(status(rig), "Solved.");
        QVERIFY(rig.find<PuzzleBar>()->isVisible() && !rig.engine.isLive());
        press(rig, {Qt::Key_T, Qt::Key_Space});
        QCOMPARE(trainer.stage(), Step::Solved);
        QCOMPARE(rig.parts.preferences->streak, 1);

        rig.session.paste(oneLine);
        press(rig, {Qt::Key_Left, Qt::Key_Space});
        QCOMPARE(status(rig), "Not quite: that cleared 0 of 1 line.");
        press(rig, {Qt::Key_Return, Qt::Key_Space});
        QCOMPARE(trainer.stage(), Step::Solved);
        QCOMPARE(rig.parts.preferences->streak, 0);
        QCOMPARE(rig.parts.preferences->bestStreak, 1);

        rig.trigger(Action::PlayFromHere);
        rig.time.beats(80);
        QVERIFY(!trainer.isOn() && !rig.find<PuzzleBar>()->isVisible() && rig.engine.isLive());
    }

    void helpEndsTheFirstTry()
    {
        for (const Action help :
             {Action::Hint, Action::ReviewMode, Action::TakeBack, Action::WatchCoach}) {
            const Sandbox sandbox;
            Rig rig;
            rig.parts.preferences.change([](Settings& settings) { settings.streak = 5; });
            rig.session.paste(oneLine);
            rig.time.beats(5);
            rig.trigger(help);
            rig.time.beats(help == Action::TakeBack ? 80 : 0);
            QCOMPARE(rig.parts.preferences->streak, 0);
        }
    }

    void theAnswerIsPlayedAndThenOutlined()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.open(":/puzzles/first-steps/01-classic_tuck.txt");
        QCOMPARE(rig.message(), "Enter starts");
        press(rig, {Qt::Key_G});
        QCOMPARE(rig.parts.trainer.stage(), Step::Answering);
        rig.time.beats(1000);
        QCOMPARE(rig.engine.timeline().lastState().lines, 3);
        QCOMPARE(rig.parts.board.plan().pieces.size(), 2);
        QCOMPARE(rig.state().tally.locks, 0);
        press(rig, {Qt::Key_Return});
        QVERIFY(rig.parts.board.plan().pieces.empty());
        solve(rig);
        QCOMPARE(status(rig), "Solved.");
    }

    void aPatternIsDealtAnewWithOrWithoutAGoal()
    {
        for (const QString& text : {QString(readFile(":/puzzles/openers/03-pco.txt")),
                                    QString("rules: modern\nqueue: *p7")}) {
            const Sandbox sandbox;
            Rig rig;
            rig.session.paste(text);
            settle(rig);
            if (rig.session.mode() == Mode::Edit)
                rig.trigger(Action::Start);
            QCOMPARE(rig.parts.board.plan().pieces.size(), rig.parts.trainer.isOn() ? 7 : 0);
            std::set<std::array<Tetromino, maxPreviews>> deals;
            for (int retry = 0; retry < 6; ++retry) {
                rig.trigger(Action::RetryPosition);
                settle(rig);
                deals.insert(rig.state().next);
            }
            QVERIFY(deals.size() >= 3);
            rig.trigger(Action::EditMode);
            QCOMPARE(rig.session.draft().pattern, "*p7");
        }
    }

    void aMissedSolutionIsShownAndComesBack()
    {
        const Sandbox sandbox;
        Rig rig;
        Trainer& trainer = rig.parts.trainer;
        const Scene setUp =
            readPosition("rules: modern\nXXXX....XX\nXXXX...XXX\nXXXX..XXXX\nXXXX...XXX\n");
        const perfect::Paths paths = perfect::pathsOf({{Stack::of(setUp.position.board), 4}},
                                                      Pattern::parse("*p4"), unwatched)
                                         .value();
        const std::vector<int> minimal =
            perfect::minimalSetOf(paths, [] { return false; }).solutions;
        trainer.start(drillOfSolutions(setUp, paths, minimal, {}));
        const QString name = trainer.exercise().answerName;
        for (const Button button : {Button::HardDrop, Button::HardDrop, Button::HardDrop})
            for (const Buttons held : {Buttons(button), Buttons()}) {
                rig.engine.setHeldButtons(held);
                rig.time.beats(3);
            }
        QTRY_COMPARE(trainer.stage(), Step::Answering);
        SF_CONTAINS(status(rig), "This queue takes " + name);
        QCOMPARE(trainer.workout().set().exercises.size(), minimal.size() + 1);
        QCOMPARE(trainer.workout().set().exercises.at(4).answerName, name);
    }

    void theEndlessDrillFollowsTheBags()
    {
        const Sandbox sandbox;
        Rig rig;
        Trainer& trainer = rig.parts.trainer;
        trainer.start({{}, {firstOfEndlessClears({1})}});
        SF_CONTAINS(status(rig), "Clear 1 of the cycle of seven, with 7 left");
        const Scene first = trainer.exercise().scene;
        const Answer answer = answerTo(first.setup, first.position, *first.puzzle, Coach(), [] {
                                  return false;
                              }).value();
        QCOMPARE(answer.size(), 10);
        for (const std::vector<Buttons> frames =
                 buttonsFor(rig.engine.timeline(), answer, {}).value();
             const Buttons held : frames) {
            rig.engine.setHeldButtons(held);
            rig.time.beats(1);
        }
        QTRY_COMPARE(trainer.workout().index(), 1);
        SF_CONTAINS(status(rig), "Clear 2 of the cycle of seven, with 4 left");
    }

    void todaysSetIsRecordedAndWhatWasMissedIsDueTomorrow()
    {
        const Sandbox sandbox;
        Rig rig;
        const Trainer& trainer = rig.parts.trainer;
        press(rig, {Qt::Key_F9});
        QCOMPARE(trainer.workout().set().exercises.size(), newPuzzlesADay);
        const QString missed = trainer.exercise().name;
        rig.engine.play();
        rig.time.beats(4000);
        QCOMPARE(trainer.stage(), Step::Failed);
        press(rig, {Qt::Key_N});
        while (trainer.stage() != Step::Finished) {
            solve(rig);
            QVERIFY2(trainer.stage() == Step::Solved, qPrintable(trainer.exercise().name));
            rig.trigger(Action::Start);
        }
        QCOMPARE(status(rig), "You solved 9 of 10 at the first try.");

        rig.parts.library.finish();
        Library library(Library::defaultPath());
        QVERIFY(todaysPuzzles(&library, QDate::currentDate(), Rules::Classic).exercises.empty());
        const PuzzleSet tomorrow =
            todaysPuzzles(&library, QDate::currentDate().addDays(1), Rules::Classic);
        QCOMPARE(tomorrow.exercises.size(), 1 + newPuzzlesADay);
        QCOMPARE(tomorrow.exercises[0].name, missed);
        QVERIFY(std::ranges::all_of(
            library.entries(), [](const LibraryEntry& entry) { return entry.summary.aborted; }));

        // With nothing left for today, the chooser starts at the first puzzle that is not solved.
        rig.onDialog([](QDialog* dialog) { dialog->accept(); });
        rig.trigger(Action::TodaysPuzzles);
        QTRY_COMPARE(trainer.workout().set().title, "Basics");
        SF_CONTAINS(trainer.exercise().name, "stack_flat");
    }

    void aRetriedMistakeIsJudgedAndNextGoesToTheNextOne()
    {
        const Sandbox sandbox;
        Rig rig;
        const Trainer& trainer = rig.parts.trainer;
        rig.openMovie();
        const Timeline original = rig.engine.timeline();
        press(rig, {Qt::Key_M});
        rig.parts.review.setOrder(GameReview::Order::ByTime);
        press(rig, {Qt::Key_M});
        const Verdict mistake = *rig.parts.review.current();
        rig.trigger(Action::RetryMistake);
        rig.engine.play();
        while (rig.engine.isLive()) {
            rig.engine.setHeldButtons(original.buttonsAt(rig.state().frame + 1));
            rig.time.beats(1);
        }
        rig.engine.setHeldButtons({});
        settle(rig);
        QCOMPARE(trainer.stage(), Step::Failed);
        press(rig, {Qt::Key_G});
        rig.time.beats(1000);
        press(rig, {Qt::Key_T});
        solve(rig);
        QCOMPARE(trainer.stage(), Step::Solved);
        press(rig, {Qt::Key_Return});
        QVERIFY(trainer.stage() == Step::Ready && rig.state().frame > mistake.lock);
        QVERIFY(rig.state().memory == original.at(rig.state().frame).memory);
    }

    void aRetryKeepsTheChargeOfADirectionHeldThroughItsCountdown()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.window.resize(800, 600);
        rig.start(Rules::Classic, 18);
        rig.engine.setHeldButtons(Button::Left);
        while (rig.state().tally.pieces < 2)
            rig.time.beats(1);
        rig.trigger(Action::ReviewGame);
        settle(rig);
        rig.trigger(Action::RetryMistake);
        rig.engine.setHeldButtons(Button::Right);
        rig.time.beats(72 + 7);
        // A fresh press would shift once, and not again for 16 frames.
        QCOMPARE(rig.state().piece.x, 7);
        QCoreApplication::processEvents();
        QCOMPARE(rig.window.height(), 600);
    }

    void theEditorMakesAPuzzleThatCanBeShared()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.session.paste("rules: modern\nmode: sandbox\nqueue: OI\nXXX....XXX");
        rig.showDock("Puzzle");
        rig.named<QComboBox>("Goal")->setCurrentText("Clear lines");
        rig.named<QSpinBox>("Pieces to use")->setValue(1);
        rig.named<QToolButton>("Find an answer")->click();
        settle(rig);
        QCOMPARE(rig.parts.board.plan().pieces.size(), 1);
        rig.trigger(Action::CopyPosition);
        SF_CONTAINS(QGuiApplication::clipboard()->text(),
                    "goal: 1 line in 1 piece\nanswer: I d1 e1 f1 g1");

        // A change outdates the answer, and the author's first solution becomes the new one.
        rig.session.editDraft([](Draft& draft) { draft.setQueue("I"); });
        QVERIFY(rig.session.draft().puzzle->answer.empty());
        rig.trigger(Action::Start);
        press(rig, {Qt::Key_Space});
        rig.trigger(Action::EditMode);
        QCOMPARE(rig.session.draft().puzzle->answer.size(), 1);
    }
};

SF_TEST_MAIN(trainer_test, QApplication, TrainerTest)
#include "trainer_test.moc"
