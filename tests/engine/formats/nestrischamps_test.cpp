#include "formats/any_file.h"
#include "formats/console/facts.h"
#include "formats/console/narrator.h"
#include "formats/gzip.h"
#include "formats/imports/ngf_frames.h"
#include "formats/recording/observation_json.h"
#include "formats/recording/recording.h"
#include "formats/summary.h"
#include "history/queries.h"
#include "storage/files.h"
#include "support/foreign_files.h"
#include "support/support.h"

#include <QJsonDocument>

using namespace sf;
using namespace sf::test;

class NestrisChampsTest : public QObject {
    Q_OBJECT

    static QString clearsOf(const History& history)
    {
        QString clears;
        history.forEachMark(history.first(), history.last(), [&](const Mark& mark) {
            if (mark.cleared > 0)
                clears += QString::number(mark.cleared);
        });
        return clears;
    }

    static std::vector<Shape> placementsOf(const History& history)
    {
        std::vector<Shape> placements;
        for (const Move& move : movesOf(history))
            placements.push_back(history.at(move.lock).piece.cells());
        return placements;
    }

    /// A tidy game, stopped while its 101st piece falls.
    static Timeline played()
    {
        Timeline timeline =
            loadGame(SOURCE_FOLDER "/resources/samples/1-the_coach_from_level_18.sfr").timeline();
        timeline.truncate(*frameOfPiece(timeline, 101) + 8);
        return timeline;
    }

    static QList<QByteArray> realFrames()
    {
        bool isWhole = false;
        const QByteArray bytes =
            unpacked(readFile(referenceData("nestrischamps/yobi_777k.ngf")), isWhole);
        QList<QByteArray> frames;
        for (qsizetype place = 0; place < bytes.size(); place += 73)
            frames << bytes.mid(place, 73);
        return frames;
    }

private slots:

    void theRegionIsToldFromTheTimesAndCanBeSwitched()
    {
        for (const auto& [name, region] : {std::pair("pal/a19.sfr", Region::Pal),
                                           {"pal/a9.sfr", Region::Pal},
                                           {"movies/a19_short.fm2", Region::Ntsc},
                                           {"movies/a05_short.fm2", Region::Ntsc}}) {
            const LoadedGame loaded = readGame(filmed(loadGame(testData(name)).timeline()).join());
            QVERIFY2(loaded.game.setup().classic.region == region && loaded.warnings.isEmpty(),
                     name);
            const Region other = region == Region::Pal ? Region::Ntsc : Region::Pal;
            const Game switched = readGame(writeRecording(withFacts(loaded.game, {other}))).game;
            QCOMPARE(switched.setup().classic.region, other);
            QCOMPARE(summaryOf(switched).placements, summaryOf(loaded.game).placements);
            QVERIFY(std::abs(summaryOf(switched).seconds - summaryOf(loaded.game).seconds) < 0.05);
            QCOMPARE(fingerprintOf(*switched.timeline().past()),
                     fingerprintOf(*loaded.game.timeline().past()));
        }
    }

    void aWonBTypeGameIsWholeAndWon()
    {
        const Timeline played = loadGame(testData("movies/b18_height1.fm2")).timeline();
        const LoadedGame loaded = readGame(filmed(played, {.everyNth = 1}).join());
        QCOMPARE(loaded.warnings, QStringList());
        QCOMPARE(loaded.game.timeline().lastState().phase, Phase::Won);
        QCOMPARE(loaded.game.timeline().lastState().score, played.lastState().score);
    }

    void aTornFrameAnywhereLeavesOneGame()
    {
        const QList<QByteArray> frames =
            filmed(loadGame(testData("movies/a19_short.fm2")).timeline());
        const Summary whole = summaryOf(readGame(frames.join()).game);
        for (int kept = 1; kept < 73; kept += 3) {
            QList<QByteArray> torn = frames;
            torn[300 + kept].truncate(kept);
            QCOMPARE(AnyFile(torn.join()).count(), 1);
            const Game game = readGame(torn.join()).game;
            QCOMPARE(game.timeline().past()->gaps(), 1);
            QCOMPARE(summaryOf(game).score, whole.score);
        }
    }

    void awkwardCapturesGiveTheirTrueResults()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const QList<std::pair<QString, QJsonObject>> cases{
            {"ends-on-a-clear", {{"score", 35'940}, {"lines", 12}}},
            {"b-type-won", {{"score", 20'607}, {"end", "won"}, {"gaps", 0}}},
            {"first-piece-wait", {{"gaps", 0}}},
            {"start-level-39", {{"start_level", 39}}},
            {"pal-level-19", {{"region", "pal"}}},
            {"torn-frame", {{"games", 1}, {"gaps", 1}, {"score", 777'520}}}};
        for (const auto& [name, expected] : cases) {
            const QJsonObject info =
                QJsonDocument::fromJson(
                    runCli({"info", referenceData("faults/" + name + ".ngf")}).out)
                    .object();
            for (const QString& key : expected.keys())
                QVERIFY2(info[key] == expected[key], qPrintable(name + ' ' + key));
        }
        SF_CONTAINS(
            runCli({"info", referenceData("faults/pal-level-19.ngf"), "--region", "ntsc"}).out,
            R"("region":"ntsc")");
    }

    void everyVersionAndKindGivesTheGameThatWasFilmed()
    {
        const Timeline original = played();
        for (const Capture& capture :
             {Capture{1}, {2}, {3}, {3, 2}, {4, 0}, {4, 1}, {4, 2}, {3, 1, 7, 1}}) {
            const LoadedGame loaded = readGame(filmed(original, capture).join());
            const Timeline& seen = loaded.game.timeline();
            QCOMPARE(loaded.warnings, QStringList());
            QVERIFY(placementsOf(seen) == placementsOf(original));
            QCOMPARE(clearsOf(seen), clearsOf(original));
            QCOMPARE(seen.lastState().score, original.lastState().score);
            QVERIFY(std::abs(seen.last() - seen.first() - (original.last() - original.first())) <
                    8);
        }
    }

    void thePiecesPathIsKept()
    {
        const Timeline original = played();
        const Timeline seen = readGame(filmed(original, {.everyNth = 1}).join()).game.timeline();
        for (const Move& move : movesOf(original)) {
            const Frame middle = (move.spawn + move.lock) / 2;
            QCOMPARE(seen.at(middle - original.first() + seen.first()).piece,
                     original.at(middle).piece);
        }
    }

    void gzipIsReadAndOneThatIsCutOffSaysSo()
    {
        const QByteArray packed = gzipped(filmed(played()).join());
        QCOMPARE(readGame(packed).game.timeline().lastState().tally.locks, 100);
        QStringList warnings;
        const int locks = gameOf(readAny(packed.left(packed.size() / 2), {}, warnings))
                              .game.timeline()
                              .lastState()
                              .tally.locks;
        QVERIFY(locks > 30 && locks < 70);
        SF_CONTAINS(warnings.join(' '), "cut off");
    }

    void aNewGameNumberStartsAnotherGame()
    {
        const AnyFile file(filmed(played()).join() +
                           filmed(played(), {.game = 8}).first(500).join());
        QCOMPARE(file.count(), 2);
        QVERIFY(file.foreignGames()[0].seconds > 2 * file.foreignGames()[1].seconds);
    }

    void whatCannotBeReadIsRefusedByName()
    {
        QList<QByteArray> frames = filmed(played(), {4, 1});
        SF_CONTAINS(errorOf([&] { readGame(frames.first(10).join()); }),
                    "no placement can be recovered");
        for (QByteArray& frame : frames)
            frame[0] = '\x95';
        SF_CONTAINS(errorOf([&] { readGame(frames.join()); }), "version 5");
        SF_CONTAINS(errorOf([] { readGame(gzipped(QByteArray(65 << 20, '\0'))); }),
                    "limit of 64 MiB");
    }

    void theLastPiecesOfAWovenTopOutAreRight()
    {
        // Each picture has the stack, and the piece of this frame and of the one before.
        Game game = Game::fresh(setupOf(Rules::Classic, 29));
        Timeline& timeline = game.timeline();
        while (!timeline.lastState().ended())
            timeline.append({});
        qsizetype skipped = 0;
        std::vector<console::Screen> frames =
            console::readScreens(filmed(timeline, {.everyNth = 1}).join(), skipped);
        const std::vector<Shape> truth = placementsOf(timeline);
        // The console shows the last picture for a second before the curtain.
        for (int wait = 0; wait < 60; ++wait) {
            frames.push_back(frames.back());
            frames.back().milliseconds += 17;
        }
        for (const std::size_t first : {1, 2}) {
            std::vector<console::Screen> woven;
            for (std::size_t index = first; index < frames.size(); index += 2) {
                console::Screen& screen = woven.emplace_back(frames[index]);
                screen.version = 0;
                std::ranges::transform(screen.cells, frames[index - 1].cells, screen.cells.begin(),
                                       std::bit_or());
            }
            QVERIFY(placementsOf(console::gameSeenOn(woven, {}).game.timeline()) == truth);
        }
    }

    void realGamesGiveTheirScoresLinesAndClears()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const QList<QStringList> rows = readTable(referenceData("nestrischamps/expected.tsv"));
        QCOMPARE(rows.size(), 12);
        for (const QStringList& row : rows) {
            const QByteArray bytes = readFile(referenceData("nestrischamps/" + row[0]));
            if (row[0] == "sample_frames_14_g2.ngf") { // Its stack is invisible.
                SF_CONTAINS(errorOf([&] { readGame(bytes); }), "no placement can be recovered");
                continue;
            }
            const LoadedGame loaded = readGame(bytes);
            const GameState& last = loaded.game.timeline().lastState();
            QCOMPARE(loaded.warnings, QStringList());
            QCOMPARE(last.lines, row[6].toInt());
            QCOMPARE(last.score, row[7].toInt());
            // The reference may also count a last piece that no new one has confirmed.
            const int unconfirmed = row[11].toInt() - last.tally.locks;
            QVERIFY(unconfirmed == 0 || (unconfirmed == 1 && row[0] != "jounce_1.6M.ngf"));
            QCOMPARE(clearsOf(loaded.game.timeline()), QString(row[12]).remove(u'-'));
        }
    }

    void aDamagedRealGameIsPickedUpAgain()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const QList<QByteArray> whole = realFrames();
        Random random(5);
        for (const int lost : {60, 200, 1500}) {
            for (const qsizetype start : {qsizetype{0}, qsizetype{1000 + random.below(8000)}}) {
                QList<QByteArray> frames = whole;
                frames.remove(start, start == 0 ? 500 + lost : lost);
                const LoadedGame loaded = readGame(frames.join());
                const Timeline& seen = loaded.game.timeline();
                QCOMPARE(seen.past()->gaps(), 1);
                SF_CONTAINS(loaded.warnings.join(' '), "gaps");
                QCOMPARE(seen.lastState().lines, 224);
                QCOMPARE(seen.lastState().score, 777'520);
                QVERIFY(seen.lastState().tally.locks > 588 - (500 + lost) / 12);
            }
        }
    }

    void aPauseInARealGameIsMarkedAndLosesNothing()
    {
        SF_REQUIRE_REFERENCE_DATA();
        QList<QByteArray> frames = realFrames();
        for (qsizetype index = 4000; index < frames.size(); ++index)
            ++frames[index][3]; // The top byte of the time: some 17 minutes.
        const Timeline seen = readGame(frames.join()).game.timeline();
        QCOMPARE(seen.past()->gaps(), 1);
        QCOMPARE(seen.lastState().tally.locks, 589);
        QCOMPARE(seen.lastState().score, 777'520);
        QCOMPARE(seen.at(seen.last() / 2).sight, Sight::Lost);
    }
};

SF_TEST_MAIN(nestrischamps_test, QCoreApplication, NestrisChampsTest)
#include "nestrischamps_test.moc"
