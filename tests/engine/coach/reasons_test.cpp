#include "coach/review/review.h"
#include "coach/self_play.h"
#include "support/support.h"
using namespace sf;
using namespace sf::test;

class ReasonsTest : public QObject {
    Q_OBJECT
    const Coach m_coach;

    /// The falling piece after `turns` clockwise turns, dropped with its left edge in `column`.
    static Piece dropped(const GameState& state, int turns, int column)
    {
        Piece piece = state.piece;
        for (int turn = 0; turn < turns; ++turn)
            piece = piece.rotated();
        return state.memory.dropped(
            piece.moved(column - std::ranges::min(piece.cells(), {}, &Point::x).x, 0));
    }

private slots:

    void eachReasonHasABoardThatGivesIt_data()
    {
        QTest::addColumn<int>("reason");
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QString>("pieces");
        QTest::addColumn<QList<int>>("places"); // Turns and column as played, then as is best.
        const auto add = [](Reason reason, const QStringList& rows, const QString& pieces,
                            const QList<int>& places) {
            QTest::newRow(phraseFor(reason))
                << static_cast<int>(reason) << rows << pieces << places;
        };
        add(Reason::ToppedOut, QStringList(18, "...XXXX..."), "OT", {0, 4, 0, 0});
        add(Reason::MissedTetris, QStringList(4, "XXXXXXXXX."), "IT", {0, 0, 1, 9});
        add(Reason::CutOffLeft, QStringList(7, ".XXXXXXXX."), "IT", {1, 1, 0, 4});
        add(Reason::CutOffRight, QStringList(9, ".XXXXXXXX."), "IT", {1, 8, 0, 2});
        add(Reason::CoveredWell, QStringList(4, "XXXXXXXXX."), "OT", {0, 8, 0, 0});
        add(Reason::MadeHole, {}, "TO", {0, 0, 2, 0});
        add(Reason::Burned, {"XXXXXXXXX."}, "IT", {1, 9, 0, 0});
        add(Reason::DidNotClear, {"XXXXXX...."}, "IT", {0, 0, 0, 6});
        add(Reason::StackedOnHole, {"XXXXXX....", "X.XXXXXXX."}, "OT", {0, 0, 0, 4});
        add(Reason::NeedsLongPiece, QStringList(3, "XXXXXXXXX."), "IT", {1, 1, 0, 0});
        add(Reason::NoPlaceForNext, {"XXXX......", "XXXXXXXX.."}, "IS", {0, 4, 0, 0});
        add(Reason::TooHigh, QStringList(8, "..XXXX...."), "IT", {1, 4, 0, 2});
        add(Reason::HighCentre, {}, "OT", {0, 3, 0, 0});
        add(Reason::Rougher, {}, "IT", {0, 1, 0, 0});
        add(Reason::MadeCliff, {".....X...."}, "IT", {1, 0, 0, 0});
        add(Reason::WeakerShape, {}, "OT", {0, 3, 0, 4});
    }

    void eachReasonHasABoardThatGivesIt()
    {
        QFETCH(int, reason);
        QFETCH(QStringList, rows);
        QFETCH(QString, pieces);
        QFETCH(QList<int>, places);
        const GameState state = stateWith(setupOf(Rules::Classic, 19), rows, pieces);
        QCOMPARE(phraseFor(reasonFor(state, {5, 5}, {{dropped(state, places[0], places[1])}},
                                     {{dropped(state, places[2], places[3])}})),
                 phraseFor(static_cast<Reason>(reason)));
    }

    void everyRuleSetIsReviewedInItsOwnUnitWithItsOwnReasons()
    {
        for (const Rules rules : allRules) {
            const Setup setup = setupOf(rules, 9);
            Timeline timeline = Game::fresh(setup).timeline();
            Random random{3};
            playAtRandom(timeline, random, 20'000);
            const Review review =
                reviewGame(timeline, m_coach, [](int, int) { return true; }).value_or(Review());
            QCOMPARE(review.unit, (std::array{ValueUnit::Points, ValueUnit::Tidiness,
                                              ValueUnit::Score}[static_cast<int>(rules)]));
            QVERIFY(review.verdicts.size() > 8 && review.accuracy < 60);
            QVERIFY(std::ranges::count(review.verdicts, Reason::MadeHole, &Verdict::reason) > 0);
            for (const Verdict& verdict : review.verdicts) {
                QCOMPARE(verdict.grade == Grade::Best, verdict.reason == Reason::None);
                QVERIFY(verdict.reason < Reason::MissedPerfectClear ||
                        verdict.reason > Reason::MoreKeys || rules == Rules::Modern);
            }

            Timeline coached = Game::fresh(setup).timeline();
            for (int piece = 0; piece < 25; ++piece)
                playPiece(coached, m_coach);
            const Review own =
                reviewGame(coached, m_coach, [](int, int) { return true; }).value_or(Review());
            QCOMPARE(own.verdicts.size(), 25);
            QVERIFY(std::ranges::none_of(own.verdicts, &Verdict::isMistake));
        }
    }
};

SF_TEST_MAIN(reasons_test, QCoreApplication, ReasonsTest)
#include "reasons_test.moc"
