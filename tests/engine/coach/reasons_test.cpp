#include "coach/self_play.h"
#include "review/findings/comparison.h"
#include "review/kind.h"
#include "review/review.h"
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
        QTest::addColumn<QString>("key");
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QString>("pieces");
        QTest::addColumn<QList<int>>("places"); // Turns and column as played, then as is best.
        const auto add = [](const Finding* reason, const QStringList& rows, const QString& pieces,
                            const QList<int>& places) {
            QTest::newRow(reason->key) << QString(reason->key) << rows << pieces << places;
        };
        add(findingNamed("topped-out"), QStringList(18, "...XXXX..."), "OT", {0, 4, 0, 0});
        add(findingNamed("missed-tetris"), QStringList(4, "XXXXXXXXX."), "IT", {0, 0, 1, 9});
        add(findingNamed("cut-off-left"), QStringList(7, ".XXXXXXXX."), "IT", {1, 1, 0, 4});
        add(findingNamed("cut-off-right"), QStringList(9, ".XXXXXXXX."), "IT", {1, 8, 0, 2});
        add(findingNamed("covered-well"), QStringList(4, "XXXXXXXXX."), "OT", {0, 8, 0, 0});
        add(findingNamed("made-hole"), {}, "TO", {0, 0, 2, 0});
        add(findingNamed("burned"), {"XXXXXXXXX."}, "IT", {1, 9, 0, 0});
        add(findingNamed("not-ready-for-next"), QStringList(4, "XXXXXXXXX."), "OI", {0, 8, 0, 0});
        add(findingNamed("did-not-clear"),
            QStringList{"XXXXXX...."} + QStringList(10, "XXXXXXXXX."), "IT", {0, 1, 0, 6});
        add(findingNamed("stacked-on-hole"), {"XXXXXX....", "X.XXXXXXX."}, "OT", {0, 0, 0, 4});
        add(findingNamed("needs-long-piece"), QStringList(3, "XXXXXXXXX."), "IT", {1, 1, 0, 0});
        add(findingNamed("no-place-for-next"), {"XXXX......", "XXXXXXXX.."}, "IS", {0, 4, 0, 0});
        add(findingNamed("too-high"), QStringList(9, "..XXXX...."), "IT", {1, 4, 0, 2});
        add(findingNamed("high-centre"), QStringList(10, "XXXXXXXXX."), "OT", {0, 3, 0, 0});
        add(findingNamed("rougher"), {}, "IT", {0, 1, 0, 0});
        add(findingNamed("made-cliff"), {".....X...."}, "IT", {1, 0, 0, 0});
        add(findingNamed("weaker-shape"), {}, "OT", {0, 3, 0, 4});
    }

    void eachReasonHasABoardThatGivesIt()
    {
        QFETCH(QString, key);
        QFETCH(QStringList, rows);
        QFETCH(QString, pieces);
        QFETCH(QList<int>, places);
        const GameState state = stateWith(setupOf(Rules::Classic, 19), rows, pieces);
        QCOMPARE(reviewKindOf(state.setup)
                     .findingFor({state,
                                  {5, 5},
                                  {{dropped(state, places[0], places[1])}},
                                  {{dropped(state, places[2], places[3])}}})
                     ->key,
                 key);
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
            QCOMPARE(reviewKindOf(setup).unit(),
                     (std::array{ValueUnit::Points, ValueUnit::Tidiness,
                                 ValueUnit::Score}[static_cast<int>(rules)]));
            QVERIFY(review.verdicts.size() > 8 && review.accuracy < 60);
            QVERIFY(std::ranges::any_of(review.verdicts, [](const Verdict& verdict) {
                return keyOf(verdict) == "made-hole" || keyOf(verdict) == "plain-hole";
            }));
            for (const Verdict& verdict : review.verdicts) {
                QCOMPARE(verdict.grade == Grade::Best, verdict.finding == nullptr);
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
