#include "formats/recording/recording.h"
#include "formats/summary.h"
#include "review/report.h"
#include "storage/files.h"
#include "storage/library.h"
#include "support/foreign_files.h"
#include "support/support.h"

#include <QJsonDocument>
using namespace sf;
using namespace sf::test;

/// What is said of an imported replay is true of the game that was played.
class ReplayFidelityTest : public QObject {
    Q_OBJECT

    static Game tetrioWith(const QJsonObject& options)
    {
        return readGame(tetrioSolo(tetrioRun(4, options))).game;
    }

    static Report reportOn(const Game& game)
    {
        return reportOf(game, reviewGame(game.timeline(), Coach()).value());
    }

    /// Each piece is dropped where it spawns.
    static LoadedGame jstrisDrops(int mode, int pieces)
    {
        QByteArray moves;
        for (int piece = 1; piece <= pieces; ++piece)
            moves.append(static_cast<char>(piece)).append('\x07');
        const QJsonObject config{{"v", 3.3}, {"m", mode}, {"seed", "a"}, {"softDropId", 4}};
        return readGame(
            QJsonDocument(QJsonObject{{"c", config}, {"d", QString(moves.toBase64())}}).toJson());
    }

private slots:

    void theCoachSeesOnlyThePreviewsThatWereShown_data()
    {
        QTest::addColumn<QJsonObject>("options");
        QTest::addColumn<int>("shown");
        QTest::newRow("one") << QJsonObject{{"nextcount", 1}} << 1;
        QTest::newRow("three") << QJsonObject{{"nextcount", 3}} << 3;
        QTest::newRow("none") << QJsonObject{{"nextcount", 0}} << 0;
        QTest::newRow("no queue on show") << QJsonObject{{"display_next", false}} << 0;
    }

    void theCoachSeesOnlyThePreviewsThatWereShown()
    {
        QFETCH(const QJsonObject, options);
        QFETCH(const int, shown);
        const Game game = readRecording(writeRecording(tetrioWith(options))).game;
        QCOMPARE(traitsOf(game.setup()).shownPreviews, shown);
        QVERIFY(digestOf(game.timeline()) != digestOf(tetrioWith({}).timeline()));
        for (const Move move : movesOf(game.timeline())) {
            GameState state = stateOfChoice(game.timeline(), move.spawn);
            const Suggestion before = Coach().advise(state).best.at(0);
            QVERIFY(std::ssize(before.line) <= shown);
            std::fill(state.next.begin() + shown, state.next.end(), Tetromino::S);
            state.modern.bag = 1;
            QCOMPARE(Coach().advise(state).best.at(0).value, before.value);
        }
    }

    void morePreviewsThanFiveAreFiveAndNoHoldIsRefused()
    {
        QCOMPARE(traitsOf(tetrioWith({{"nextcount", 6}}).setup()).shownPreviews, 5);
        SF_CONTAINS(errorOf([] { tetrioWith({{"display_hold", false}}); }), "display_hold");
    }

    void noStoryIsToldOfAWinnerWhoseReplayTopsOut()
    {
        const Game game = readGame(tetrioSolo(tetrioRun(40))).game;
        QVERIFY(game.timeline().lastState().tally.locks < 40);
        QCOMPARE(summaryOf(game).end, GameEnd::Won);
        const Report report = reportOn(game);
        QCOMPARE(report.ending.story, "The file records a win.");
        SF_CONTAINS(report.details.at(0), "where the file records 40");
        QVERIFY(report.cards.empty() && report.charts.empty());
    }

    void norOfAnOpponentWhoseReplayWentAstray()
    {
        QJsonObject loser = tetrioRun(3);
        loser["results"] = QJsonObject{{"stats", QJsonObject{{"piecesplaced", 3}}}};
        const QJsonArray round{QJsonObject{{"username", "a"}, {"replay", loser}},
                               QJsonObject{{"username", "b"}, {"replay", tetrioRun(40)}}};
        const Report report =
            reportOn(readGame(tetrioSolo({{"rounds", QJsonArray{QJsonValue(round)}}})).game);
        SF_CONTAINS(report.ending.story, "The opponent's side does not replay");
        QCOMPARE(report.table.size(), 2); // The heading, and one player.
    }

    void aJstrisGameThatCannotHaveGoneSoIsDoubtful()
    {
        constexpr int sprint = 1;
        constexpr int cheese = 3 << 16;
        const LoadedGame unfinished = jstrisDrops(sprint, 5);
        QVERIFY(summaryOf(unfinished.game).doubtful);
        SF_CONTAINS(unfinished.warnings.join(u' '), "0 of its 40 lines");
        QVERIFY(!summaryOf(jstrisDrops(cheese, 5).game).doubtful);
        QVERIFY(summaryOf(jstrisDrops(cheese, 30).game).doubtful);
    }

    void aTryFromAnImportedGameIsNoGameOfItsOwn()
    {
        const Sandbox sandbox;
        Library library(Library::defaultPath());
        Game game = tetrioWith({});
        library.import(game);
        library.players().setOwnNames({"left"});
        game.continueFrom(50);
        while (!game.timeline().lastState().ended())
            game.timeline().append(game.timeline().last() % 2 == 0 ? Button::HardDrop : Buttons());
        LibraryRow row{.started = QDateTime::currentMSecsSinceEpoch()};
        library.store(row, game, false);
        const Summary tried = library.entryOf(row.id)->summary;
        QVERIFY(tried.isTryFromImport());
        QCOMPARE(tried.mode, "Try from TETR.IO 40 Lines");
        QVERIFY(library.lastOwnGame(1).value().summary.observed);
        QCOMPARE(library.reviews().backlog().games, 1);
    }
};

SF_TEST_MAIN(replay_fidelity_test, QCoreApplication, ReplayFidelityTest)
#include "replay_fidelity_test.moc"
