#include "bots/bot_command.h"
#include "bots/coach_bot.h"
#include "bots/outside_bot.h"
#include "bots/referee.h"
#include "coach/advice.h"
#include "review/words.h"
#include "storage/files.h"
#include "support/support.h"

#include <QJsonArray>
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
        QTest::newRow("says why") << QByteArray(
                                         R"(echo '{"type":"error","reason":"out of memory"}')")
                                  << R"(gave up, saying "out of memory")";
        QTest::newRow("panics") << QByteArray(R"(printf '\033[31mno\a weights\n' >&2; exit 1)")
                                << R"(ended with status 1 (it last wrote "no weights"))";
        QTest::newRow("logs for ever")
            << QByteArray("yes searching >&2") << "did not answer in time (it last wrote";
        QTest::newRow("never ready") << suggest({}) << "has no move";
    }

    void aBotThatFailsIsNamedWithTheCause()
    {
        SF_REQUIRE_UNIX();
        QFETCH(const QByteArray, onSuggest);
        QFETCH(const QString, message);
        const Sandbox sandbox;
        tbp::OutsideBot bot(mockBot(sandbox, onSuggest), {}, std::chrono::seconds(1));
        const QString error = errorOf([&] { bot.choose(onlyOs()); });
        SF_CONTAINS(error, "Mock");
        SF_CONTAINS(error, message);
    }

    void theFirstLegalMoveIsTakenUnderAnyOfItsNames()
    {
        SF_REQUIRE_UNIX();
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

    void aFirstSearchMayTakeOverASecond()
    {
        SF_REQUIRE_UNIX();
        const Sandbox sandbox;
        tbp::OutsideBot bot(mockBot(sandbox, "if [ -e asked ]; then " + suggest(moveOfO(0, 0)) +
                                                 "; else touch asked; sleep 1.1; " + suggest({}) +
                                                 "; fi"),
                            {});
        QCOMPARE(bot.choose(onlyOs()).piece.cells().back(), Point(1, 39));
    }

    void allThatAScriptStartedEndsWithIt()
    {
        SF_REQUIRE_UNIX();
        const Sandbox sandbox;
        const QByteArray stall = "sleep 600 & echo $! > pid.new; mv pid.new pid; ";
        const auto isRunning = [&] {
            QFile status("/proc/" + readFile(sandbox.path("pid")).trimmed() + "/stat");
            return status.open(QIODevice::ReadOnly) && status.readAll().contains("(sleep) S");
        };
        if (!QFileInfo::exists("/proc/self/stat"))
            QSKIP("needs /proc");
        {
            tbp::OutsideBot bot(mockBot(sandbox, stall + suggest(moveOfO(0, 0))), {});
            bot.choose(onlyOs());
            QTRY_VERIFY(isRunning());
            errorOf([&] { bot.choose(stateWith(setupOf(Rules::Modern), {}, "IIIIIIII")); });
            QTRY_VERIFY(!isRunning());
            bot.choose(onlyOs());
            QTRY_VERIFY(isRunning());
        }
        QTRY_VERIFY(!isRunning());

        QFile::remove(sandbox.path("pid"));
        QProcess match;
        match.start(PROGRAM_FOLDER "/stackframe-cli",
                    {"match", mockBot(sandbox, stall + "wait"), "coach:beginner"});
        QTRY_VERIFY(QFileInfo::exists(sandbox.path("pid")) && isRunning());
        match.kill();
        match.waitForFinished();
        QTRY_VERIFY(!isRunning());
    }

    void aCommandWorksAsTyped()
    {
        SF_REQUIRE_UNIX();
        const Sandbox sandbox;
        const auto goBack =
            qScopeGuard([folder = QDir::currentPath()] { QDir::setCurrent(folder); });
        QDir::setCurrent(sandbox.path(""));
        const QString here = QDir::currentPath();
        for (const char* name : {"mybot", "sh", "bot.py"})
            writeFile(name, "");
        const auto parsed = [](const QString& typed) {
            const auto [program, arguments, folder] = tbp::BotCommand::parse(typed);
            return QStringList{folder, program} + arguments;
        };
        const QString home = QDir::homePath();
        QCOMPARE(parsed("~/mybot ~/weights"),
                 QStringList({home, home + "/mybot", home + "/weights"}));
        QCOMPARE(parsed("mybot"), QStringList({here, here + "/mybot"}));
        QCOMPARE(parsed("sh bot.py"), QStringList({"", "sh", "bot.py"}));
        QCOMPARE(parsed("/usr/bin/python3 bot.py"),
                 QStringList({"", "/usr/bin/python3", "bot.py"}));
        QCOMPARE(parsed("/opt/bots/run fast bot.py"),
                 QStringList({"/opt/bots", "/opt/bots/run", "fast", here + "/bot.py"}));
        SF_CONTAINS(errorOf([] { tbp::OutsideBot("mybot", {}).start(); }),
                    "cannot be started: Permission denied");
    }

    void aMoveOverFullRowsRestsOnThem_data()
    {
        QTest::addColumn<QStringList>("rows");
        const QString full = "XXXXXXXXXX";
        QTest::newRow("on the floor") << QStringList(3, full);
        QTest::newRow("under a stack")
            << QStringList{"XXXX......", "XXXXXXXXX."} + QStringList(6, full);
        QTest::newRow("over a well")
            << QStringList{"XX........", full} + QStringList(4, "XXXXXXXXX.");
        QTest::newRow("near the top") << QStringList(17, full);
    }

    void aMoveOverFullRowsRestsOnThem()
    {
        QFETCH(const QStringList, rows);
        GameState state = stateWith(setupOf(Rules::Modern), {}, "IOTLJS");
        for (int row = 0; row < rows.size(); ++row)
            for (int x = 0; x < 10; ++x)
                state.memory[{x, static_cast<int>(40 - rows.size()) + row}] =
                    rows[row][x] == u'X' ? garbageCell : emptyCell;
        tbp::CoachBot bot;
        bot.answer(tbp::startMessage(state));
        const QJsonArray moves = bot.answer({{"type", "suggest"}})->value("moves").toArray();
        QVERIFY(!moves.isEmpty());
        for (const QJsonValue move : moves) {
            const Shape cells = tbp::cellsOfMove(move).cells;
            QVERIFY(std::ranges::all_of(cells, [&](Point cell) {
                return state.memory[cell] == emptyCell &&
                       cell.y < 40 - rows.size() + rows.indexOf("XXXXXXXXXX");
            }));
            QVERIFY(std::ranges::any_of(cells, [&](Point cell) {
                return state.memory[cell + Point{0, 1}] != emptyCell;
            }));
        }
    }

    void aForfeitCostsOnlyThatGame()
    {
        SF_REQUIRE_UNIX();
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
        const Game saved = loadGame(sandbox.path("games/match-1.sfr"));
        QCOMPARE(playerOf(saved, saved.timeline(), 1), "Stackframe");
        QCOMPARE(playerOf(saved, *saved.timeline().opponent(), 1), "coach:beginner");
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
