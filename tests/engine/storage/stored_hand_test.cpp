#include "coach/self_play.h"
#include "storage/files.h"
#include "storage/library.h"
#include "storage/stored_hand.h"
#include "support/foreign_files.h"
#include "support/support.h"

using namespace sf;
using namespace sf::test;

class StoredHandTest : public QObject {
    Q_OBJECT

    QByteArray m_dasCapture;

    static QString handOf(const QStringList& call) { return runCli(call).err.section(u'\n', 0, 0); }

private slots:

    void initTestCase()
    {
        // A capture has no buttons, so a shift every six frames is what DAS looks like in it.
        Timeline timeline = Game::fresh(setupOf(Rules::Classic, 18)).timeline();
        for (int piece = 0; piece < 60; ++piece)
            playPiece(timeline, Coach({{.tapHertz = 10}}));
        m_dasCapture = filmed(timeline, {.everyNth = 1}).join();
    }

    void aConsoleGameIsJudgedForTheHandThatItShows()
    {
        const Sandbox sandbox;
        const QString game = sandbox.path("das.ngf");
        writeFile(game, m_dasCapture);
        QCOMPARE(handOf({"hint", game}), "hand: DAS, reaction 18 frames");
        SF_CONTAINS(runCli({"report", game}).out, R"("hand":"DAS, 300 ms")");
        QCOMPARE(handOf({"hint", game, "--tap", "12"}), "hand: 12 Hz taps, reaction 0 frames");
        QVERIFY(!QFileInfo::exists(Library::defaultPath()));

        makeFolder(configFolder());
        writeFile(settingsPath(), R"({"tapSpeed":20,"reaction":9,"guessHand":false})");
        QCOMPARE(handOf({"hint", game}), "hand: 20 Hz taps, reaction 9 frames");
    }

    void theUsersConsoleGamesMakeTheUsualHand()
    {
        const Sandbox sandbox;
        const QStringList hint{"hint", testData("version-2/position.txt")};
        QCOMPARE(handOf(hint), "hand: 12 Hz taps, reaction 18 frames");
        Library library(Library::defaultPath());
        library.import(readGame(m_dasCapture).game);
        QCOMPARE(handOf(hint), "hand: DAS, reaction 18 frames");
        // A recording that plainly taps is not judged as if it used DAS.
        QCOMPARE(handOf({"hint", testData("movies/a19_short.fm2")}),
                 "hand: 20 Hz taps, reaction 18 frames");
        library.players().setPlayerOf({library.entries().at(0).id}, "somebody else");
        QVERIFY(!handInLatestGames(library));
    }

    void aBadSettingCostsOnlyItself()
    {
        QStringList problems;
        const HandChoice hands =
            handChoiceFrom(JsonReader(QJsonObject{{"tapSpeed", 99}, {"reaction", 5}}), problems);
        QVERIFY((hands == HandChoice{{.reaction = 5}, false}));
        SF_CONTAINS(problems.join(u' '), "tapSpeed");
    }
};

SF_TEST_MAIN(stored_hand_test, QCoreApplication, StoredHandTest)
#include "stored_hand_test.moc"
