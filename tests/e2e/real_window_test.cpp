#include "formats/recording/button_text.h"
#include "storage/files.h"
#include "storage/library.h"
#include "support/desktop.h"

#include <QRegularExpression>

#include <future>
using namespace sf;
using namespace sf::test;

class RealWindowTest : public QObject {
    Q_OBJECT

    static std::vector<LibraryEntry> stored() { return Library(Library::defaultPath()).entries(); }

private slots:

    void initTestCase()
    {
        if (Desktop::isAvailable())
            return;
        QVERIFY2(qEnvironmentVariableIsEmpty("CI"), "Xvfb or xdotool is missing");
        QSKIP("needs Xvfb and xdotool");
    }

    void playsRewindsAndQuitsWithRealKeys()
    {
        const Sandbox sandbox;
        Desktop desktop;
        QVERIFY(desktop.launch({"--rules", "casual", "--seed", "5"}));
        Desktop::xdotool({"sleep",       "0.3",         "key",    "--delay", "120",   "Left",
                          "Left",        "x",           "space",  "Right",   "space", "p",
                          "bracketleft", "bracketleft", "Return", "sleep",   "2.5",   "key",
                          "--delay",     "120",         "space",  "ctrl+q"});
        QTRY_COMPARE(desktop.program().state(), QProcess::NotRunning);
        QCOMPARE(desktop.program().exitCode(), 0);
        QCOMPARE(desktop.program().readAllStandardError().count("QObject"), 0);

        const Game game = Library(Library::defaultPath()).load(stored().at(0).id).first.game;
        QCOMPARE(game.branches().size(), 2);
        GameState expected = startGame(setupOf(Rules::Casual, 0, 5));
        for (const Button button : {Button::Left, Button::Left, Button::A, Button::HardDrop,
                                    Button::Right, Button::HardDrop})
            tap(expected, button);
        QCOMPARE(rowsOf(game.find(BranchId::Main)->timeline.lastState().memory),
                 rowsOf(expected.memory));
        QCOMPARE(game.timeline().lastState().tally.locks, 2);
    }

    void aKilledGameIsOfferedBackAndSavedFilesAreUntouched()
    {
        const Sandbox sandbox;
        Desktop desktop;
        const QByteArray saved = readFile(testData("version-1/casual.sfr"));
        writeFile(sandbox.path("mine.sfr"), saved);
        QVERIFY(desktop.launch({sandbox.path("mine.sfr")}));
        Desktop::xdotool({"sleep", "0.3", "key", "shift+Return"});
        // The lock file comes with the first save of a game in play.
        QTRY_VERIFY_WITH_TIMEOUT(
            !QDir(dataFolder()).entryList({"*.lock"}).isEmpty() && !stored().empty(), 20'000);
        desktop.kill();
        QCOMPARE(readFile(sandbox.path("mine.sfr")), saved);
        const LibraryEntry interrupted = stored().at(0);

        QVERIFY(desktop.launch({}));
        // The notice's button lies under the top bar, at the right.
        Desktop::xdotool(
            {"sleep", "2", "mousemove", "1170", "70", "click", "1", "sleep", "2", "key", "Return"});
        QTRY_VERIFY_WITH_TIMEOUT(stored().at(0).summary.lastFrame > interrupted.summary.lastFrame,
                                 20'000);
        QCOMPARE(stored().size(), 1);
    }

    void aNewcomersPuzzleIsJudgedAndItsRecordOutlivesAKill()
    {
        const Sandbox sandbox;
        Desktop desktop;
        QVERIFY(desktop.launch({}));
        // The puzzles, and then the first puzzle's pieces dropped where they are.
        Desktop::xdotool({"sleep", "0.5", "key", "--delay", "100", "F9"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(Library::defaultPath()) && !stored().empty(),
                                 20'000);
        Desktop::xdotool({"key", "--delay", "200", "space", "space", "space"});
        const auto due = [] {
            return Library(Library::defaultPath())
                .puzzles()
                .due(QDate::currentDate().addDays(2), 9);
        };
        QTRY_COMPARE(due().size(), 1);
        desktop.kill();
        SF_CONTAINS(due().at(0).name, "stack_flat");
        QVERIFY(!Library(Library::defaultPath()).takeInterrupted());
    }

    void aRequestToEndStoresWhatWasJustDrawn()
    {
        const Sandbox sandbox;
        Desktop desktop;
        QVERIFY(desktop.launch({}));
        Desktop::xdotool(
            {"sleep", "0.3", "key", "--delay", "100", "ctrl+3", "space", "sleep", "0.4"});
        desktop.program().terminate();
        QTRY_COMPARE(desktop.program().state(), QProcess::NotRunning);
        const std::optional<StoredDraft> draft =
            Library(Library::defaultPath()).drafts().takeInterrupted();
        QVERIFY(draft.has_value());
        QCOMPARE(rowsOf(draft->scene.position.board), QStringList{"X........."});
    }

    void aKeyHeldOnABusyMachineIsOnePress()
    {
        const Sandbox sandbox;
        Desktop desktop({"-ardelay", "30", "-arinterval", "2"});
        QVERIFY(desktop.launch({"--rules", "modern", "-style", "fusion", "-session", "1"}));
        {
            std::atomic<bool> busy = true;
            std::vector<std::future<void>> load(12);
            for (std::future<void>& thread : load)
                thread = std::async(std::launch::async, [&] {
                    while (busy) {
                    }
                });
            Desktop::xdotool({"sleep", "0.5",   "keydown", "Left",    "sleep", "2",       "keyup",
                              "Left",  "sleep", "0.3",     "keydown", "space", "sleep",   "2",
                              "keyup", "space", "sleep",   "0.3",     "key",   "--delay", "4",
                              "x",     "x",     "sleep",   "0.5"});
            busy = false;
        }
        Desktop::xdotool({"key", "ctrl+q"});
        QTRY_COMPARE_WITH_TIMEOUT(desktop.program().state(), QProcess::NotRunning, 20'000);
        const Timeline timeline =
            Library(Library::defaultPath()).load(stored().at(0).id).first.game.timeline();
        QCOMPARE(
            QString(writeButtons(timeline.logFrom(1).buttons)).remove(QRegularExpression("\\d")),
            ".L.H.A.A.");
    }

    void helpAndWrongCallsNeedNoDisplay()
    {
        qputenv("QT_QPA_PLATFORM", "xcb");
        qunsetenv("DISPLAY");
        const QString program = PROGRAM_FOLDER "/stackframe";
        SF_CONTAINS(runProgram(program, {"--help"}).out, "--rules");
        QCOMPARE(runProgram(program, {"--version"}).code, 0);
        QCOMPARE(runProgram(program, {"--rules", "chess"}).code, 2);
        SF_CONTAINS(runProgram(program, {"--rules", "classic", "--seed", "000100"}).err, "jams");
    }
};

SF_TEST_MAIN(real_window_test, QCoreApplication, RealWindowTest)
#include "real_window_test.moc"
