#include "formats/console/facts.h"
#include "formats/console/levels.h"
#include "formats/console/narrator.h"
#include "formats/imports/ngf_frames.h"
#include "formats/recording/recording.h"
#include "formats/summary.h"
#include "history/queries.h"
#include "storage/files.h"
#include "support/console_games.h"
#include "support/foreign_files.h"
#include "support/support.h"

#include <QJsonDocument>

using namespace sf;
using namespace sf::test;

/// What a console's game is, is decided from the game.
class ConsoleFactsTest : public QObject {
    Q_OBJECT
    using Screens = std::vector<console::Screen>;

    static Screens screensOf(const Timeline& timeline, int everyNth = 2)
    {
        qsizetype skipped = 0;
        return console::readScreens(filmed(timeline, {.everyNth = everyNth}).join(), skipped);
    }

    /// As the plain cartridge shows them, with each letter misread as an 8.
    static Screens withGarbledLevels(Screens screens)
    {
        for (console::Screen& screen : screens)
            if (const int garbled = 10 * (*screen.level - 30); garbled >= 0)
                screen.level =
                    10 * std::min(garbled / 16, 8) + (garbled % 16 < 10 ? garbled % 16 : 8);
        return screens;
    }

    static QJsonObject infoOf(const QString& name, const QStringList& options = {})
    {
        return QJsonDocument::fromJson(
                   runCli(QStringList{"info", referenceData(name)} + options).out)
            .object();
    }

private slots:

    void theLevelIsToldFromTheLinesAndThePoints()
    {
        for (const auto& [level, lines] :
             {std::pair(30, 244), {31, 257}, {34, 281}, {35, 296}, {35, 255}}) {
            const Timeline played = coachedGame({.level = 29}, 30, level, lines);
            const LoadedGame loaded = console::gameSeenOn(withGarbledLevels(screensOf(played)), {});
            const Timeline& seen = loaded.game.timeline();
            QCOMPARE(loaded.warnings.join(' '), "");
            QCOMPARE(seen.at(seen.first()).level, level);
            QCOMPARE(seen.lastState().score, played.lastState().score);
        }
    }

    void aCounterThatFitsTwoLevelsIsLeftOpenUntilTheUserSays()
    {
        // 32 is shown for level 32 by a modified cartridge, and for 35 by the plain one.
        QVERIFY(console::levelFrom({32, 263}).isSure);
        QCOMPARE(console::levelFrom({32, 263}).level, 32);
        QCOMPARE(console::levelFrom({32, 291}).level, 35);
        const Timeline played = coachedGame({.level = 29}, 16, 34, 281);
        Screens screens = withGarbledLevels(screensOf(played));
        for (console::Screen& screen : screens)
            screen.score = 999'999;
        const LoadedGame loaded = console::gameSeenOn(screens, {});
        SF_CONTAINS(loaded.warnings.join(' '), "more than one level");
        const Game stored = readGame(writeRecording(loaded.game)).game;
        QVERIFY(stored.timeline().past()->venue().openFacts.has(OpenFact::Level));
        const Game told = withFacts(stored, {.level = 34});
        QVERIFY(!told.timeline().past()->venue().openFacts.has(OpenFact::Level));
        QCOMPARE(told.timeline().lastState().level, played.lastState().level);
        QCOMPARE(told.timeline().lastState().score - 999'999,
                 played.lastState().score - played.at(played.first()).score);
    }

    void doubleSpeedAndTheRegionAreToldFromTheFalls()
    {
        for (const Region region : {Region::Ntsc, Region::Pal})
            for (const std::uint8_t doubleFrom : {0, 39}) {
                const Timeline played = coachedGame(
                    {.level = 29, .classic = {.region = region, .doubleFrom = doubleFrom}}, 20, 38,
                    328);
                for (const int everyNth : {1, 2}) {
                    const LoadedGame loaded = console::gameSeenOn(screensOf(played, everyNth), {});
                    QCOMPARE(loaded.warnings, QStringList());
                    QCOMPARE(loaded.game.setup().classic.region, region);
                    QCOMPARE(loaded.game.setup().classic.doubleFrom, doubleFrom);
                    QCOMPARE(loaded.game.timeline().lastState().classic.doubled, doubleFrom > 0);
                }
            }
    }

    void aRegionThatNothingShowsIsLeftOpen()
    {
        // On level 9 both regions take a tenth of a second for a row.
        Game game = Game::fresh(setupOf(Rules::Classic, 9));
        while (game.timeline().lastState().tally.locks < 6)
            game.timeline().append({});
        const LoadedGame loaded = readGame(filmed(game.timeline()).join());
        SF_CONTAINS(loaded.warnings.join(' '), "NTSC or PAL");
        QCOMPARE(assumptionsAbout(*withFacts(loaded.game, {Region::Ntsc}).timeline().past()),
                 QStringList());
    }

    void theCoachDoesNotSeeANextBoxThatWasOff()
    {
        const Timeline played = coachedGame({.level = 18}, 14);
        const std::vector<Move> moves = movesOf(played);
        Screens screens = screensOf(played, 1);
        for (Frame frame = moves[4].spawn; frame < moves[9].spawn; ++frame)
            screens[frame - played.first()].next = Tetromino::None;
        const Game game = readGame(writeRecording(console::gameSeenOn(screens, {}).game)).game;
        QString hidden;
        for (const Move& move : movesOf(game.timeline()))
            hidden +=
                game.timeline().at(move.spawn).setup.drills.has(Drill::HiddenNext) ? 'x' : '.';
        QCOMPARE(hidden, "....xxxxx.....");
    }

    void aPieceThatWeavingMakesTooDimIsStillFollowed()
    {
        const Timeline played = coachedGame({.seed = 3, .level = 29}, 40);
        const Screens frames = screensOf(played, 1);
        // Only the cells of both frames are lit, every third picture repeats, and some have a
        // speck.
        Screens woven;
        Random random(1);
        for (std::size_t index = 1; index < frames.size(); index += 2) {
            console::Screen screen = frames[index];
            screen.version = 0;
            std::ranges::transform(screen.cells, frames[index - 1].cells, screen.cells.begin(),
                                   std::bit_and());
            if (random.below(5) == 0)
                screen.fill(random.below(200));
            screen.cells = woven.size() % 3 == 2 ? woven.back().cells : screen.cells;
            woven.push_back(screen);
        }
        const Timeline seen = console::gameSeenOn(woven, {}).game.timeline();
        QCOMPARE(seen.past()->gaps(), 0);
        QCOMPARE(seen.lastState().lines, played.lastState().lines);
        QVERIFY(seen.lastState().tally.locks >= 39); // No new piece can be seen after the last.
    }

    void theDemonstrationIsLeftOut()
    {
        const QByteArray demonstration = filmed(dealtGame(0, "TJTSZJT")).join();
        SF_CONTAINS(errorOf([&] { readGame(demonstration); }), "demonstration");
        const AnyFile file(demonstration + filmed(dealtGame(0, "TJTOILS"), {.game = 8}).join() +
                           filmed(dealtGame(5, "TJTSZJT"), {.game = 9}).join());
        QCOMPARE(file.count(), 2);
    }

    void twoGamesUnderOneNumberAreTwo()
    {
        const Timeline first = coachedGame({.level = 18}, 12);
        const Timeline second = coachedGame({.seed = 5, .level = 19}, 9);
        const AnyFile file(filmed(first).join() + filmed(second).join() + filmed(first).join());
        QCOMPARE(file.count(), 3);
        for (int index = 0; index < 3; ++index) {
            const LoadedGame loaded = file.foreignGames()[index].load();
            QCOMPARE(loaded.warnings, QStringList());
            QCOMPARE(summaryOf(loaded.game).placements, index == 1 ? 9 : 12);
        }
    }

    void bytesTornOutOfARealGameLeaveOneGame()
    {
        SF_REQUIRE_REFERENCE_DATA();
        Random random(3);
        for (const QString name : {"yobi_777k", "jounce_1.6M", "sample_frames_12_g3"}) {
            const QByteArray whole =
                InputFile(readFile(referenceData("nestrischamps/" + name + ".ngf")))
                    .bytes()
                    .left(120'000);
            for (int tear = 0; tear < 40; ++tear) {
                const int place = 1000 + random.below(static_cast<int>(whole.size()) - 2000);
                const int length = 1 + random.below(tear % 2 == 0 ? 70 : 300);
                QVERIFY2(AnyFile(QByteArray(whole).remove(place, length)).count() == 1,
                         qPrintable(QString("%1: %2 at %3").arg(name).arg(length).arg(place)));
            }
        }
    }

    void theSharedCapturesHaveTheirTrueFacts()
    {
        SF_REQUIRE_REFERENCE_DATA();
        QCOMPARE(infoOf("faults/double-speed-39.ngf")["double_from"].toInt(), 39);
        QCOMPARE(
            infoOf("faults/double-speed-39.ngf", {"--double-from", "0"})["double_from"].toInt(-1),
            0);
        QCOMPARE(infoOf("nestrischamps/ericicx_3M.ngf")["double_from"].toInt(-1), 0);
        for (const bool isHidden : {false, true}) {
            const Game game = loadGame(referenceData(isHidden ? "faults/next-box-hidden.ngf.gz"
                                                              : "faults/next-box-shown.ngf.gz"));
            for (const Move& move : movesOf(game.timeline()))
                QCOMPARE(game.timeline().at(move.spawn).setup.drills.has(Drill::HiddenNext),
                         isHidden);
        }
    }
};

SF_TEST_MAIN(console_facts_test, QCoreApplication, ConsoleFactsTest)
#include "console_facts_test.moc"
