#include "coach/perfect/known_clears.h"
#include "support/support.h"
using namespace sf;
using namespace sf::test;

class PerfectTest : public QObject {
    Q_OBJECT
    const QString m_opener = "####....##/####...###/####..####/####...###";

private slots:

    void solveAgreesWithSolutionFinder()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const QList<QStringList> rows = readTable(referenceData("perfect-clears.tsv"));
        QCOMPARE(rows.size(), 64);
        for (const QStringList& row : rows)
            QCOMPARE(row[2] + ' ' + runCli({"solve", row[0], row[2]}).out,
                     row[2] + ' ' + row[3] + '\t' + row[4] + '\n');
    }

    void aBadQuestionIsRefusedWithItsCause()
    {
        const QList<std::array<QString, 3>> cases{
            {m_opener, "[TT]p2,**", "T is in the set twice"},
            {m_opener, "[T,I]***", "character 3"},
            {m_opener, "[]***", "empty"},
            {m_opener, "[TI]p3,**", "from 1 to 2"},
            {m_opener, "*p0,***", "from 1 to 7"},
            {m_opener, "* p4", "character 3"},
            {m_opener, "[TI", "character 4"},
            {m_opener, "*p4;*p3", "equally long"},
            {m_opener, "*p2", "needs 3 pieces"},
            {m_opener, "# nothing", "no piece"},
            {"#.........", "***", "9 empty cells"},
            {QStringList(4, "..........").join(u'/'), QString(11, u'*'), "five million"}};
        for (const auto& [board, pattern, cause] : cases) {
            const Outcome outcome = runCli({"solve", board, pattern});
            QCOMPARE(outcome.code, 1);
            SF_CONTAINS(outcome.err, cause);
        }
    }

    void everyWayIsDifferentAndClearsTheBoardWithARealHold()
    {
        const Stack stack = Stack::of(boardFromRows(QStringList(4, "######...."), srs::boardSize));
        const std::vector<Tetromino> pieces = parseQueue("JLOI");
        const perfect::Clears clears =
            perfect::clearsOf(stack, Tetromino::I, true, pieces, {}, [] { return false; });
        QCOMPARE(clears.height, 4);
        QVERIFY(clears.ways.size() > 5);
        modern::Horizon horizon{.count = 4};
        std::ranges::copy(pieces, horizon.pieces.begin());
        for (const std::vector<Placement>& way : clears.ways) {
            modern::Situation situation{stack, Tetromino::I};
            for (const Placement& move : way) {
                QCOMPARE(move.piece.type,
                         move.usesHold ? situation.hold : horizon.at(situation.next));
                QVERIFY(situation.stack.fits(move.piece));
                situation.play(move, horizon);
            }
            QCOMPARE(situation.stack.height(), 0);
            QCOMPARE(std::ranges::count(clears.ways, way), 1);
        }
    }

    void aChanceCanBeCancelled()
    {
        QVERIFY(
            !perfect::chanceOf({{}, 4}, Pattern::parse("*p7,*p4"), [](int, int) { return false; }));
    }
};

SF_TEST_MAIN(perfect_test, QCoreApplication, PerfectTest)
#include "perfect_test.moc"
