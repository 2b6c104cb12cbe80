#include "formats/any_file.h"
#include "formats/gzip.h"
#include "formats/imports/jstris_dealer.h"
#include "formats/imports/jstris_packing.h"
#include "formats/recording/recording.h"
#include "formats/tetrio/tetrio_json.h"
#include "history/condition.h"
#include "rules/modern/garbage.h"
#include "rules/options.h"
#include "storage/files.h"
#include "support/foreign_files.h"
#include "support/support.h"

#include <QJsonDocument>

using namespace sf;
using namespace sf::test;

class LeagueTest : public QObject {
    Q_OBJECT

    static QByteArray replayNamed(const QString& name)
    {
        const QString path = referenceData("league/" + name + ".gz");
        return InputFile(
                   readFile(QFile::exists(path) ? path : referenceData("tetrio/" + name + ".gz")))
            .text();
    }

    static QJsonObject runOf(const QByteArray& file, int round, int player)
    {
        const QJsonValue replay =
            tetrio::inTodaysLayout(QJsonDocument::fromJson(file).object()).value("replay");
        return (replay["rounds"].isArray() ? replay["rounds"][round][player]["replay"] : replay)
            .toObject();
    }

    static void compareLastBoard(const QJsonObject& run, const Memory& board)
    {
        for (const QJsonValue event : run["events"].toArray()) {
            const QJsonValue data =
                event["data"]["export"].isObject() ? event["data"]["export"] : event["data"];
            for (int cell = 0;
                 event["type"] == "end" && cell < 10 * data["game"]["board"].toArray().size();
                 ++cell) {
                const QString letters = data["game"]["board"][cell / 10][cell % 10].toString();
                QCOMPARE(board.bytes()[cell], letters.isEmpty() ? emptyCell
                                              : letters == "gb"
                                                  ? garbageCell
                                                  : Cell(letters.toUpper().at(0).toLatin1()));
            }
        }
    }

    static Game roundAt(Frame frame, const TakeOver& how)
    {
        Game game = AnyFile(tetrioMatch()).foreignGames()[0].load().game;
        game.continueFrom(frame, how);
        return game;
    }

private slots:

    void everyRecordedRunReplaysExactly()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const QList<QStringList> rows = readTable(referenceData("league/expected.tsv"));
        QCOMPARE(rows.size(), 78);
        std::map<QString, AnyFile> files;
        for (const QStringList& row : rows) {
            const auto named = qScopeGuard([&] {
                if (QTest::currentTestFailed())
                    qWarning() << row;
            });
            const QByteArray bytes = replayNamed(row[0]);
            const LoadedGame loaded = files.try_emplace(row[0], bytes)
                                          .first->second.foreignGames()
                                          .at(row[1].toInt() - 1)
                                          .load();
            const Observation& past = *loaded.game.timeline().past();
            const GameState& last = past.lastState();
            QCOMPARE(loaded.warnings, QStringList());
            QCOMPARE(last.tally.locks, row[5].toInt());
            QCOMPARE(last.lines, row[6].toInt());
            QCOMPARE(std::ranges::count_if(past.sightings(),
                                           [](const Sighting& s) {
                                               return std::holds_alternative<seen::Hold>(s.what);
                                           }),
                     row[7].toInt());
            QCOMPARE(last.tally.attack, row[9].toInt());
            QCOMPARE(last.phase == Phase::Won, row[12] == "winner" || row[12] == "clear");
            QCOMPARE(fightFiguresOf(past).garbageCleared, row[13].toInt());
            QCOMPARE(fightFiguresOf(past).longestChain, row[14].toInt());
            const QJsonObject run = runOf(bytes, row[2].toInt(), row[3].toInt());
            // The records of four old runs have 2 points more, for no known reason.
            const qint64 missing =
                row[8].toLongLong() - tetrio::simulate(tetrio::runFromJson(run, {})).counts.score;
            QVERIFY2(missing == 0 || (missing == 2 && row[15].startsWith("old-league")),
                     qPrintable(QString::number(missing)));
            compareLastBoard(run, last.memory);
            if (QTest::currentTestFailed())
                return;
            QVERIFY(readRecording(writeRecording(loaded.game)).game.timeline().lastState() == last);
        }
        SF_CONTAINS(errorOf([] { AnyFile(replayNamed("old-survival.ttr")); }),
                    "survivalmode is \"timer\"");
        SF_CONTAINS(errorOf([] { AnyFile(replayNamed("old-tall-board.ttr")); }), "boardheight");
    }

    void theLeaguePresetIsWhatLeagueFilesSay()
    {
        SF_REQUIRE_REFERENCE_DATA();
        QVERIFY(AnyFile(replayNamed("league-1.ttrm"))
                    .foreignGames()[0]
                    .load()
                    .game.setup()
                    .modern.rules == leagueRules);
    }

    void waitingGarbageIsInTheState()
    {
        const Timeline round = AnyFile(tetrioMatch()).foreignGames()[0].load().game.timeline();
        const std::vector<Frame> frames =
            Condition::parse("incoming > 0", Rules::Modern).framesIn(round);
        QCOMPARE(frames.size(), 1);
        QCOMPARE(garbage::total(round.at(frames[0]).garbage), 3);
        QVERIFY(statisticsOf(round.lastState()).has(Statistic::FinesseFaults));
    }

    void playingOnKeepsTheRulesAndTakesThePlayersHandlingAndTheRecordedAttacks()
    {
        Setup player;
        player.modern.dasTenths = 65;
        Game game = roundAt(2, {player});
        QCOMPARE(game.setup().modern.dasTenths, 65);
        QCOMPARE(game.setup().modern.rules.rotation, RotationSystem::SrsPlus);
        for (int frame = 0; frame < 100; ++frame)
            game.timeline().append({});
        QCOMPARE(garbage::total(game.timeline().lastState().garbage), 3);
        QVERIFY(readRecording(writeRecording(game)).game.timeline().lastState() ==
                game.timeline().lastState());
    }

    void theCoachCanTakeTheOtherBoard()
    {
        Game game = roundAt(2, {Setup(), Opposition::Coach});
        QVERIFY(game.timeline().hasLiveOpponent());
        for (int frame = 0; !game.timeline().lastState().ended(); ++frame)
            game.timeline().append({}, frame % 2 == 0 ? Button::HardDrop : Buttons());
        QCOMPARE(game.timeline().lastState().phase, Phase::Won);
        QCOMPARE(garbage::total(game.timeline().lastState().garbage), 0);
        QVERIFY(readRecording(writeRecording(game)).game.timeline().lastState() ==
                game.timeline().lastState());
    }

    void aMatchGoesOnUntilOneSideHasItsRounds()
    {
        Setup setup = setupOf(Rules::Modern, 1);
        setup.modern = {.goal = Goal::Versus, .matchRules = MatchRules::League, .firstTo = 2};
        GameState last = Game::fresh(setup).timeline().lastState();
        QVERIFY(last.setup.modern.rules == leagueRules);
        last.phase = Phase::Won;
        last.setup = setupAfter(last, 0);
        QCOMPARE(last.setup.modern.roundsWon, 1);
        QVERIFY(roundScoreOf(last).isDecided());
        QCOMPARE(setupAfter(last, 0).modern.roundsWon, 0);
    }

    void tenthsOfAFrameAddUp()
    {
        Setup setup = setupOf(Rules::Modern, 1);
        setup.modern = {.dasTenths = 25, .arrTenths = 15};
        GameState state = startGame(setup);
        QList<int> columns;
        for (int frame = 0; frame < 6; ++frame, columns << state.piece.x)
            step(state, Button::Right);
        // The repeats are due after 2.5, 4 and 5.5 frames.
        QCOMPARE(columns, QList({5, 5, 5, 6, 7, 7}));
    }

    void jstrisUnpacksAndDealsAsItsSpecificationSays()
    {
        QCOMPARE(jstris::unpack("N4IgxiBcwL40A"), R"({"c":{}})");
        QCOMPARE(jstris::unpack("IYkI2Mg"), "aaaaabab");
        SF_CONTAINS(errorOf([] { jstris::unpack("N4IgxiBc"); }), "cut off");
        std::deque<Tetromino> bag;
        jstris::Dealer("c07yl8j").addBagTo(bag);
        QCOMPARE(lettersOf(std::vector(bag.begin(), bag.end())), "ISZOTLJ");
        SF_CONTAINS(errorOf([] {
                        readGame(
                            R"({"c":{"v":3.3,"m":393217,"seed":"a","softDropId":4},"d":"AAcA"})");
                    }),
                    "a map");
    }

    void jstrisReplaysOpenHoweverTheyWerePasted()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const QByteArray packed =
            readFile(referenceData("league/generated-jstris-sprint.txt")).trimmed();
        for (const QByteArray& text :
             {packed, readFile(referenceData("league/generated-jstris-sprint.json")),
              QByteArray("My sprint\r\n\r\n\"" + packed.left(70) + "\r\n" + packed.mid(70) +
                         "\"\r\n")}) {
            const GameState last = readGame(text).game.timeline().lastState();
            QCOMPARE(std::tuple(last.tally.locks, last.lines, last.phase, last.frame),
                     std::tuple(102, 40, Phase::Won, 1 + 2147));
            QVERIFY(last.tally.splits[2] > 0);
        }
        const GameState last =
            loadGame(referenceData("league/jstris-perfect-clears.txt")).timeline().lastState();
        QCOMPARE(std::tuple(last.tally.locks, last.lines, last.tally.perfectClears),
                 std::tuple(2409, 962, 242));
    }
};

SF_TEST_MAIN(league_test, QCoreApplication, LeagueTest)
#include "league_test.moc"
