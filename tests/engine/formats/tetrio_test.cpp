#include "formats/any_file.h"
#include "formats/fumen/fumen.h"
#include "formats/gzip.h"
#include "rules/picture.h"
#include "storage/files.h"
#include "support/foreign_files.h"
#include "support/support.h"

#include <QJsonDocument>

using namespace sf;
using namespace sf::test;

class TetrioTest : public QObject {
    Q_OBJECT

private slots:

    void aMatchListsItsRunsAndEachHasItsOpponent()
    {
        const AnyFile file(tetrioMatch());
        QCOMPARE(file.count(), 4);
        QCOMPARE(file.foreignGames()[3].round, 2);
        QCOMPARE(file.foreignGames()[3].player, "right");
        const LoadedGame loaded = file.foreignGames()[0].load();
        const Observation& seen = *loaded.game.timeline().past();
        QCOMPARE(loaded.warnings, QStringList());
        QCOMPARE(seen.lastState().tally.locks, 5);
        QCOMPARE(seen.opponent()->lastState().tally.locks, 3);
        QCOMPARE(QDateTime::fromMSecsSinceEpoch(seen.venue().date).toUTC().date(),
                 QDate(2025, 3, 4));
        int garbage = 0;
        for (int index = 0; index < 400; ++index)
            garbage += seen.lastState().memory[{index % 10, index / 10}] == garbageCell ? 1 : 0;
        QCOMPARE(garbage, 3 * 9);
    }

    void aRunThatDiffersFromItsRecordOpensWithAWarning()
    {
        QJsonObject run = tetrioRun(4);
        run["results"] = tetrioRun(6)["results"];
        SF_CONTAINS(readGame(tetrioSolo(run)).warnings.join(' '),
                    "4 pieces where the file records 6");
    }

    void otherRulesAndOversizedRunsAreRefusedByName()
    {
        const auto refusal = [](const QJsonObject& run) {
            return errorOf([&] { readGame(tetrioSolo(run)); });
        };
        SF_CONTAINS(refusal(tetrioRun(2, {{"bagtype", "14-bag"}})), "bagtype is \"14-bag\"");
        SF_CONTAINS(
            refusal(tetrioRun(2, {{"zenith", true}, {"zenith_mods", QJsonArray{"nohold"}}})),
            "zenith_mods is \"nohold\"");
        for (const char* key :
             {"garbageentry", "spinbonuses", "roundmode", "passthrough", "combotable"})
            SF_CONTAINS(refusal(tetrioRun(2, {{key, "odd"}, {"hasgarbage", true}})),
                        key + QString(" is \"odd\""));
        QCOMPARE(refusal(tetrioRun(2, {{"kickset", "SRS+"},
                                       {"boardwidth", 10},
                                       {"are", 0},
                                       {"b2bcharging", false},
                                       {"hasgarbage", true}})),
                 "no error");
        SF_CONTAINS(refusal(tetrioRun(2, {{"version", 14}})), "version is \"14\"");
        SF_CONTAINS(refusal(tetrioRun(2, {{"g", "fast"}})), "g must be a number");
        QJsonObject endless = tetrioRun(2);
        endless["frames"] = 2'000'000'000;
        SF_CONTAINS(refusal(endless), "four hours");
    }

    void aLockOutEndsTheGameUnlessTheFileSaysOtherwise()
    {
        SF_REQUIRE_REFERENCE_DATA();
        bool isWhole = false;
        QByteArray match = unpacked(readFile(referenceData("tetrio/match-1.ttrm.gz")), isWhole);
        const auto doubts = [&] {
            return std::ranges::count_if(AnyFile(match).foreignGames(), [](const ListedGame& game) {
                return !game.load().warnings.isEmpty();
            });
        };
        QCOMPARE(doubts(), 0);
        match.replace("nolockout", "some_look");
        QVERIFY(doubts() > 0);
    }

    void theFallingPieceAlwaysShowsWhole()
    {
        const Timeline timeline = readGame(tetrioSolo(tetrioRun(4))).game.timeline();
        for (Frame frame = timeline.first(); frame <= timeline.last(); ++frame)
            QVERIFY(
                pictureOf(timeline.at(frame)).contains(timeline.at(frame).piece.cells().front()));
    }

    void theCommandLineChoosesAGame()
    {
        const Sandbox sandbox;
        const QString path = sandbox.path("match.ttrm");
        writeFile(path, tetrioMatch());
        const QJsonObject info =
            QJsonDocument::fromJson(runCli({"info", path, "--game", "4"}).out).object();
        QCOMPARE(info["games"], 4);
        QCOMPARE(info["placements"], 4);
        QCOMPARE(runCli({"info", path, "--game", "5"}).code, 1);
        SF_CONTAINS(runCli({"convert", path, sandbox.path("out.fm2")}).err, "elsewhere");
        QCOMPARE(runCli({"convert", path, sandbox.path("out.fumen"), "--game", "2"}).code, 0);
        const Fumen pages = readFumen(readFile(sandbox.path("out.fumen")));
        QCOMPARE(std::ranges::count_if(
                     pages, [](const FumenPage& page) { return page.piece.has_value(); }),
                 3);
    }

    void realRunsGiveTheirRecordedCounts()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const QList<QStringList> rows = readTable(referenceData("tetrio/expected.tsv"));
        QCOMPARE(rows.size(), 54);
        std::map<QString, AnyFile> files;
        for (const QStringList& row : rows) {
            if (!files.contains(row[0]))
                files.emplace(row[0], readFile(referenceData("tetrio/" + row[0] + ".gz")));
            const LoadedGame loaded = files.at(row[0]).foreignGames().at(row[1].toInt() - 1).load();
            const GameState& last = loaded.game.timeline().lastState();
            QCOMPARE(loaded.warnings, QStringList());
            QCOMPARE(last.tally.locks, row[5].toInt());
            QCOMPARE(last.lines, row[6].toInt());
            QCOMPARE(last.tally.attack, row[9].toInt());
        }
    }
};

SF_TEST_MAIN(tetrio_test, QCoreApplication, TetrioTest)
#include "tetrio_test.moc"
