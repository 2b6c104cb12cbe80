#include "storage/files.h"
#include "support/foreign_files.h"
#include "support/support.h"

using namespace sf;
using namespace sf::test;

class OutputsTest : public QObject {
    Q_OBJECT

    /// Runs a shell script in the sandbox, with the program as `$0` and a short game as `game.txt`.
    static Outcome runScript(const Sandbox& sandbox, const QString& script)
    {
        writeFile(sandbox.path("game.txt"), tetrioSolo(tetrioRun(3)));
        return runProgram("sh", {"-c", R"(cd "$1" && )" + script, PROGRAM_FOLDER "/stackframe-cli",
                                 sandbox.path("")});
    }

private slots:

    void theInputIsNeverWrittenOver_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("report") << R"("$0" report game.txt --html game.txt)";
        QTest::newRow("convert") << R"("$0" convert game.txt ./game.txt)";
        QTest::newRow("through a link") << R"(ln -s game.txt a.sfr && "$0" convert game.txt a.sfr)";
        QTest::newRow("from a link") << R"(ln -s game.txt a && "$0" report a --html game.txt)";
    }

    void theInputIsNeverWrittenOver()
    {
        SF_REQUIRE_UNIX();
        QFETCH(const QString, script);
        const Sandbox sandbox;
        const Outcome outcome = runScript(sandbox, script);
        QCOMPARE(outcome.code, 1);
        SF_CONTAINS(outcome.err, "this is the file that is being read");
        QCOMPARE(readFile(sandbox.path("game.txt")), tetrioSolo(tetrioRun(3)));
    }

    void savedGamesAreKept()
    {
        SF_REQUIRE_UNIX();
        const Sandbox sandbox;
        const Outcome outcome = runScript(sandbox, R"(echo precious | tee match-1.sfr > 1.sfr &&
            "$0" match coach:beginner coach:beginner --games 1 --save . &&
            "$0" selfplay --benchmark sprint --games 1 --save .)");
        QCOMPARE(outcome.code, 0);
        for (const QString stem : {"match-1", "1"}) {
            QCOMPARE(readFile(sandbox.path(stem + ".sfr")), "precious\n");
            QVERIFY(loadGame(sandbox.path(stem + "-2.sfr")).timeline().lastState().tally.locks > 0);
        }
    }

    void aPipeOrADeviceIsWrittenTo()
    {
        SF_REQUIRE_UNIX();
        const Sandbox sandbox;
        const Outcome piped = runScript(sandbox, R"(mkfifo pipe.sfr && { cat pipe.sfr & } &&
            "$0" convert game.txt pipe.sfr && wait && test -p pipe.sfr)");
        QCOMPARE(piped.code, 0);
        QCOMPARE(readGame(piped.out).game.timeline().lastState().tally.locks, 3);
        for (const char* script : {R"("$0" report game.txt --html /dev/stdout | cat)",
                                   R"("$0" report game.txt --html /dev/stdout > out && cat out)"}) {
            const QByteArray out = runScript(sandbox, script).out;
            QVERIFY(out.startsWith("<!DOCTYPE html>") && out.contains("</html>\n{"));
        }
    }

    void aWritePastASizeLimitSaysSo()
    {
        SF_REQUIRE_UNIX();
        const Sandbox sandbox;
        for (const char* call : {"report game.txt --html page.html", "trace game.txt > trace"}) {
            const Outcome outcome = runScript(sandbox, QString(R"(ulimit -f 1; "$0" )") + call);
            QCOMPARE(outcome.code, 1);
            SF_CONTAINS(outcome.err, "cannot be written: File too large");
        }
        QVERIFY(!QFileInfo::exists(sandbox.path("page.html")));
    }
};

SF_TEST_MAIN(outputs_test, QCoreApplication, OutputsTest)
#include "outputs_test.moc"
