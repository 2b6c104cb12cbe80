#include "formats/position/position_text.h"
#include "formats/position/puzzle_text.h"
#include "storage/files.h"
#include "support/support.h"
using namespace sf;
using namespace sf::test;

class PuzzleTextTest : public QObject {
    Q_OBJECT

private slots:

    void goalsAreReadAsPeopleTypeThem()
    {
        for (const auto& [typed, proper] :
             std::initializer_list<std::pair<const char*, const char*>>{
                 {"Best move", "best placement"},
                 {"clear 4 lines with 3 pieces.", "4 lines in 3 pieces"},
                 {"Tetris", "4 lines in 3 pieces"},
                 {"TSPIN  DOUBLE in 1", "T-spin, 2 lines in 1 piece"},
                 {"a spin", "spin in 3 pieces"},
                 {"PC within 2 moves", "perfect clear in 2 pieces"},
                 {"build with T-spins, 5 lines in 14 pieces",
                  "build with T-spins, 5 lines in 14 pieces"}}) {
            const Scene scene = readPosition(QByteArray("queue: TIO\r\nGoal = ") + typed);
            QCOMPARE(goalText(*scene.puzzle), proper);
            QVERIFY(readPosition(writePosition(scene)) == scene);
        }
    }

    void goalStillNamesModernsMode()
    {
        const Scene plain = readPosition("stackframe-position: 2\nrules: modern\ngoal: Sprint");
        QVERIFY(!plain.puzzle && plain.setup.modern.goal == Goal::Sprint);
        SF_CONTAINS(writePosition(plain), "goal: sprint");
        QStringList warnings;
        const Scene both = readPosition("rules: modern\ngoal: sprint\ngoal: best", {}, warnings);
        QVERIFY(both.puzzle && warnings.isEmpty());
        QCOMPARE(readPosition(writePosition(both)).setup.modern.goal, Goal::Sprint);
    }

    void mistakesAreNamedWithTheirLine()
    {
        const auto errorIn = [](const QByteArray& line) {
            return errorOf([&] { readPosition("queue: T\n" + line); });
        };
        SF_CONTAINS(errorIn("goal: win"), "line 2: \"win\" is no mode and no goal");
        SF_CONTAINS(errorIn("goal: 4 lines in 51 pieces"), "pieces must be from 1 to 50");
        SF_CONTAINS(errorIn("goal: T-spin tetris"), "lines must be from 0 to 3");
        SF_CONTAINS(errorIn("answer: T a1 b1 c1"),
                    "line 2: at \"t\", the answer needs a piece and its four cells");
        SF_CONTAINS(errorIn("answer: T a1 b1 c1 k2"), "\"k2\" is not a cell");
        SF_CONTAINS(errorIn("answer: " + QByteArray("O a1 b1 a2 b2 ").repeated(51)),
                    "at most 50 pieces");
        SF_CONTAINS(errorIn("queue: *p8"), "expected a number from 1 to 7");
        QStringList warnings;
        readPosition("queue: T\ngrade: 2", {}, warnings);
        SF_CONTAINS(warnings.value(0), "line 2: only a puzzle has a grade");
    }

    void aSampleOfVersion3StillReads()
    {
        const Scene scene = readPosition(readFile(testData("version-3/position.txt")));
        QCOMPARE(scene.pattern, "T,*p4");
        QCOMPARE(scene.position.queue.size(), 5);
        QVERIFY(scene.position.backToBack && scene.position.combo == 2);
        QCOMPARE(scene.setup.modern.goal, Goal::Sandbox);
        QVERIFY((scene.puzzle == Puzzle{Puzzle::Aim::TSpin,
                                        2,
                                        1,
                                        {{Tetromino::T, {{{3, 38}, {4, 38}, {5, 38}, {4, 39}}}}},
                                        "T-spins",
                                        1}));
    }
};

SF_TEST_MAIN(puzzle_text_test, QCoreApplication, PuzzleTextTest)
#include "puzzle_text_test.moc"
