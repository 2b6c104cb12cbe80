#include "formats/position/position_text.h"
#include "storage/files.h"
#include "support/support.h"
#include "training/answers.h"
#include "training/mistakes.h"
#include "training/schedule.h"

#include <QDirIterator>

#include <set>
using namespace sf;
using namespace sf::test;

class PuzzlesTest : public QObject {
    Q_OBJECT

    const Coach m_coach;
    const std::function<bool()> m_never = [] { return false; };

    /// Plays an answer through the real rules, and judges it. `Open` if it cannot be played.
    AttemptReport play(const Scene& scene, const Answer& answer) const
    {
        Timeline timeline = Game::fromPosition(scene.setup, scene.position).timeline();
        for (const Buttons buttons :
             buttonsFor(timeline, answer, {}).value_or(std::vector<Buttons>()))
            timeline.append(buttons);
        return judgePlacement(timeline, timeline.first(), *scene.puzzle, m_coach);
    }

    AttemptReport play(const QByteArray& puzzle, const QByteArray& answer) const
    {
        return play(readPosition(puzzle),
                    readPosition(puzzle + "\nanswer: " + answer).puzzle->answer);
    }

    Scene dealt(Scene scene, std::uint64_t seed) const
    {
        const Deal deal =
            dealSolvable(scene.setup, scene.position, *scene.puzzle,
                         Pattern::parse(scene.pattern.toStdString()), {seed}, m_coach, m_never);
        scene.position.queue = deal.queue;
        scene.puzzle->answer = deal.answer.value_or(Answer());
        return scene;
    }

    /// Lets every piece fall straight down.
    Result dropAll(const Scene& scene) const
    {
        Timeline timeline = Game::fromPosition(scene.setup, scene.position).timeline();
        const bool dropsHard = traitsOf(scene.setup).buttons.has(Button::HardDrop);
        while (!timeline.lastState().ended() &&
               timeline.lastState().tally.locks < scene.puzzle->pieces)
            timeline.append(dropsHard && timeline.last() % 2 == 0 ? Buttons(Button::HardDrop)
                                                                  : Buttons());
        return judgePlacement(timeline, timeline.first(), *scene.puzzle, m_coach).result;
    }

private slots:

    void theOpenersHaveTheirPublishedShapes()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const QList<QStringList> published = readTable(referenceData("openers.tsv"));
        for (const auto& [file, name] : {std::pair<QString, QString>("01-tki-flat-top", "Flat Top"),
                                         {"02-tki-castle-top", "Castle Top"},
                                         {"11-tki-fonzie", "Fonzie"},
                                         {"08-dt-cannon-first-bag", "DT Cannon"}}) {
            const QStringList& row =
                *std::ranges::find_if(published, [&name = name](const QStringList& one) {
                    return one[0].contains(name);
                });
            Scene scene =
                readPosition(readFile(SOURCE_FOLDER "/resources/puzzles/openers/" + file + ".txt"));
            for (const PlannedPiece& piece : std::span(scene.puzzle->answer).first(row[1].toInt()))
                for (const Point cell : piece.cells)
                    scene.position.board[cell] = garbageCell;
            QCOMPARE(rowsOf(scene.position.board).join(u'/'),
                     QString(row[2]).replace(QRegularExpression("[A-Z]"), "X"));
        }
    }

    void everyShippedPuzzleIsSolvedByItsAnswerThroughTheRealRules()
    {
        QMap<std::string, int> themes;
        int count = 0;
        int solvedByDropping = 0;
        for (QDirIterator file(SOURCE_FOLDER "/resources/puzzles", QDir::Files,
                               QDirIterator::Subdirectories);
             file.hasNext(); ++count) {
            const QString path = file.next();
            QStringList warnings;
            Scene scene = readPosition(readFile(path), {}, warnings);
            QVERIFY2(warnings.isEmpty() && scene.puzzle && scene.puzzle->grade > 0 &&
                         (!scene.puzzle->answer.empty() || !scene.pattern.isEmpty()),
                     qPrintable(path));
            ++themes[scene.puzzle->theme];
            if (!scene.pattern.isEmpty())
                scene = dealt(scene, count);
            QVERIFY2(play(scene, scene.puzzle->answer).result == Result::Solved, qPrintable(path));
            solvedByDropping += isFailure(dropAll(scene)) ? 0 : 1;
            // Where the coach judges, it has to agree with the answer.
            if (scene.puzzle->aim == Puzzle::Aim::Best)
                QVERIFY2(bestAnswerIn(startGame(scene.setup, scene.position), m_coach) ==
                             scene.puzzle->answer,
                         qPrintable(path));
        }
        QVERIFY(count >= 100);
        QCOMPARE(solvedByDropping, 0);
        QCOMPARE(themes.size(), 9);
        QCOMPARE(themes.take("Basics"), 7);
        QVERIFY(std::ranges::min(themes) >= 10);
    }

    void eachGoalTellsSuccessFromFailure()
    {
        const QByteArray slot =
            "rules: modern\ncurrent: T\nqueue: O\n.....XXXXX\nXXX...XXXX\nXXXX.XXXXX\n";
        QCOMPARE(play("goal: T-spin double in 1\n" + slot, "T d2 e2 f2 e1").result, Result::Solved);
        QCOMPARE(play("goal: T-spin triple in 1\n" + slot, "T d2 e2 f2 e1").result,
                 Result::OutOfPieces);
        QCOMPARE(play("goal: T-spin double in 2\n" + slot, "T a3 b3 c3 b4").result, Result::Open);
        QCOMPARE(play("goal: 2 lines in 1\n" + slot, "T d2 e2 e3 e1").lines, 1);

        // The same two lines, without a roof, need no spin.
        const QByteArray open = "rules: modern\ncurrent: T\nXXX...XXXX\nXXXX.XXXXX\n";
        QCOMPARE(play("goal: T-spin double\n" + open, "T d2 e2 f2 e1").result, Result::OutOfPieces);
        QCOMPARE(play("goal: spin double\n" + open, "T d2 e2 f2 e1").result, Result::OutOfPieces);
        QCOMPARE(play("goal: perfect clear\n" + open, "T d2 e2 f2 e1").result, Result::Solved);
        QCOMPARE(play("goal: perfect clear in 1\n" + slot, "T d2 e2 f2 e1").result,
                 Result::OutOfPieces);
    }

    void aShapeMayBeFilledInAnotherWayButNotLeft()
    {
        const QByteArray box =
            "rules: modern\nqueue: JJOO\ngoal: build in 2\nanswer: O a1 b1 a2 b2, O c1 d1 c2 d2\n";
        QCOMPARE(play(box, "J a1 b1 c1 a2, J b2 c2 d2 d1").result, Result::Solved);
        QCOMPARE(play(box, "J c1 d1 e1 c2").result, Result::OutsideShape);
    }

    void aPlacementPassesIfItIsAboutAsGoodAsTheAnswer()
    {
        const QByteArray well = "level: 12\ncurrent: I\nqueue: O\ngoal: best\n" +
                                QByteArray("XXXXXXXXX.\n").repeated(9);
        QCOMPARE(play(well, "I j1 j2 j3 j4").result, Result::Solved);
        QCOMPARE(play(well, "I g10 h10 i10 j10").result, Result::Weaker);
        QCOMPARE(play(well, "I g10 h10 i10 j10").verdict.value().finding,
                 findingNamed("missed-tetris"));
        // The author's answer is the measure, so a better placement passes too.
        QCOMPARE(play("answer: I a10 b10 c10 d10\n" + well, "I j1 j2 j3 j4").result,
                 Result::Solved);

        const Scene empty =
            readPosition("level: 12\ncurrent: O\nqueue: O\ngoal: best\nanswer: O a1 b1 a2 b2");
        QCOMPARE(play(empty, readPosition("answer: O c1 d1 c2 d2").puzzle->answer).result,
                 Result::Solved);
    }

    void anOpenerIsDealtAnewAndEveryDealCanBeBuilt()
    {
        const Scene tki =
            readPosition(readFile(SOURCE_FOLDER "/resources/puzzles/openers/01-tki-flat-top.txt"));
        std::set<std::vector<Tetromino>> queues;
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            const Scene scene = dealt(tki, seed * 1'000'003);
            queues.insert(scene.position.queue);
            QVERIFY(std::ranges::is_permutation(scene.puzzle->answer, tki.puzzle->answer));
            QCOMPARE(play(scene, scene.puzzle->answer).result, Result::Solved);
        }
        QVERIFY(queues.size() >= 10);

        Scene mirrored = tki;
        mirror(mirrored);
        mirrored = dealt(mirrored, 1);
        QCOMPARE(play(mirrored, mirrored.puzzle->answer).lines, 2);
    }

    void theSolverReplacesAnAnswerThatDoesNotWorkAndKnowsWhenThereIsNone()
    {
        const QByteArray board =
            "rules: modern\ncurrent: S\nqueue: I\nanswer: S a2 b2 b3 c3\nXXXXXX....\n";
        const Scene scene = readPosition("goal: 1 line in 1\n" + board);
        QCOMPARE(answerTo(scene.setup, scene.position, *scene.puzzle, m_coach, m_never),
                 readPosition("rules: modern\nanswer: I g1 h1 i1 j1").puzzle->answer);
        const Scene hopeless = readPosition("goal: 2 lines in 2\n" + board);
        QVERIFY(!answerTo(hopeless.setup, hopeless.position, *hopeless.puzzle, m_coach, m_never));
    }

    void theCommandWritesPuzzlesThatTheMistakeFailsAndTheAnswerSolves()
    {
        const Sandbox sandbox;
        const QString path = SOURCE_FOLDER "/resources/samples/2-a_game_with_mistakes.sfr";
        const Outcome outcome = runCli({"puzzles", path, sandbox.path("new/folder")});
        QVERIFY2(outcome.code == 0 && outcome.out.isEmpty(), qPrintable(outcome.err));
        const QFileInfoList files = QDir(sandbox.path("new/folder")).entryInfoList(QDir::Files);
        QVERIFY(files.size() >= 5);
        const Timeline game = loadGame(path).timeline();
        const std::vector<Move> moves = movesOf(game);
        for (const QFileInfo& file : files) {
            const Scene scene = readPosition(readFile(file.filePath()));
            QCOMPARE(play(scene, scene.puzzle->answer).result, Result::Solved);
            const Piece played =
                game.at(moves.at(file.completeBaseName().right(4).toInt() - 1).lock).piece;
            QCOMPARE(play(scene, {{played.type, played.cells()}}).result, Result::Weaker);
        }
        QCOMPARE(runCli({"puzzles", path, files.first().filePath()}).code, 1);
        QCOMPARE(runCli({"puzzles", path}).code, 2);
    }

    void aGameOfMashedKeysMakesNoPuzzles()
    {
        for (const Rules rules : {Rules::Classic, Rules::Modern}) {
            Timeline game(setupOf(rules));
            Random random{1};
            playAtRandom(game, random, 100'000);
            const Review review = *reviewGame(game, m_coach);
            QVERIFY(std::ranges::any_of(review.verdicts, &Verdict::isMistake));
            QVERIFY(puzzlesFrom(game, review, m_coach).empty());
        }
    }

    void aPuzzleComesBackAfterLongerGapsUntilItIsLearnt()
    {
        constexpr std::int64_t first = 1000;
        Schedule schedule = Schedule().missedOn(first);
        QCOMPARE(schedule.solvedOn(first), schedule);
        std::vector<std::int64_t> days;
        while (!schedule.isLearnt()) {
            days.push_back(schedule.due - first);
            schedule = schedule.solvedOn(schedule.due);
        }
        QCOMPARE(days, std::vector<std::int64_t>({1, 3, 9, 24}));
        QVERIFY(!schedule.missedOn(2000).isLearnt());
    }
};

SF_TEST_MAIN(puzzles_test, QCoreApplication, PuzzlesTest)
#include "puzzles_test.moc"
