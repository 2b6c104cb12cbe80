#include "bots/outside_bot.h"
#include "bots/referee.h"
#include "coach/advice.h"
#include "storage/files.h"
#include "support/support.h"

#include <QJsonDocument>
using namespace sf;
using namespace sf::test;

class BotsTest : public QObject {
    Q_OBJECT

    /// The command of a bot that runs `onSuggest` in a shell when it is asked for a move.
    static QString mockBot(const Sandbox& sandbox, const QByteArray& onSuggest)
    {
        writeFile(sandbox.path("bot.sh"), R"(echo '{"type":"info","name":"Mock"}'
while read -r line; do
  echo "$line" >> heard
  case $line in
    *'"rules"'*) echo '{"type":"ready"}' ;;
    *'"suggest"'*) )" + onSuggest + " ;;\n  esac\ndone\n");

        return QString(R"(sh -c "cd '%1' && exec sh bot.sh")").arg(sandbox.path(""));
    }

    static QByteArray suggest(const QByteArray& moves)
    {
        return R"(echo '{"type":"suggestion","moves":[)" + moves + "]}'";
    }

    static QByteArray moveOfO(int x, int y, const char* orientation = "north")
    {
        return QString(
                   R"({"location":{"type":"O","orientation":"%1","x":%2,"y":%3},"spin":"full"})")
            .arg(orientation)
            .arg(x)
            .arg(y)
            .toUtf8();
    }

    static GameState onlyOs() { return stateWith(setupOf(Rules::Modern), {}, "OOOOOOOO"); }

private slots:

    void aBotThatFailsIsNamedWithTheCause_data()
    {
        QTest::addColumn<QByteArray>("onSuggest");
        QTest::addColumn<QString>("message");
        QTest::newRow("dies") << QByteArray("exit 3") << "ended with status 3";
        QTest::newRow("hangs") << QByteArray("true") << "did not answer in time";
        QTest::newRow("floods") << QByteArray("exec yes '{}'") << "sent a flood";
        QTest::newRow("one long line")
            << QByteArray("exec cat /dev/zero") << "a line of over 1 MiB";
        QTest::newRow("in the air") << suggest(moveOfO(0, 5)) << "named no legal move";
        QTest::newRow("never ready") << suggest({}) << "has no move";
    }

    void aBotThatFailsIsNamedWithTheCause()
    {
        QFETCH(const QByteArray, onSuggest);
        QFETCH(const QString, message);
        const Sandbox sandbox;
        tbp::OutsideBot bot(mockBot(sandbox, onSuggest), {});
        const QString error = errorOf([&] { bot.choose(onlyOs()); });
        SF_CONTAINS(error, "Mock");
        SF_CONTAINS(error, message);
    }

    void theFirstLegalMoveIsTakenUnderAnyOfItsNames()
    {
        const Sandbox sandbox;
        const QByteArray tooEarlyOnce = "if [ -e asked ]; then " +
                                        suggest(moveOfO(0, 5) + ',' + moveOfO(1, 1, "south")) +
                                        "; else touch asked; " + suggest({}) + "; fi";
        tbp::OutsideBot bot(mockBot(sandbox, tooEarlyOnce), {});
        const Placement move = bot.choose(onlyOs());
        QCOMPARE(move.piece.cells().back(), Point(1, 39));
        QCOMPARE(move.spin, Spin::None);
        SF_CONTAINS(readFile(sandbox.path("heard")), R"("bag_state":[)");
    }

    void aForfeitCostsOnlyThatGame()
    {
        const Sandbox sandbox;
        const Outcome outcome =
            runCli({"match", mockBot(sandbox, "exit 1"), "coach:beginner", "--games", "2"});
        QCOMPARE(outcome.code, 0);
        QCOMPARE(outcome.out.count("\tb\t"), 2);
        SF_CONTAINS(outcome.err, "loses this game");
    }

    void theCoachPlaysAsABotAndItsGamesOpen()
    {
        const Sandbox sandbox;
        const QString bot = "\"" PROGRAM_FOLDER "/stackframe-cli\" tbp";
        const Outcome outcome = runCli({"match", bot, "coach:beginner", "--games", "1", "--rules",
                                        "league", "--save", sandbox.path("games")});
        SF_CONTAINS(outcome.out, "seed\twinner\tpieces\tattack_a\tattack_b\n1\ta\t");
        QCOMPARE(loadGame(sandbox.path("games/match-1.sfr")).timeline().lastState().phase,
                 Phase::Won);
    }

    void theCoachFollowsThePlainProtocol()
    {
        QByteArray rows = R"(["G","G","G","G","G","G","G","G","G",null],)";
        rows = rows.repeated(4) + QByteArray("[null,null,null,null,null,null,null,null,null,null],")
                                      .repeated(36)
                                      .chopped(1);
        const Outcome outcome = runCli(
            {"tbp"},
            "{\"type\":\"rules\"}\n{\"type\":\"news\"}\n"
            R"({"type":"start","hold":null,"queue":["I"],"combo":0,"back_to_back":false,"board":[)" +
                rows + "]}\n{\"type\":\"suggest\"}\n{\"type\":\"quit\"}\n");
        const QList<QByteArray> lines = outcome.out.trimmed().split('\n');
        QCOMPARE(lines.size(), 3);
        const PlannedPiece move = tbp::cellsOfMove(QJsonDocument::fromJson(lines[2])["moves"][0]);
        QVERIFY((move.cells == Shape{{{9, 36}, {9, 37}, {9, 38}, {9, 39}}}));
    }
};

SF_TEST_MAIN(bots_test, QCoreApplication, BotsTest)
#include "bots_test.moc"
