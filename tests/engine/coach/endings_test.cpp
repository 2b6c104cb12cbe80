#include "coach/self_play.h"
#include "storage/files.h"
#include "support/reports.h"
#include "support/support.h"

using namespace sf;
using namespace sf::test;

class EndingsTest : public QObject {
    Q_OBJECT

private slots:

    void everyLostRoundHasAStoryThatAgreesWithItsGrades_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"league-1", "league-2", "league-room", "old-league-2022", "old-league-2023"})
            QTest::newRow(name) << name;
    }

    void everyLostRoundHasAStoryThatAgreesWithItsGrades()
    {
        SF_REQUIRE_REFERENCE_DATA();
        QFETCH(QString, name);
        const AnyFile match(readFile(referenceData("league/" + name + ".ttrm.gz")));
        int losses = 0;
        for (const auto& round : match.foreignGames()) {
            const Game game = round.load().game;
            const Timeline& timeline = game.timeline();
            if (timeline.lastState().phase != Phase::Over)
                continue;
            ++losses;
            QCOMPARE(contradictionIn(game, reviewGame(timeline, Coach()).value()), "");
        }
        QVERIFY(losses > 0);
    }

    void aConsoleGamesStoryTellsHowTheStackRose()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const Game game = loadGame(referenceData("nestrischamps/sample_frames_11_g1.ngf"));
        const Review review =
            reviewGame(game.timeline(), Coach({Hand{.technique = Technique::Das}})).value();
        SF_CONTAINS(reportOf(game, review).ending.story,
                    "last safe at piece 139, on 9 rows. You stacked on to 14 rows in a drought");
    }

    void aShortGamesStoryNamesTheBuriedWellAndTheTower()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const Game game = loadGame(referenceData("nestrischamps/sample_frames_12_g1.ngf"));
        const QString story =
            reportOf(game, reviewGame(game.timeline(), Coach()).value()).ending.story;
        SF_CONTAINS(story, "at piece 16 covered the well in column 10");
        SF_CONTAINS(story, "The I at piece 21 made a tower of 13 rows in column 4");
    }

    void aLostRoundsStoryNamesWhatThePlayerDid_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("game");
        QTest::addColumn<QString>("words");
        QTest::newRow("covered the garbage")
            << "old-league-2023" << 1
            << "began at piece 149, on 10 rows. The garbage hole in column 5";
        QTest::newRow("never dug")
            << "old-league-2022" << 15 << "you dug nothing: the garbage hole was covered";
        QTest::newRow("recovered")
            << "old-league-2022" << 4 << "By piece 44 you had it down to 12 again";
        QTest::newRow("roofed a low board")
            << "old-league-2023" << 15 << "At piece 17 the I made the first of the holes";
        QTest::newRow("height at the spike") << "old-league-2023" << 13 << "met a stack of 8";
    }

    void aLostRoundsStoryNamesWhatThePlayerDid()
    {
        SF_REQUIRE_REFERENCE_DATA();
        QFETCH(QString, name);
        QFETCH(int, game);
        QFETCH(QString, words);
        const AnyFile match(readFile(referenceData("league/" + name + ".ttrm.gz")));
        const Game round = match.foreignGames().at(game - 1).load().game;
        SF_CONTAINS(reportOf(round, reviewGame(round.timeline(), Coach()).value()).ending.story,
                    words);
    }

    void piecesThatWereLeftToFallAreNotHeldAgainstThePlayer()
    {
        Game game = Game::fresh(setupOf(Rules::Classic, 18));
        Timeline& timeline = game.timeline();
        while (timeline.lastState().tally.rows < 4)
            playPiece(timeline, Coach());
        const int steered = timeline.lastState().tally.locks;
        while (!timeline.lastState().ended())
            timeline.append({});
        const Review review = reviewGame(timeline, Coach()).value();
        const Report report = reportOf(game, review);
        QCOMPARE(report.ending.kind, Ending::Kind::GivenUp);
        SF_CONTAINS(report.ending.story, QString("From piece %1 on").arg(steered + 1));
        QVERIFY(review.accuracy > 95 && report.cards.empty());
        QCOMPARE(contradictionIn(game, review), "");
    }

    void aHandThatCannotPlayTheKillscreenHasFinishedThere()
    {
        Game game = Game::fresh(setupOf(Rules::Classic, 29));
        const Coach coach({Hand{.technique = Technique::Das}});
        while (!game.timeline().lastState().ended())
            game.timeline().append({});
        const Review review = reviewGame(game.timeline(), coach).value();
        const Ending ending = reportOf(game, review).ending;
        QCOMPARE(ending.kind, Ending::Kind::Killscreen);
        QVERIFY(!ending.number);
    }

    void aBeginnerGetsOnePlainLesson()
    {
        for (const Rules rules : allRules) {
            Game game = Game::fresh(setupOf(rules, 5));
            Random random{3};
            playAtRandom(game.timeline(), random, 20'000);
            const Review review = reviewGame(game.timeline(), Coach()).value();
            QVERIFY(review.isBeginners());
            const Report report = reportOf(game, review);
            SF_CONTAINS(report.summary, "One thing to work on: leave no holes.");
            QVERIFY2(!report.cards.empty() && report.cards.size() <= Report::shownMoments,
                     QByteArray::number(static_cast<int>(rules)));
            for (const Report::Card& card : report.cards) {
                SF_CONTAINS(card.lesson.headline, "hole");
                QVERIFY(!card.lesson.explanation().contains(QRegularExpression("spin|tuck")));
            }
            QCOMPARE(contradictionIn(game, review), "");
        }
    }

    void theReactionThatAGameShowsIsWithinFourFrames()
    {
        using enum Technique;
        for (const auto& [technique, reaction] :
             {std::pair(Taps, 12), {Das, 12}, {Das, 24}, {Taps, 36}}) {
            const Coach coach({Hand{.technique = technique, .reaction = reaction}});
            Timeline timeline = Game::fresh(setupOf(Rules::Classic, 18, 500 + reaction)).timeline();
            while (!timeline.lastState().ended() && timeline.lastState().tally.locks < 220)
                playPiece(timeline, coach);
            const int shown = guessHand(timeline).value().reaction.value_or(0);
            QVERIFY2(std::abs(shown - reaction) <= 4,
                     qPrintable(QString("%1 for %2").arg(shown).arg(reaction)));
        }
    }
};

SF_TEST_MAIN(endings_test, QCoreApplication, EndingsTest)
#include "endings_test.moc"
