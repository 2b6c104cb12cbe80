#include "review/findings/comparison.h"
#include "review/kind.h"
#include "rules/modern/garbage.h"
#include "rules/rules.h"
#include "support/support.h"

#include <set>

using namespace sf;
using namespace sf::test;

class FindingsTest : public QObject {
    Q_OBJECT

    /// A board on which a finding holds. A place such as "T2@4" is the piece, its clockwise turns
    /// and the column of its left edge. It is dropped, unless a "!" has it tucked or spun in on the
    /// floor.
    struct Board {
        const char* key;
        QStringList rows;
        QString pieces;
        QString played;
        QString best;
        QString words;
        bool comesFirst = false; ///< No other finding goes before it.
        Rules rules = Rules::Classic;
        std::int16_t waiting = 0;
        Streaks streaks;
        QStringList opponent;
    };

    static std::vector<Board> classicBoards()
    {
        const QStringList well(4, "XXXXXXXXX.");
        const QStringList step{"....XXXXX.", "XXXXXXXXX."};
        const auto beside = [](const char* row) {
            return QStringList(2, row) + QStringList(2, "XXXXXXXXX.");
        };
        return {
            {"topped-out", QStringList(18, "...XXXX..."), "OT", "O0@5", "O0@1", "blocked", true},
            {"blocked-spawn", QStringList(18, "...XXXX..."), "OT", "O0@5", "O0@1", "blocked"},
            {"missed-tetris", well, "IT", "I0@1", "I1@10", "a tetris in column 10", true},
            {"not-ready-for-next", well, "OI", "O0@9", "O0@1", "An I was in the next box", true},
            {"covered-well", well, "OT", "O0@9", "O0@1", "the well in column 10", true},
            {"blocked-well", well, "OT", "O0@9", "O0@1", "column 10 without clearing"},
            {"burned", {"XXXXXXXXX."}, "IT", "I1@10", "I0@1", "burned 1 line", true},
            {"did-not-clear", QStringList{"XXXXXX...."} + QStringList(10, "XXXXXXXXX."), "IT",
             "I0@2", "I0@7", "At 11 rows", true},
            {"spoiled-readiness", well, "OT", "O0@9", "O0@1", "after the O it is not"},
            {"not-ready", beside("..XXXXXXX."), "OT", "O0@5", "O0@1",
             "could have made the stack ready", true},
            {"farther-from-tetris", beside("....XXXXX."), "OT", "O0@6", "O0@1", "fills more"},
            {"made-hole", {}, "TO", "T0@1", "T2@1", "columns 1 and 3", true},
            {"plain-hole", {}, "TO", "T0@1", "T2@1", "made holes in columns 1 and 3"},
            {"deeper-hole", {}, "SO", "S1@1", "S0@1", "takes 2 lines to open", true},
            {"no-place-for-next",
             {"XXXX......", "XXXXXXXX.."},
             "IS",
             "I0@5",
             "I0@1",
             "the S in the next box",
             true},
            {"buried-hole",
             {"XXXXXX....", "X.XXXXXXXX"},
             "IT",
             "I0@1",
             "I0@7",
             "opened the hole in column 2",
             true},
            {"stacked-on-hole",
             {"XXXXXX....", "X.XXXXXXX."},
             "OT",
             "O0@1",
             "O0@5",
             "takes 3 lines to open it, where it took 1",
             true},
            {"missed-dig",
             {"XXXXXX....", "XXXXXXXXX.", "X.XXXXXXX."},
             "IT",
             "I0@3",
             "I0@7",
             "cleared 1 line off the top",
             true},
            {"missed-tuck",
             {"XX........", "X........."},
             "IT",
             "I0@7",
             "I0@2!",
             "the overhang in column 2",
             true},
            {"missed-spin",
             {"XXXX......", "XXX...XXXX", "XXXX.XXXXX"},
             "TO",
             "T2@8",
             "T0@4!",
             "the overhang in column 4",
             true},
            {"missed-pair", beside("....XXXXX."), "OO", "O0@6 O0@1", "O0@1 O0@3",
             "ready for a tetris", true},
            {"fits-fewer-pieces", step, "IT", "I0@1", "I0@6", "no clean place for Z and S", true},
            {"fewer-places", step, "IT", "I0@1", "I0@6", "more room for a later"},
            {"cut-off-left", QStringList(7, ".XXXXXXXX."), "IT", "I1@2", "I0@5", "left wall", true},
            {"cut-off-right", QStringList(9, ".XXXXXXXX."), "IT", "I1@9", "I0@3", "right wall",
             true},
            {"too-high", QStringList(9, "..XXXX...."), "IT", "I1@5", "I0@3", "to 13 rows", true},
            {"under-spawn", QStringList(15, "...XXXX..."), "OT", "O0@5", "O0@1", "up to 17 rows",
             true},
            {"high-centre", QStringList(10, "XXXXXXXXX."), "OT", "O0@4", "O0@1",
             "12 rows instead of 10", true},
            {"needs-long-piece", QStringList(3, "XXXXXXXXX."), "IT", "I1@2", "I0@1",
             "gap in column 1", true},
            {"low-left", QStringList(9, "..XXXXXXX."), "OT", "O0@8", "O0@1", "9 rows below"},
            {"deepened-gap", QStringList{".XXXXXXXX."} + well, "OT", "O0@2", "O0@6",
             "3 rows deep in column 1"},
            {"made-cliff",
             {".....X...."},
             "IT",
             "I1@1",
             "I0@1",
             "4 rows between columns 1 and 2",
             true},
            {"rougher", {}, "IT", "I0@2", "I0@1", "flatter", true},
            {"weaker-shape", {}, "OT", "O0@4", "O0@5", "no one plain reason", true}};
    }

    static std::vector<Board> matchBoards()
    {
        // A second kind of row keeps a tetris from being a perfect clear.
        const QStringList well = QStringList(4, "LLLLLLLLL.") << "LLLL.LLLLL";
        const QStringList nearlyReady = QStringList(2, "..LLLLLLL.") + well.mid(2);
        const QStringList garbage(3, "XXXXXXXXX.");
        const QStringList slot{"LLLL......", "LLL...LLLL", "LLLL.LLLLL"};
        const QStringList skim{"LLLLLL....", "X.XXXXXXXX"};
        std::vector<Board> boards{
            {.key = "missed-cancel",
             .rows = well,
             .pieces = "IOO",
             .played = "I0@1",
             .best = "I1@10",
             .words = "all of them",
             .waiting = 4},
            {.key = "let-garbage-in",
             .rows = skim + QStringList(9, "X.XXXXXXXX"),
             .pieces = "IOO",
             .played = "I0@3",
             .best = "I0@7",
             .words = "5 rows rose",
             .waiting = 5},
            {"covered-garbage", garbage, "OTT", "O0@9", "O0@1", "column 10 was open"},
            {"missed-garbage", garbage, "IOO", "I0@1", "I1@10", "dug 3 rows"},
            {"left-garbage-shut", skim, "IOO", "I0@3", "I0@7", "hole in column 2"},
            {"slower-downstack", QStringList(14, "LLLLLLLLL."), "IOO", "I0@1", "I1@10",
             "At 14 rows"},
            {"made-hole", well, "OIT", "O0@9", "O0@1 I1@10", "then the I makes a tetris"},
            {"missed-perfect-clear", {"LLLLLL...."}, "IOO", "I0@1", "I0@7", "perfect clear"},
            {"missed-t-spin", slot, "TOO", "T0@8", "T2@4!", "a T-spin double"},
            {.key = "missed-kill",
             .rows = well,
             .pieces = "IOO",
             .played = "I0@1",
             .best = "I1@10",
             .words = "had 17 rows. An attack of 4",
             .opponent = QStringList{"LLLLLLL.LL"} + QStringList(16, "X.XXXXXXXX")},
            {"missed-attack", well, "IOO", "I0@1", "I1@10", "An attack of 4"},
            {"spoiled-t-slot", slot, "OTO", "O0@5", "O0@9 T2@4!", "The O spoiled"},
            {.key = "broke-back-to-back",
             .rows = QStringList{"LLLLLLLL.."} + well,
             .pieces = "OIT",
             .played = "O0@9",
             .best = "O0@1 I1@10",
             .words = "chain with a single",
             .streaks = {.chain = 1}},
            {"wasted-t", slot.mid(1), "TOO", "T0@8", "O0@3 T2@4!", "waited in hold"},
            {"wasted-i", nearlyReady, "IOO", "I0@4", "O0@1 I1@10", "used up for stacking"},
            {.key = "broke-combo",
             .rows = skim,
             .pieces = "IOO",
             .played = "I0@1",
             .best = "I0@7",
             .words = "2 pieces in a row",
             .streaks = {.combo = 2}},
            {"missed-set-up", slot.mid(1), "OTO", "O0@9", "O0@3 T2@4!", "the O could have set up"},
            {"delayed-tetris", nearlyReady, "OIT", "O0@5 I0@1", "O0@1 I1@10", "not ready for it"},
            {"less-attack", well, "IOO", "I0@1", "I1@10", "attack of 4 after its move, and of 0"},
            {"more-keys", {}, "TOO", "T2@2", "T0@4", "more keys"}};
        for (Board& board : boards)
            board.rules = Rules::Modern;
        return boards;
    }

    static std::vector<Board> allBoards()
    {
        std::vector<Board> boards = classicBoards();
        std::ranges::copy(matchBoards(), std::back_inserter(boards));
        return boards;
    }

    static std::vector<Placement> lineOf(const GameState& state, const QString& places)
    {
        std::vector<Placement> line;
        Memory board = state.memory;
        for (QString place : places.split(u' ')) {
            const bool isSlidIn = place.endsWith(u'!');
            const Tetromino type = tetrominoFromLetter(place[0].toLatin1()).value();
            Piece piece = ruleSetOf(state.setup.rules).spawned(type, state.setup);
            for (int turn = 0; turn < place[1].digitValue(); ++turn)
                piece = piece.rotated();
            piece.x += place.remove(u'!').mid(3).toInt() - 1 -
                       std::ranges::min(piece.cells(), {}, &Point::x).x;
            piece = (isSlidIn ? Memory(board.size()) : board).dropped(piece);
            const bool isTSpin = isSlidIn && type == Tetromino::T && piece.hasKicks();
            line.push_back({piece, line.empty() && type != state.piece.type,
                            isTSpin ? Spin::Full : Spin::None});
            board.write(piece);
            board.removeFullRows();
        }
        return line;
    }

private slots:

    void everyFindingHasABoard()
    {
        std::set<std::string_view> keys;
        for (const Board& board : allBoards())
            keys.insert(board.key);
        for (const Finding* finding : allFindings())
            QVERIFY2(keys.contains(finding->key), finding->key);
    }

    void aFindingHoldsOnItsBoard_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const Board& board : allBoards())
            QTest::addRow("%s, %s", board.key, board.rules == Rules::Classic ? "Classic" : "match")
                << index++;
    }

    void aFindingHoldsOnItsBoard()
    {
        QFETCH(int, index);
        const Board board = allBoards().at(index);
        Setup setup = setupOf(board.rules, board.rules == Rules::Classic ? 19 : 1);
        if (board.rules == Rules::Modern)
            setup.modern.goal = Goal::Versus;
        GameState state = stateWith(setup, board.rows, board.pieces);
        if (board.rules == Rules::Modern)
            state.modern.streaks = board.streaks;
        if (board.waiting > 0)
            garbage::Queue(state).add({0, board.waiting});
        const std::optional<GameState> opponent =
            board.opponent.isEmpty() ? std::nullopt
                                     : std::optional(stateWith(setup, board.opponent, "OO"));
        const std::vector<Placement> yours = lineOf(state, board.played);
        const std::vector<Placement> better = lineOf(state, board.best);
        const Continuation played{yours.front(), std::span(yours).subspan(1)};
        const Continuation best{better.front(), std::span(better).subspan(1)};
        const TapGaps gaps = board.rules == Rules::Classic ? TapGaps{5, 5} : TapGaps{};
        const Comparison comparison(state, gaps, played, best, opponent);
        const Finding* finding = findingNamed(board.key);

        const Evidence evidence = finding->evidenceIn(comparison).value_or(Evidence());
        SF_CONTAINS(evidence.headline + evidence.detail, board.words);
        if (board.comesFirst)
            QCOMPARE(reviewKindOf(setup).findingFor(comparison)->key, board.key);
        // Only the last resort holds of a move that is the better one.
        QCOMPARE(finding->evidenceIn({state, gaps, best, best, opponent}).has_value(),
                 finding == findingNamed("weaker-shape"));
    }
};

SF_TEST_MAIN(findings_test, QCoreApplication, FindingsTest)
#include "findings_test.moc"
