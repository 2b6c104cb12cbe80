#include "coach/self_play.h"
#include "review/findings/comparison.h"
#include "review/kind.h"
#include "review/review.h"
#include "review/way_in.h"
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
