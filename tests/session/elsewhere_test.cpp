#include "formats/recording/recording.h"
#include "history/input_edits.h"
#include "history/queries.h"
#include "session/desk.h"
#include "storage/files.h"
#include "storage/listing.h"
#include "support/foreign_files.h"

using namespace sf;
using namespace sf::test;

class ElsewhereTest : public QObject {
    Q_OBJECT

    static QString written(const Sandbox& sandbox, const QString& name, const QByteArray& bytes)
    {
        writeFile(sandbox.path(name), bytes);
        return sandbox.path(name);
    }

    static QByteArray consoleGame()
    {
        Timeline timeline =
            loadGame(SOURCE_FOLDER "/resources/samples/1-the_coach_from_level_18.sfr").timeline();
        timeline.truncate(*frameOfPiece(timeline, 30) + 8);
        return filmed(timeline).join();
    }

private slots:

    void aMatchAsksOnceForTheSideAndStoresEachRoundOnce()
    {
        const Sandbox sandbox;
        const QString path = written(sandbox, "a.ttrm", tetrioMatch("<b>'); DROP"));
        Desk desk;
        desk.prompter.player = 0;
        for (int time = 0; time < 2; ++time) {
            QVERIFY(desk.open(path));
            finishReading(desk.session);
        }
        QCOMPARE(desk.prompter.questions, QStringList{"a.ttrm"});
        const std::vector<LibraryEntry> stored = desk.storedGames();
        QCOMPARE(stored.size(), 3); // The first player's two rounds are the same game.
        QCOMPARE(withMatchesJoined(stored).size(), 1);
        QCOMPARE(withMatchesJoined(stored)[0].summary.source, "TETR.IO: <b>'); DROP");
        QCOMPARE(stored.back().started, 1'741'064'767'000);

        desk.prompter.game = 3;
        desk.session.openAnotherGame();
        finishReading(desk.session);
        QCOMPARE(desk.engine.timeline().lastState().tally.locks, 4);
        QCOMPARE(desk.storedGames().size(), 3);
        desk.start(Rules::Casual);
        QVERIFY(!desk.session.hasOtherGames());
    }

    void playingOnBranchesWithTheSamePiecesAndLeavesTheOriginal()
    {
        for (const QByteArray& bytes : {consoleGame(), tetrioSolo(tetrioRun(8))}) {
            const Sandbox sandbox;
            Desk desk;
            QVERIFY(desk.open(written(sandbox, "game", bytes)));
            const Timeline seen = desk.engine.timeline();
            desk.engine.seek(*frameOfPiece(seen, 2) + 3);
            const GameState from = desk.engine.state();
            desk.engine.play();
            QCOMPARE(desk.engine.state().piece, from.piece);
            QVERIFY(desk.engine.state().memory == from.memory);
            while (desk.engine.state().tally.pieces < 5)
                desk.time.beats(1);
            desk.session.suspend();
            const Timeline& own = desk.engine.timeline();
            QCOMPARE(own.lastState().sight, Sight::Played);
            for (int piece = 1; piece <= 5; ++piece)
                QVERIFY(own.at(*frameOfPiece(own, piece)).next ==
                        seen.at(*frameOfPiece(seen, piece)).next);

            const Game saved = readRecording(writeRecording(desk.session.game())).game;
            QCOMPARE(traceOf(saved.timeline()), traceOf(own));
            QCOMPARE(traceOf(saved.find(BranchId::Main)->timeline), traceOf(seen));
            const std::vector<LibraryEntry> stored = desk.storedGames();
            QCOMPARE(stored.size(), 2);
            QCOMPARE(stored[1].summary.lastFrame, seen.last());

            desk.session.undo();
            QCOMPARE(desk.session.game().branches().size(), 1);
        }
    }

    void whatNeedsButtonsSaysWhyItIsNotThere()
    {
        const Sandbox sandbox;
        Desk desk;
        desk.open(written(sandbox, "a.ngf", consoleGame()));
        QVERIFY(!desk.session.files().exportMovie());
        SF_CONTAINS(desk.notice(), "elsewhere");
        QVERIFY(!desk.session.edit([](Game& game) { insertFrame(game, 50); }));
        SF_CONTAINS(desk.notice(), "elsewhere");
    }
};

SF_TEST_MAIN(elsewhere_test, QCoreApplication, ElsewhereTest)
#include "elsewhere_test.moc"
