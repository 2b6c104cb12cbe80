#include "coach/learning/training.h"
#include "coach/self_play.h"
#include "history/queries.h"
#include "review/review.h"
#include "storage/files.h"
#include "support/support.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
using namespace sf;
using namespace sf::test;

class CoachTest : public QObject {
    Q_OBJECT
    const Coach m_coach;

    static QString piecesOf(const Timeline& timeline)
    {
        QString letters;
        timeline.forEachMark(0, maxFrames, [&](const Mark& mark) {
            if (mark.events.has(Event::Spawned))
                letters += lettersOf(timeline.at(mark.frame).piece.type);
        });
        return letters;
    }

    /// The verdict on one piece that is tapped so and then left to fall.
    Verdict verdictOn(const QStringList& rows, const QString& pieces,
                      const QList<Buttons>& taps) const
    {
        const Setup setup = setupOf(Rules::Classic, 18);
        Timeline timeline =
            Game::fromPosition(
                setup, {.board = boardFromRows(rows, {}), .queue = parseQueue(pieces), .level = 18})
                .timeline();
        for (const Buttons buttons : taps) {
            timeline.append(buttons);
            timeline.append({});
        }
        while (!timeline.append({}).has(Event::Locked)) {
        }
        return reviewGame(timeline, m_coach, [](int, int) { return true; })
            .value_or(Review())
            .verdicts.at(0);
    }

private slots:

    void theBenchmarkHasItsSignatureWithAndWithoutVectorInstructions()
    {
        const BenchmarkGame wide = playBenchmark(Coach(CoachSettings{{}, benchmarkLines}), 1);
        QCOMPARE(piecesOf(wide.game.timeline()).left(20), "JSIOJTLITIJITZTOTJIT");
        QCOMPARE(wide.game.timeline().lastState().score, 1'327'620);
        QVERIFY(playBenchmark(Coach(CoachSettings{{}, benchmarkLines, Instructions::Baseline}), 1)
                    .game.timeline()
                    .lastState() == wide.game.timeline().lastState());
    }

    void trainingHasItsSignature()
    {
        Training training({.moves = 12'800});
        while (!training.finished())
            training.runPart(coreCount());
        const std::vector<char> bytes = writeWeights(training.network());
        QCOMPARE(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16),
                 "623ef03317c798ec");
        QCOMPARE(writeWeights(*readWeights<Network>(bytes)), bytes);
    }

    void adviceIgnoresWhatThePlayerCannotSee()
    {
        const Timeline timeline = loadGame(testData("movies/a19_short.fm2")).timeline();
        for (Frame frame = 600; frame < 1500; frame += 23) {
            const GameState state = timeline.at(frame);
            GameState other = state;
            other.classic.rng ^= 0x5a5a;
            other.classic.count += 3;
            other.random.state += 1;
            const Advice a = m_coach.advise(state);
            const Advice b = m_coach.advise(other);
            QVERIFY(a.best.at(0).placement == b.best.at(0).placement);
            QCOMPARE(a.best.at(0).value, b.best.at(0).value);
        }
    }

    void playsSoundlyAwayFromTheBenchmark()
    {
        Setup bType = setupOf(Rules::Classic, 15);
        bType.classic.type = GameType::B;
        bType.classic.height = 3;
        Timeline digging = Game::fresh(bType).timeline();
        while (!digging.lastState().ended())
            playPiece(digging, m_coach);
        QCOMPARE(digging.lastState().phase, Phase::Won);
        for (const auto& [level, hertz, lines] : {std::tuple(5, 8, 0), {29, 30, 300}}) {
            Timeline timeline =
                Game::fromPosition(setupOf(Rules::Classic), {.level = level, .lines = lines})
                    .timeline();
            for (int piece = 0; piece < 120; ++piece)
                playPiece(timeline, Coach(CoachSettings{{hertz}}));
            QVERIFY(!timeline.lastState().ended() && timeline.lastState().tally.tetrises >= 4);
        }
    }

    void casualLastsTenThousandPieces()
    {
        Timeline timeline(setupOf(Rules::Casual));
        for (int piece = 0; piece < 10'000; ++piece)
            playPiece(timeline, m_coach);
        QCOMPARE(timeline.lastState().tally.locks, 10'000);
        QVERIFY(!timeline.lastState().ended());
    }

    void aResumedTrainingGivesTheSameWeights()
    {
        Training whole({.moves = 1});
        whole.runPart(1);
        const std::vector<char> checkpoint = whole.checkpoint();
        whole.runPart(1);
        Training resumed({.moves = 1});
        resumed.resume(checkpoint);
        resumed.runPart(3);
        QVERIFY(resumed.checkpoint() == whole.checkpoint());
        SF_CONTAINS(errorOf([&] { Training({.moves = 2}).resume(checkpoint); }),
                    "no checkpoint of a run with");
    }

    void verdictsHaveGradesAndReasons()
    {
        const QStringList ready(8, "XXXXXXXXX.");
        const QList<Buttons> toTheWell{Button::A, Button::Right, Button::Right, Button::Right,
                                       Button::Right};
        QCOMPARE(verdictOn(ready, "IT", toTheWell).grade, Grade::Best);
        const Verdict oneShort = verdictOn(ready, "IT", toTheWell.mid(0, 4));
        QVERIFY(oneShort.isMistake() && oneShort.misdrop && oneShort.loss > 4000);
        QCOMPARE(oneShort.finding, findingNamed("missed-tetris"));
        QCOMPARE(verdictOn(ready, "OT", QList<Buttons>(4, Button::Right)).finding,
                 findingNamed("covered-well"));
        const Verdict hole = verdictOn({}, "TO", {});
        QCOMPARE(hole.finding, findingNamed("made-hole"));
        QVERIFY(!hole.misdrop);
    }

    void aSearchStopsAsSoonAsItIsCancelled()
    {
        const GameState state = startGame(setupOf(Rules::Classic, 18));
        int asked = 0;
        QVERIFY(m_coach.advise(state, {.isCancelled = [&] { return ++asked > 3; }}).best.empty());
        QVERIFY(asked <= 6);
        QCOMPARE(m_coach.advise(state).best.size(), 1);
    }

    void aReviewCanBeCancelled()
    {
        QVERIFY(!reviewGame(loadGame(testData("movies/a19_short.fm2")).timeline(), m_coach,
                            [](int done, int) { return done < 3; }));
    }

    void aRetryGetsTheSamePiecesWhateverTheTiming()
    {
        Game game = loadGame(testData("movies/a19_short.fm2"));
        const QString original = piecesOf(game.timeline());
        game.branchWith(replayFrom(game.timeline(), movesOf(game.timeline())[5].spawn));
        for (int piece = 0; piece < 30; ++piece)
            playPiece(game.timeline(), m_coach);
        QCOMPARE(piecesOf(game.timeline()), original.left(36));
    }

    void theCommandLineHintsReviewsAndPlays()
    {
        const Sandbox sandbox;
        const Outcome played = runCli({"selfplay", "--games", "1", "--first-seed", "2", "--tap",
                                       "20", "--save", sandbox.path("games")});
        const QByteArrayList lines = played.out.trimmed().split('\n');
        QCOMPARE(lines.at(0), "seed\tscore\tlines\ttetrises\tdecisions");
        QCOMPARE(loadGame(sandbox.path("games/2.sfr")).timeline().lastState().score,
                 lines.at(1).split('\t').at(1).toInt());
        QCOMPARE(runCli({"hint", sandbox.path("games/2.sfr"), "--frame", "200"}).out.count('\n'),
                 5);
        QCOMPARE(runCli({"hint", sandbox.path("games/2.sfr"), "--tap", "31"}).code, 2);
        const QJsonObject first =
            QJsonDocument::fromJson(
                runCli({"review", testData("movies/a19_short.fm2")}).out.split('\n').at(0))
                .object();
        QCOMPARE(first["frame"], 427);
        QCOMPARE(first["piece"], "O");
        for (const char* key : {"played", "best", "loss", "grade"})
            QVERIFY(first.contains(key));
    }
};

SF_TEST_MAIN(coach_test, QCoreApplication, CoachTest)
#include "coach_test.moc"
