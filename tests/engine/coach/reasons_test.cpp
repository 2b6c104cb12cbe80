#include "coach/self_play.h"
#include "review/findings/comparison.h"
#include "review/kind.h"
#include "review/review.h"
#include "review/way_in.h"
#include "rules/modern/garbage.h"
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

    void eachFindingOfAMatchHasABoardThatGivesIt_data()
    {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QString>("pieces");
        QTest::addColumn<int>("waiting");
        QTest::addColumn<QList<int>>("played"); // Turns and column of each piece.
        QTest::addColumn<QList<int>>("best");
        QTest::addColumn<QString>("words");
        const QStringList well(4, "XXXXXXXXX.");
        using Places = QList<int>;
        QTest::newRow("missed-cancel")
            << well << "IOO" << 4 << Places{0, 0} << Places{1, 9} << "all of them";
        QTest::newRow("missed-attack")
            << well << "IOO" << 0 << Places{0, 0} << Places{1, 9} << "An attack of 4";
        QTest::newRow("covered-garbage") << QStringList(3, "XXXXXXXXX.") << "OTT" << 0
                                         << Places{0, 8} << Places{0, 0} << "column 10 was open";
        QTest::newRow("missed-garbage") << QStringList(3, "XXXXXXXXX.") << "IOO" << 0
                                        << Places{0, 0} << Places{1, 9} << "dug 3 rows";
        QTest::newRow("left-garbage-shut") << QStringList{"LLLLLL....", "X.XXXXXXXX"} << "IOO" << 0
                                           << Places{0, 2} << Places{0, 6} << "hole in column 2";
        QTest::newRow("let-garbage-in")
            << QStringList{"LLLLLL...."} + QStringList(10, "X.XXXXXXXX") << "IOO" << 5
            << Places{0, 2} << Places{0, 6} << "5 rows rose";
        QTest::newRow("slower-downstack") << QStringList(14, "LLLLLLLLL.") << "IOO" << 0
                                          << Places{0, 0} << Places{1, 9} << "At 14 rows";
        QTest::newRow("delayed-tetris")
            << QStringList(2, "..LLLLLLL.") + QStringList(2, "LLLLLLLLL.") << "OIT" << 0
            << Places{0, 4, 0, 0} << Places{0, 0, 1, 9} << "not ready for it";
        QTest::newRow("made-hole") << well << "OIT" << 0 << Places{0, 8} << Places{0, 0, 1, 9}
                                   << "then the I makes a tetris";
        QTest::newRow("missed-perfect-clear") << QStringList{"LLLLLL...."} << "IOO" << 0
                                              << Places{0, 0} << Places{0, 6} << "perfect clear";
    }

    void eachFindingOfAMatchHasABoardThatGivesIt()
    {
        QFETCH(QStringList, rows);
        QFETCH(QString, pieces);
        QFETCH(int, waiting);
        QFETCH(QList<int>, played);
        QFETCH(QList<int>, best);
        QFETCH(QString, words);
        Setup setup = setupOf(Rules::Modern);
        setup.modern.goal = Goal::Versus;
        // A second kind of row keeps a tetris from being a perfect clear.
        GameState state = stateWith(setup, rows.size() == 4 ? rows << "XXXX.XXXXX" : rows, pieces);
        if (waiting > 0)
            garbage::Queue(state).add({0, static_cast<std::int16_t>(waiting)});
        const auto lineOf = [&](const QList<int>& places) {
            std::vector<Placement> line;
            for (GameState later = state; std::ssize(line) < places.size() / 2;) {
                const qsizetype index = std::ssize(line);
                later.piece = srs::spawned(index == 0 ? state.piece.type : state.next[index - 1]);
                later.memory.write(
                    line.emplace_back(dropped(later, places[2 * index], places[2 * index + 1]))
                        .piece);
                later.memory.removeFullRows();
            }
            return line;
        };
        const std::vector<Placement> yours = lineOf(played);
        const std::vector<Placement> better = lineOf(best);
        const Continuation playedWay{yours.front(), std::span(yours).subspan(1)};
        const Continuation bestWay{better.front(), std::span(better).subspan(1)};
        const Finding* finding = findingNamed(QTest::currentDataTag());
        const Evidence evidence =
            finding->evidenceIn({state, {}, playedWay, bestWay}).value_or(Evidence());
        SF_CONTAINS(evidence.headline + evidence.detail, words);
        QVERIFY(!finding->evidenceIn({state, {}, bestWay, bestWay}));
    }

    void aHoleThatTheNextPieceOpensOnBothBoardsIsNoReason()
    {
        const GameState state =
            stateWith(setupOf(Rules::Classic, 9), {"XXXXXX....", "X.XXXXXXX."}, "OI");
        const Placement next{
            state.memory.dropped(Piece::at(Tetromino::I, ShapeSet::Cartridge, 0, {8, 2}))};
        const Comparison comparison(state, {}, {{dropped(state, 0, 2)}, {&next, 1}},
                                    {{dropped(state, 0, 4)}, {&next, 1}});
        QVERIFY(!comparison.lasts(Head::Digging) && !comparison.lasts(Head::Holes));
    }

    void onAHighStackTheMissedBurnComesBeforeAnOverhang()
    {
        const GameState state =
            stateWith(setupOf(Rules::Classic, 9),
                      QStringList{"XXXXXXXX.."} + QStringList(11, "XXXXXXXXX."), "SO");
        const Comparison comparison(state, {}, {{dropped(state, 1, 3)}}, {{dropped(state, 1, 8)}});
        QVERIFY(!comparison.newHoles().empty());
        QCOMPARE(reviewKindOf(state.setup).findingFor(comparison)->key, "did-not-clear");
    }

    void aTuckOrASpinIsToldByItsLastPress()
    {
        const Setup setup = setupOf(Rules::Classic, 9);
        const auto place = [](Tetromino type, int turn, Point pivot) {
            return Placement{Piece::at(type, ShapeSet::Cartridge, turn, pivot)};
        };
        const Memory shelf = stateWith(setup, {"XX........", "X........."}, "IT").memory;
        const auto tuck = wayInto(shelf, place(Tetromino::I, 0, {3, 19}), setup);
        QVERIFY(tuck && tuck->hasLanded && tuck->press == finesse::Press::Left &&
                tuck->from.x == 4);
        QVERIFY(!wayInto(shelf, place(Tetromino::I, 0, {6, 19}), setup));
        const Memory slot =
            stateWith(setup, {"XXXX......", "XXX...XXXX", "XXXX.XXXXX"}, "TI").memory;
        const auto spin = wayInto(slot, place(Tetromino::T, 0, {4, 18}), setup);
        QVERIFY(spin && spin->isSpin() && spin->hasLanded);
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
