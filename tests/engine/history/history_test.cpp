#include "history/condition.h"
#include "history/input_edits.h"
#include "history/queries.h"
#include "support/support.h"
using namespace sf;
using namespace sf::test;

class HistoryTest : public QObject {
    Q_OBJECT
    const Game m_movie = loadGame(testData("movies/a19_short.fm2"));

    std::vector<Frame> found(std::string_view text) const
    {
        return Condition::parse(text, Rules::Classic).framesIn(m_movie.timeline());
    }

private slots:

    void everySeekGivesTheStateThatWasPlayed()
    {
        for (const char* name : {"b09_top_row_clear", "b18_height1"}) {
            const Timeline timeline =
                loadGame(testData(QString("movies/%1.fm2").arg(name))).timeline();
            for (GameState state = startGame(timeline.setup()); !state.ended();
                 step(state, timeline.buttonsAt(state.frame + 1)))
                QVERIFY(timeline.at(state.frame) == state);
        }
    }

    void playingFromThePastKeepsTheFutureAsABranch()
    {
        Game game = m_movie;
        game.continueFrom(1000);
        game.timeline().append(Button::Select);
        QCOMPARE(game.branches().size(), 2);
        QCOMPARE(game.forkOf(game.current()), 1000);
        QVERIFY(!game.ranks());
        QVERIFY(traceOf(game.find(BranchId::Main)->timeline) == traceOf(m_movie.timeline()));
        game.continueFrom(900);
        game.remove(BranchId{2});
        QCOMPARE(game.current().parent, BranchId::Main);
    }

    void inputsBeyondAnEarlyEndAreKept()
    {
        Game game = m_movie;
        insertFrame(game, 500);
        setButton(game, 500, 500, Button::Left, true);
        QVERIFY(game.timeline().last() < m_movie.timeline().last());
        deleteFrame(game, 500);
        QVERIFY(game.timeline().lastState() == m_movie.timeline().lastState());
    }

    void bookmarksMoveWithInsertedFrames()
    {
        Game game = m_movie;
        game.setBookmark({450, "before", {}});
        game.setBookmark({600, "after", {}});
        insertFrame(game, 500);
        QCOMPARE(game.current().bookmarks[0].frame, 450);
        QCOMPARE(game.current().bookmarks[1].frame, 601);
    }

    void everyFilledCellIsTracedToItsLock()
    {
        const Timeline& timeline = m_movie.timeline();
        const GameState state = timeline.at(2400);
        QVERIFY(state.lines > 5);
        std::map<Frame, int> cellsByFrame;
        for (int index = 0; index < 200; ++index) {
            const Point cell = state.memory.pointOf(index);
            const auto frame = frameThatWrote(timeline, state.frame, cell);
            QCOMPARE(frame.has_value(), state.memory[cell] != emptyCell);
            if (!frame)
                continue;
            QCOMPARE(timeline.nextFrameWith(Event::Locked, *frame - 1), frame);
            QCOMPARE(cellOf(timeline.at(*frame).piece.type), state.memory[cell]);
            QVERIFY(++cellsByFrame[*frame] <= 4);
        }
    }

    void piecesAreFoundByNumber()
    {
        const std::vector<Move> moves = movesOf(m_movie.timeline());
        QCOMPARE(frameOfPiece(m_movie.timeline(), 10), moves[9].spawn);
        QVERIFY(!frameOfPiece(m_movie.timeline(), 5000));
    }

    void conditionsFindTheFramesWhereTheyTurnTrue()
    {
        std::vector<Frame> clears;
        m_movie.timeline().forEachMark(0, maxFrames, [&](const Mark& mark) {
            if (mark.cleared > 0)
                clears.push_back(mark.frame);
        });
        QVERIFY(!clears.empty());
        QCOMPARE(found("cleared > 0"), clears);
        QCOMPARE(found("PHASE = Over"), std::vector{2848});
        QCOMPARE(found("frame >= 0"), std::vector{427});
        QCOMPARE(found("frame == 500 or frame == 600 and frame < 0"), std::vector{500});
        QCOMPARE(found("(frame==500||frame==0x258)&&not frame<550"), std::vector{600});
        QCOMPARE(found("drop == -96 and piece == o and next == piece"), std::vector{427});
        // After a line clear, the score phase begins and ends within one frame.
        QCOMPARE(found("phase == score and score >= 0").size(),
                 movesOf(m_movie.timeline()).size() - clears.size());
    }

    void readyMadeFieldsSeeNewHolesAndLostDas()
    {
        GameState state = stateWith(setupOf(Rules::Classic, 19), {}, "S");
        hold(state, Button::Left, 16);
        hold(state, Button::Right);
        QVERIFY(Condition::parse("daslost == 15", Rules::Classic)(state));
        while (state.phase != Phase::Spawn)
            hold(state, {});
        QVERIFY(Condition::parse("newholes == 1 and holes == 1 and height == 2",
                                 Rules::Classic)(state));
    }

    void mistakesArePointedAt_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("field") << "x > 1 and hols > 0"
                               << "column 11: there is no field \"hols\"";
        QTest::newRow("empty") << ""
                               << "column 1: expected a field";
        QTest::newRow("operator") << "holes 3"
                                  << "column 7: expected one of";
        QTest::newRow("type") << "piece == 3"
                              << "column 10: expected a piece";
        QTest::newRow("open") << "(x > 1"
                              << "column 1: this bracket is never closed";
        QTest::newRow("close") << "x > 1)"
                               << "column 6: this bracket was never opened";
        QTest::newRow("huge") << "x > 99999999999999999999"
                              << "column 5: this is not a whole number";
        QTest::newRow("deep") << QString(3000, u'(') << "nested at most";
        QTest::newRow("long") << QString("not ").repeated(50'000) << "at most 4000 characters";
    }

    void mistakesArePointedAt()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        SF_CONTAINS(errorOf([&] { found(text.toStdString()); }), message);
    }
};

SF_TEST_MAIN(history_test, QCoreApplication, HistoryTest)
#include "history_test.moc"
