#include "coach/route.h"
#include "history/piece_path.h"
#include "review/report.h"
#include "review/report_html.h"
#include "rules/classic/cartridge.h"
#include "storage/files.h"
#include "storage/puzzle_store.h"
#include "support/reports.h"
#include "support/support.h"
#include "training/answers.h"
#include "training/mistakes.h"

#include <QDir>

#include <set>

using namespace sf;
using namespace sf::test;

namespace {
/// A board as plain cells, measured without any of the coach's code.
class Cells {
public:
    Cells(const GameState& state, std::optional<Piece> piece, const Hand& hand)
        : m_state(state), m_hand(hand)
    {
        if (piece)
            m_state.memory.write(*piece);
        cleared = std::popcount(m_state.memory.removeFullRows());
        for (int line = 0; line < cleared; ++line)
            m_state.level = cartridge::levelAt(++m_state.lines, m_state.level);
    }

    bool at(int x, int y) const { return m_state.memory[{x, y}] != emptyCell; }

    int height(int x) const
    {
        int y = 0;
        while (x >= 0 && x < 10 && y < 20 && !at(x, y))
            ++y;
        return 20 - y;
    }

    int depth(int x) const { return std::min(height(x - 1), height(x + 1)) - height(x); }

    int holes(int x) const
    {
        int count = 0;
        for (int y = 20 - height(x); y < 20; ++y)
            count += at(x, y) ? 0 : 1;
        return count;
    }

    int holes() const { return m_state.memory.measure().holes; }

    int highest(int from = 0, int to = 9) const
    {
        return from > to ? 0 : std::max(height(from), highest(from + 1, to));
    }

    int roughness(int from = 1) const
    {
        return from > 9 ? 0 : std::abs(height(from) - height(from - 1)) + roughness(from + 1);
    }

    int cellsOverHoles() const
    {
        int count = 0;
        for (int x = 0; x < 10; ++x)
            for (int y = 19, gaps = 0; y >= 0; gaps += at(x, y--) ? 0 : 1)
                count += gaps > 0 && at(x, y) ? 1 : 0;
        return count;
    }

    bool blocksNext() const { return !m_state.memory.fits(spawned(m_state.next[0]).piece); }

    /// Whether the hand can really take a piece to some place that passes the test.
    template <typename Test>
    bool canPlace(Tetromino type, Test test) const
    {
        const GameState start = spawned(type);
        for (int index = 0; index < 200 * boxOf(ShapeSet::Cartridge, type).turns; ++index)
            if (const Piece piece = Piece::at(type, ShapeSet::Cartridge, index / 200,
                                              {index % 10, index / 10 % 20});
                start.memory.fits(piece) && !start.memory.fits(piece.moved(0, 1)) &&
                test(piece, Cells(start, piece, m_hand)) &&
                routeTo(start, piece, m_hand, Precharge::Allowed))
                return true;
        return false;
    }

    bool reaches(int x) const
    {
        return canPlace(Tetromino::I,
                        [x](Piece piece, const Cells&) { return piece.turn == 1 && piece.x == x; });
    }

    bool isReady() const
    {
        return canPlace(Tetromino::I, [](Piece, const Cells& after) { return after.cleared == 4; });
    }

    bool takesCleanly(Tetromino type) const
    {
        return canPlace(type,
                        [this](Piece, const Cells& after) { return after.holes() <= holes(); });
    }

    int rowsOverHoles() const
    {
        int rows = 0;
        for (int y = 0; y < 20; ++y) {
            bool covers = false;
            for (int index = (y + 1) * 10; index < 200; ++index)
                covers = covers || (at(index % 10, y) && !at(index % 10, index / 10));
            rows += covers ? 1 : 0;
        }
        return rows;
    }

    int steepest() const
    {
        int rows = 0;
        for (int x = 1; x < 10; ++x)
            rows = std::max(rows, std::abs(height(x) - height(x - 1)));
        return rows;
    }

    int cellsInLowestRows() const
    {
        int floor = 20;
        for (int x = 0; x < 10; ++x)
            floor = std::min(floor, height(x));
        int cells = 0;
        for (int x = 0; x < 10; ++x)
            cells += std::min(height(x) - floor, 4);
        return cells;
    }

    int cleanPlaces(Tetromino type) const
    {
        int places = 0;
        canPlace(type, [&](Piece piece, const Cells& after) {
            places += after.holes() <= holes() &&
                              routeTo(spawned(type), piece, m_hand, Precharge::Allowed)
                          ? 1
                          : 0;
            return false;
        });
        return places;
    }

    std::ptrdiff_t cleanPieces() const
    {
        return std::ranges::count_if(tetrominoes,
                                     [this](Tetromino type) { return takesCleanly(type); });
    }

    int cleared = 0;

private:
    GameState spawned(Tetromino type) const
    {
        GameState state = m_state;
        state.piece = Piece::at(type, ShapeSet::Cartridge, 0, cartridge::spawnPivot);
        state.das = 16;
        return state;
    }

    GameState m_state;
    Hand m_hand;
};

template <typename Test>
bool anyColumn(Test test)
{
    return std::ranges::any_of(std::array{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, test);
}

/// What each phrase claims, of the board before and the two after.
std::map<QString, std::function<bool()>> claimsOf(const GameState& state, const Verdict& verdict,
                                                  const Cells& before, const Cells& played,
                                                  const Cells& best)
{
    const auto covers = [](Piece piece, int x) {
        return std::ranges::count(piece.cells(), x, &Point::x) > 0;
    };
    const auto entersWell = [&, covers](int x) {
        return before.depth(x) >= 2 && before.holes(x) == 0 && covers(verdict.played.piece, x) &&
               !anyColumn([&](int other) { return before.height(other) < before.height(x); }) &&
               best.height(x) <= before.height(x);
    };
    const auto isUnderStack = [&](Piece piece) {
        return std::ranges::any_of(piece.cells(),
                                   [&](Point cell) { return 20 - cell.y < before.height(cell.x); });
    };
    const auto missesManoeuvre = [&, isUnderStack] {
        return isUnderStack(verdict.best.piece) && !isUnderStack(verdict.played.piece) &&
               best.holes() < played.holes();
    };
    const auto blocks = [&] { return played.blocksNext() && !best.blocksNext(); };
    return {
        {"topped-out", blocks},
        {"blocked-spawn", blocks},
        {"missed-tetris", [&] { return best.cleared == 4 && played.cleared < 4; }},
        {"missed-tuck", missesManoeuvre},
        {"missed-spin", missesManoeuvre},
        {"cut-off-left",
         [&] { return before.reaches(0) && best.reaches(0) && !played.reaches(0); }},
        {"cut-off-right",
         [&] { return before.reaches(9) && best.reaches(9) && !played.reaches(9); }},
        {"covered-well",
         [&, entersWell] {
             return anyColumn([&](int x) { return entersWell(x) && played.holes(x) > 0; });
         }},
        {"blocked-well", [entersWell] { return anyColumn(entersWell); }},
        {"made-hole",
         [&] { return played.holes() > before.holes() && played.holes() > best.holes(); }},
        {"plain-hole",
         [&] { return played.holes() > before.holes() && best.holes() <= before.holes(); }},
        {"under-spawn", [&] { return played.highest(3, 6) > std::max(best.highest(3, 6), 15); }},
        {"burned",
         [&] {
             return played.cleared > best.cleared && played.cleared < 4 &&
                    played.holes() >= before.holes() &&
                    played.cellsOverHoles() >= before.cellsOverHoles();
         }},
        {"did-not-clear", [&] { return played.cleared == 0 && best.cleared > 0; }},
        {"buried-hole",
         [&] { return played.holes() > best.holes() && before.holes() > best.holes(); }},
        {"stacked-on-hole",
         [&, covers] {
             return played.cellsOverHoles() > best.cellsOverHoles() && anyColumn([&](int x) {
                        return before.holes(x) > 0 && covers(verdict.played.piece, x);
                    });
         }},
        {"not-ready", [&] { return !before.isReady() && best.isReady() && !played.isReady(); }},
        {"spoiled-readiness",
         [&] { return before.isReady() && best.isReady() && !played.isReady(); }},
        {"needs-long-piece",
         [&] {
             return anyColumn([&](int x) { return played.depth(x) >= 3 && best.depth(x) < 3; });
         }},
        {"no-place-for-next",
         [&] { return best.takesCleanly(state.next[0]) && !played.takesCleanly(state.next[0]); }},
        {"fits-fewer-pieces", [&] { return played.cleanPieces() < best.cleanPieces(); }},
        {"too-high",
         [&] {
             return played.highest() > std::max({before.highest(), best.highest(), 10});
         }},
        {"rougher", [&] { return played.roughness() > best.roughness(); }},
        {"deepened-gap",
         [&] {
             return anyColumn([&](int x) {
                 return played.depth(x) > std::max({before.depth(x), best.depth(x), 1});
             });
         }},
        {"high-centre",
         [&] { return played.highest(3, 6) > std::max(before.highest(3, 6), best.highest(3, 6)); }},
        {"low-left",
         [&] { return played.height(0) < std::min(best.height(0), played.highest(3, 6)); }},
        {"deeper-hole", [&] { return played.rowsOverHoles() > best.rowsOverHoles(); }},
        {"made-cliff", [&] { return played.steepest() >= 3; }},
        {"farther-from-tetris",
         [&] { return played.cellsInLowestRows() < best.cellsInLowestRows(); }},
        {"fewer-places",
         [&] {
             return std::ranges::any_of(tetrominoes, [&](Tetromino type) {
                 return played.cleanPlaces(type) < best.cleanPlaces(type);
             });
         }},
        {"not-ready-for-next",
         [&] { return state.next[0] == Tetromino::I && best.isReady() && !played.isReady(); }},
        {"missed-dig",
         [&] {
             return best.cleared > played.cleared &&
                    best.rowsOverHoles() < std::min(before.rowsOverHoles(), played.rowsOverHoles());
         }},
        {"missed-pair", [&] { return verdict.afterBest.line.at(0).piece.type == state.next[0]; }},
        {"weaker-shape",
         [&] { return verdict.played.piece.cells() != verdict.best.piece.cells(); }}};
}
} // namespace

/// Holds the coach to its word on real console games, each judged for the hand that it shows.
class ConsoleGamesTest : public QObject {
    Q_OBJECT

    struct Reviewed {
        QString name;
        Game game;
        Review review;

        QByteArray place(const Verdict& verdict) const
        {
            return QString("%1, piece %2: %3")
                .arg(name)
                .arg(verdict.number)
                .arg(keyOf(verdict))
                .toUtf8();
        }
    };

    std::vector<Reviewed> m_games;

    /// A retry in which the piece is put in one place.
    static std::optional<Result> retry(const Timeline& start, Piece piece, const Coach& coach)
    {
        const auto buttons =
            buttonsFor(start, {{piece.type, piece.cells()}}, coach.settings().hand);
        Timeline timeline = start;
        for (const Buttons held : buttons.value_or(std::vector<Buttons>()))
            timeline.append(held);
        return buttons ? std::optional(judgePlacement(timeline, start.last(), {}, coach).result)
                       : std::nullopt;
    }

private slots:

    void initTestCase()
    {
        SF_REQUIRE_REFERENCE_DATA();
        for (const QFileInfo& file :
             QDir(referenceData("nestrischamps")).entryInfoList({"*.ngf"})) {
            if (file.baseName() == "sample_frames_14_g2") // Its stack is invisible.
                continue;
            const Game game = loadGame(file.filePath());
            const Hand hand = file.baseName() == "yobi_777k"
                                  ? Hand{.technique = Technique::Das, .reaction = 21}
                                  : HandChoice().handFor(game.timeline());
            m_games.push_back(
                {file.fileName(), game, reviewGame(game.timeline(), Coach({hand}), [](int, int) {
                                            return true;
                                        }).value()});
        }
        QCOMPARE(m_games.size(), 11);
    }

    void whatCannotBeExplainedOrHasNoFramesToSpareIsNoMistake()
    {
        int mistakes = 0;
        int forgiven = 0;
        std::set<Fault> faults;
        for (const Reviewed& reviewed : m_games)
            for (const Verdict& verdict : reviewed.review.verdicts) {
                const bool isExcused =
                    verdict.head() == Head::Detail || (verdict.isTight && !verdict.slip);
                QVERIFY2(!(isExcused && verdict.isMistake()), reviewed.place(verdict));
                forgiven += isExcused && verdict.severity >= 1 ? 1 : 0;
                if (verdict.isMistake()) {
                    ++mistakes;
                    faults.insert(verdict.fault());
                }
            }
        QVERIFY2(forgiven > 0 && forgiven < mistakes, QByteArray::number(forgiven));
        QCOMPARE(faults.size(), faultWords.size());
    }

    void everyEndingAgreesWithTheGradesAndTheCards()
    {
        for (const Reviewed& reviewed : m_games)
            QCOMPARE(reviewed.name + contradictionIn(reviewed.game, reviewed.review),
                     reviewed.name);
    }

    void aRunOfErrorsIsOneCardAndAnIInTheNextBoxIsNamed()
    {
        const Reviewed& yobi = *std::ranges::find(m_games, "yobi_777k.ngf", &Reviewed::name);
        const std::vector<Episode> episodes = episodesOf(yobi.review);
        QVERIFY(episodeAround(episodes, 360) != nullptr);
        QCOMPARE(episodeAround(episodes, 365), episodeAround(episodes, 360));
        for (const int number : {283, 365, 478}) {
            const Verdict& verdict =
                *std::ranges::find(yobi.review.verdicts, number, &Verdict::number);
            const Lesson lesson = lessonOf(yobi.game.timeline(), verdict, yobi.review.hand);
            SF_CONTAINS(lesson.headline, "An I was in the next box");
            QCOMPARE(lesson.surroundings.trays.at(0).pieces.at(0).type, Tetromino::I);
        }
    }

    void theChargeThatThePathsShowIsMostlyTheOneThatTheConsoleHad()
    {
        constexpr int charged = 10;
        int pieces = 0;
        int right = 0;
        int lost = 0;
        for (const Reviewed& reviewed : m_games) {
            const Timeline& timeline = reviewed.game.timeline();
            if (!reviewed.name.startsWith("sample_frames_12")) // The rule was not fitted to these.
                continue;
            for (const Move move : movesOf(timeline)) {
                const bool wasCharged = timeline.at(move.spawn).das >= charged;
                ++pieces;
                lost += wasCharged ? 0 : 1;
                right += wasCharged == (likelyChargeAt(timeline, move.spawn) >= charged) ? 1 : 0;
            }
        }
        // It must also beat taking every charge for a full one.
        QVERIFY2(right > 0.85 * pieces && right > pieces - lost, QByteArray::number(right));
    }

    void strongerGamesAreMoreAccurateBeforeTheTransition()
    {
        double weaker = 0;
        for (const char* name : {"sample_frames_7_g5.ngf", "sample_frames_12_g2.ngf",
                                 "sample_frames_11_g1.ngf", "yobi_777k.ngf", "ericicx_3M.ngf"}) {
            const double accuracy =
                accuracyOf(std::ranges::find(m_games, name, &Reviewed::name)->review.verdicts,
                           GamePart::First)
                    .value();
            QVERIFY2(accuracy > std::exchange(weaker, accuracy), name);
        }
    }

    void theReportNamesTheHangThatLostTheGame()
    {
        const Reviewed& reviewed =
            *std::ranges::find(m_games, "sample_frames_11_g1.ngf", &Reviewed::name);
        const Report report = reportOf(reviewed.game, reviewed.review);
        QCOMPARE(report.ending.number.value_or(0), 149);
        SF_CONTAINS(report.ending.story, "The I hung on column 8.");
        QCOMPARE(report.ending.kind, Ending::Kind::Execution);
        SF_CONTAINS(report.cards.at(0).title, "149");
    }

    void aSavedReportHoldsAPlayersNameAsText()
    {
        const Reviewed& reviewed = m_games.back();
        const Observation& past = *reviewed.game.timeline().past();
        const Game named = Game::observed(std::make_shared<const Observation>(
            past.setup(), Venue{"a", "b", "<script>%1</script>"},
            std::vector(past.sightings().begin(), past.sightings().end())));
        const QByteArray page = writeReportPage(named, reviewed.review);
        QVERIFY(page.contains("&lt;script&gt;%1") && page.contains("<svg") &&
                page.count("<script") == 1 && !page.contains("http"));
    }

    void hintReviewAndRetryGiveOneAnswerToEveryMistake()
    {
        int replayed = 0;
        for (const Reviewed& reviewed : m_games)
            for (const Verdict& verdict : reviewed.review.verdicts) {
                if (!verdict.isMistake())
                    continue;
                const Coach coach({reviewed.review.hand});
                const Timeline& timeline = reviewed.game.timeline();
                const Piece best = verdict.best.piece;
                const Advice hint = coach.advise(stateAsPlayed(timeline, verdict.frame), {5});
                QVERIFY2(hint.best.at(0).placement.piece == best, reviewed.place(verdict));
                const Scene copied = readPosition(
                    writePosition({timeline.setup(), positionAt(timeline, verdict.frame)}));
                const Answer answer{{best.type, best.cells()}};
                QVERIFY2(answerTo(copied.setup, copied.position, {}, coach, [] { return false; }) ==
                             answer,
                         reviewed.place(verdict));
                Game again = reviewed.game;
                again.branchWith(replayFrom(timeline, retryFrameOf(timeline, verdict.frame)));
                QVERIFY2(bestAnswerAtEnd(again.timeline(), coach) == answer,
                         reviewed.place(verdict));
                QVERIFY2(retry(again.timeline(), best, coach) == Result::Solved,
                         reviewed.place(verdict));
                const std::optional<Result> asPlayed =
                    retry(again.timeline(), verdict.played.piece, coach);
                QVERIFY2(asPlayed != Result::Solved, reviewed.place(verdict));
                replayed += asPlayed ? 1 : 0;
            }
        QVERIFY(replayed > 100);
    }

    void everyMistakeMakesAPuzzleWithTheReviewsAnswer()
    {
        for (const Reviewed& reviewed : m_games) {
            const Coach coach({reviewed.review.hand});
            const std::vector<MistakePuzzle> puzzles =
                puzzlesFrom(reviewed.game.timeline(), reviewed.review, coach);
            QVERIFY2(!puzzles.empty() ||
                         std::ranges::none_of(reviewed.review.verdicts, &Verdict::isMistake) ||
                         reviewed.review.isBeginners(),
                     qPrintable(reviewed.name));
            for (const MistakePuzzle& made : puzzles) {
                const Scene scene = readPosition(writePosition(sceneOf(made, "a game")));
                QVERIFY(scene.puzzle->answer.at(0).cells == made.verdict.best.piece.cells());
                QVERIFY2(bestAnswerIn(startGame(scene.setup, scene.position), coach) ==
                             scene.puzzle->answer,
                         reviewed.place(made.verdict));
            }
        }
    }

    void everyReasonIsTrueOfTheTwoBoards()
    {
        QByteArrayList untrue;
        int checked = 0;
        for (const Reviewed& reviewed : m_games)
            for (const Verdict& verdict : reviewed.review.verdicts) {
                if (verdict.finding == nullptr)
                    continue;
                const GameState state = reviewed.game.timeline().at(verdict.frame);
                const Hand& hand = reviewed.review.hand;
                const Cells before(state, std::nullopt, hand);
                const Cells played(state, verdict.played.piece, hand);
                const Cells best(state, verdict.best.piece, hand);
                if (!claimsOf(state, verdict, before, played, best).at(verdict.finding->key)())
                    untrue << reviewed.place(verdict);
                ++checked;
            }
        QVERIFY2(untrue.isEmpty(), untrue.join('\n'));
        QVERIFY2(checked > 900, QByteArray::number(checked));
    }

    void noPieceOfAVeryLongGameCostsMoreThanItScored()
    {
        const Reviewed& longest = *std::ranges::find(m_games, "ericicx_3M.ngf", &Reviewed::name);
        const auto score = static_cast<double>(longest.game.timeline().lastState().score);
        for (const Verdict& verdict : longest.review.verdicts)
            QVERIFY2(verdict.loss < score && verdict.expected < 2 * score, longest.place(verdict));
    }
};

SF_TEST_MAIN(console_games_test, QCoreApplication, ConsoleGamesTest)
#include "console_games_test.moc"
