// A program written against the engine as it was first released. Never edit it to fit a change:
// if it stops compiling or passing, the change has broken someone else's program too.
#include "coach/models.h"
#include "coach/parallel.h"
#include "coach/review.h"
#include "coach/self_play.h"
#include "coach/srs_search.h"
#include "coach/tidiness.h"
#include "coach/training.h"
#include "core/board_edits.h"
#include "formats/any_file.h"
#include "formats/board_text.h"
#include "formats/button_text.h"
#include "formats/fm2.h"
#include "formats/fumen.h"
#include "formats/fumen_games.h"
#include "formats/recording.h"
#include "formats/setup_json.h"
#include "formats/summary.h"
#include "formats/trace.h"
#include "history/condition.h"
#include "history/input_edits.h"
#include "history/queries.h"
#include "qt/coach_service.h"
#include "qt/game_engine.h"
#include "qt/library_service.h"
#include "rules/fields.h"
#include "rules/menus.h"
#include "rules/modern_scoring.h"
#include "storage/files.h"
#include "storage/weights.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

#include <sstream>
using namespace sf;

namespace {
/// Only what a rule set had to implement at the release.
class OutsideRules final : public RuleSet {
public:
    Traits traits(const Setup& setup) const override { return casualRules.traits(setup); }

    void validate(const Setup& setup) const override { requireRange("level", setup.level, 0, 1); }

    void start(GameState& state) const override { state.next[0] = deal(state, {}); }

    Events step(GameState& state, Buttons pressed, Script script) const override
    {
        steer(state, pressed);
        if (turnOf(pressed) || tryMove(state, state.piece.moved(0, 1)))
            return raiseLevel(state, 1);
        state.piece = spawned(takeNext(state, script), state.setup);
        return raiseGarbage(state);
    }

    Piece spawned(Tetromino type, const Setup& /*setup*/) const override { return {type}; }

    Tetromino draw(GameState& /*state*/) const override { return Tetromino::O; }

    void resume(GameState& /*state*/) const override {}

    std::span<const Field> fields() const override { return {}; }
};

/// An I dropped into a well for a tetris, and a few frames more.
Game tetrisGame()
{
    const Scene scene = readPosition("rules: modern\ncurrent: I\nqueue: TO\n" +
                                     QByteArray("XXXXX.XXXX\n").repeated(4));
    Game game = Game::fromPosition(scene.setup, scene.position);
    for (const Buttons buttons : readButtons("A1.1H1.5", maxFrames))
        game.timeline().append(buttons);
    return game;
}
} // namespace

class ReleasedInterfaceTest : public QObject {
    Q_OBJECT

private slots:

    void coreAndRules()
    {
        const Setup setup{7,
                          Rules::Classic,
                          18,
                          {},
                          {Region::Ntsc, GameType::A, 0, true, Dealer::Cartridge, {}},
                          {10, 20},
                          {Goal::Sprint, 10, 2, 20}};
        validate(setup);
        GameState state = startGame(setup);
        QVERIFY(step(state, Button::Left | Button::A).has(Event::Moved));
        QCOMPARE(state.piece.x, 4);
        QCOMPARE(textOf(*findField(Rules::Classic, "drop"), state), "-95");
        QVERIFY(fieldsOf(Rules::Modern).size() > 20 && !forcedButtons(state) && isSteerable(state));
        QCOMPARE(traitsOf(setup).dasFull, cartridge::timingOf(Region::Ntsc).dasFull);
        QCOMPARE(firstFrameOf(setup), 1);
        QCOMPARE(secondsPlayed(setup, 1), 0.0);
        QCOMPARE(runMenus(pathThroughMenus(setup))->level, 18);
        QCOMPARE(pictureOf(state).rows, pictureOf(state.memory, 0).rows);
        QCOMPARE(buttonNames.size(), 10);

        Position position{Memory(), Tetromino::J, Tetromino::None, {Tetromino::S}, 3, 4, 5};
        fillRow(position.board, {0, 19}, garbageCell);
        shiftRow(position.board, 19, 1);
        insertEmptyRow(position.board, 0);
        mirror(position);
        requirePlayable(fitted(position, setup), setup);
        applyPosition(state, position);
        QCOMPARE(rowsOf(positionOf(state).board), QStringList{"XXXXXXXX.X"});
        QCOMPARE(startGame(setup, position).piece.type, Tetromino::L);
        QVERIFY(state.memory.fits(nudgedInside(state.memory, state.piece.moved(-9, 0))));
        QCOMPARE(spinOf(state), Spin::None);
        QVERIFY(OutsideRules().step(state, {}, {}).has(Event::LevelUp));
        QVERIFY(&ruleSetOf(Rules::Modern) == &modernRules &&
                &ruleSetOf(Rules::Classic) == &classicRules);
    }

    void history()
    {
        Game game = tetrisGame();
        const Timeline& timeline = game.timeline();
        QVERIFY(game.isPractice() && timeline.hasEdits() && timeline.positionEditFor(2) != nullptr);
        QCOMPARE(timeline.lastState().tally.tetrises, 1);
        QCOMPARE(movesOf(timeline).at(0).lock, 4);
        QCOMPARE(timeline.nextFrameWith(Event::Cleared, 0), 4);
        QCOMPARE(timeline.previousFrameWith(Event::Spawned, 4), 1);
        QCOMPARE(frameOfPiece(timeline, 2), 5);
        QCOMPARE(frameThatWrote(timeline, 3, {0, 39}), 1);
        QCOMPARE(differingCells(timeline.at(1).memory, timeline.at(4).memory).size(), 36);
        QCOMPARE(positionAt(timeline, 5).current, Tetromino::T);
        QCOMPARE(Condition::parse("cleared == 4", Rules::Modern).framesIn(timeline),
                 std::vector<Frame>{4});
        QVERIFY_THROWS_EXCEPTION(ConditionError, Condition::parse("((", Rules::Modern));
        int marks = 0;
        timeline.forEachMark(timeline.first(), timeline.last(),
                             [&](const Mark& mark) { marks += mark.cleared; });
        QCOMPARE(marks, 4);
        Timeline copy(timeline.setup());
        copy.rewrite(timeline.logFrom(timeline.first()));
        copy.truncate(6);
        QCOMPARE(copy.sharedUntil(timeline), 6);

        game.setBookmark({5, "name", "note"});
        insertFrame(game, 2);
        QCOMPARE(game.current().bookmarks.at(0).frame, 6);
        deleteFrame(game, 2);
        setButton(game, 6, 6, Button::Left, true);
        QVERIFY(timeline.buttonsAt(6) == Button::Left);
        game.removeBookmark(5);
        game.continueFrom(3);
        game.branchWith({2, Edit::Kind::Queue, {}});
        branchWithSamePieces(game, 1);
        game.rename(BranchId{2}, "Second");
        game.switchTo(BranchId::Main);
        game.remove(BranchId{3});
        QCOMPARE(game.branches().size(), 3);
        QCOMPARE(game.forkOf(*game.find(BranchId{2})), 3);
        game.add({BranchId{9}, BranchId::Main, "Added", copy, {}});
        QCOMPARE(Game(*game.find(BranchId{9})).current().name, "Added");
    }

    void formats()
    {
        const Game game = tetrisGame();
        const LoadedGame loaded = readGame(writeRecording(game));
        QVERIFY(loaded.warnings.isEmpty() &&
                loaded.game.timeline().lastState() == game.timeline().lastState());
        QCOMPARE(
            toJson(summaryOf(readRecording(writeAny(loaded, FileFormat::Recording)).game))["lines"],
            4);
        QCOMPARE(modeOf(game.setup()), "Modern Endless");
        QVERIFY(setupFromJson(toJson(game.setup())) == game.setup());
        const QByteArray movie = writeFm2(Game::fresh({.level = 19}));
        QVERIFY(looksLikeFm2(movie) && readFm2(movie).game.timeline().lastState().ended());
        const QByteArray code = writeFumen(fumenOf(game.timeline()));
        QVERIFY(looksLikeFumen(code) && toJson(readFumen(code)).size() == 1);
        const Content content = readAny(code);
        QCOMPARE(std::variant_size_v<Content>, 3);
        const Scene scene = sceneOf(std::get<Fumen>(content), 0);
        QVERIFY(readPosition(writePosition(scene), openEndedModern()).position == scene.position);
        QCOMPARE(Quiz::parse(fumenOf(scene).at(0).comment)->current, "I");
        QCOMPARE(gameOf(content).game.timeline().lastState().tally.stack.height, 4);
        QCOMPARE(formatOfName("a.FM2"), FileFormat::Movie);
        QCOMPARE(writeButtons(readButtons("LA2.1", 9)), "LA2.1");
        QCOMPARE(lettersOf(parseQueue("t i")) + lettersOf(parsePiece("o")), "TIO");
        QCOMPARE(rowText(boardFromRows({"#........."}, {}), 19), "X.........");
        QCOMPARE(JsonReader(parseVersioned(R"({"format":"f","version":1})", "f", 1))
                     .integer("version", 0, 9),
                 1);
        QCOMPARE(wordFor(Rules::Casual, rulesWords), "casual");
        QCOMPARE(indexOfWord("Modern", rulesWords), 2);
        Setup setup;
        applyTypedSeed(setup, "123456");
        QCOMPARE(setup.seed, parseSeed("123456"));
        std::ostringstream trace;
        writeTrace(game.timeline(), trace);
        QCOMPARE(std::ranges::count(trace.str(), '\n'), 9);
        QVERIFY_THROWS_EXCEPTION(Error,
                                 at("place", [] { return readAny(withoutByteOrderMark("")); }));
    }

    void coach()
    {
        const std::shared_ptr<const Network> network = shippedNetwork();
        const Coach coach(*network, {12, std::nullopt, bestInstructions()});
        const Scene scene = readPosition("level: 18\ncurrent: I\nqueue: O\n" +
                                         QByteArray("XXXXXXXXX.\n").repeated(6));
        Timeline timeline = Game::fromPosition(scene.setup, scene.position).timeline();
        const GameState state = timeline.lastState();
        const Advice advice = coach.advise(state, {2, true});
        QCOMPARE(advice.best.size(), 2);
        QCOMPARE(advice.best[0].placement.piece.x, 9);
        playPiece(timeline, coach);
        const std::optional<Review> review =
            reviewGame(timeline, coach, [](int, int) { return true; });
        QCOMPARE(review->verdicts.at(0).grade, Grade::Best);
        const Piece best = advice.best[0].placement.piece;
        QCOMPARE(reasonFor(state, coach.tapInterval(state.setup), state.memory.dropped(state.piece),
                           best),
                 Reason::MissedTetris);
        QVERIFY(qstrlen(phraseFor(Reason::MadeHole)) > 0 &&
                isOneTapShort(state.piece, best.moved(-1, 0), best));
        const Choices choices(state, 5);
        QVERIFY(!choices.buttonsFor(choices.placements().size() - 1).empty());
        std::vector<Piece> pieces;
        findTapPlacements(BitBoard(state.memory), state.piece, Pace::fromSpawn(48, 2), pieces);
        QCOMPARE(pieces.size(), 17);
        QVERIFY(!tapsTo(BitBoard(state.memory), state.piece, Pace::fromSpawn(48, 2), best).empty());
        const SurvivalModel model(openEndedModern());
        const SearchNode empty{BitBoard(Memory(srs::boardSize)), Outlook()};
        QVERIFY(Search(model).worth(empty, Tetromino::O, 1) > SurvivalModel::topOut(empty));
        QVERIFY(tidiness(empty.board) < 0 && !locksOut(scene.setup, best));
        QVERIFY(ClassicModel::after({BitBoard(state.memory), Outlook()}, best).gained > 0);
        QCOMPARE(perft(Memory(srs::boardSize), parseQueue("T")), 34);
        std::atomic<int> calls = 0;
        forEachInParallel(5, coreCount(), [&](std::size_t) { return ++calls > 0; });
        QCOMPARE(calls, 5);
        QVERIFY(TrainingPlan().seed >= 1'000'000 && benchmarkLines == 230);
        static_assert(requires { playBenchmark(*network, 12, 1).decisions; });
    }

    void storageAndQt()
    {
        const QTemporaryDir folder;
        makeFolder(folder.filePath("a"));
        writeFile(folder.filePath("a/b"), "text");
        QCOMPARE(readFile(setAside(folder.filePath("a/b"))), "text");
        QVERIFY(Library::defaultPath().startsWith(dataFolder()) && !configFolder().isEmpty());
        LibraryService service(folder.filePath("library.sqlite"));
        int lines = 0;
        service.ask(
            [](Library& library) {
                LibraryRow row{0, 0, 1000};
                library.store(row, tetrisGame(), true);
                library.release(row);
                const std::pair<LoadedGame, LibraryRow> loaded =
                    library.load(library.entries().at(0).id);
                library.remove({row.id});
                return library.takeInterrupted() || library.bestOf("Modern Endless", 0)
                           ? 0
                           : loaded.first.game.timeline().lastState().lines;
            },
            this, [&](int result) { lines = result; });
        service.finish();
        QCOMPARE(lines, 4);

        GameEngine engine;
        const QSignalSpy ticks(&engine, &GameEngine::tick);
        const QSignalSpy boards(&engine, &GameEngine::boardChanged);
        engine.setGame(Game::fresh({.rules = Rules::Casual}), 0);
        std::chrono::nanoseconds now{};
        engine.clock().setTimeSource([&] { return now; });
        engine.setBreakpoint([](const GameState& state) { return state.frame == 11; });
        engine.setHeldButtons(Button::Left);
        engine.play();
        now += std::chrono::milliseconds(500);
        engine.clock().poll();
        QVERIFY(engine.atEnd() && !engine.isLive() && engine.game().isPractice());
        QCOMPARE(engine.timeline().last(), 11);
        QVERIFY(ticks.size() == 11 && !boards.isEmpty() &&
                engine.picture() == pictureOf(engine.state()));
        engine.advanceFrame();
        engine.seekPreviousPiece();
        engine.seekNextPiece();
        engine.seek(2);
        engine.replay(GameEngine::fastest);
        engine.takeBack();
        QCOMPARE(engine.status(), GameEngine::Status::Countdown);
        engine.stop();
        engine.markPractice();
        ButtonLatch latch;
        latch.setHeld(Button::A);
        QVERIFY(latch.nextFrame() == Button::A);

        CoachService coach;
        coach.setSettings({20});
        int answers = 0;
        coach.advise(CoachService::Job::Hint, engine.state(), {}, [&](const Advice& advice) {
            answers += static_cast<int>(advice.best.size());
        });
        coach.review(tetrisGame().timeline(), [&](const Review& review) {
            answers += static_cast<int>(review.verdicts.size());
        });
        coach.cancel(CoachService::Job::Play);
        QTRY_COMPARE_WITH_TIMEOUT(answers, 2, 30'000);
    }
};

// NOLINTNEXTLINE(misc-use-anonymous-namespace): the test driver calls it by this name
int released_interface_test(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    ReleasedInterfaceTest suite;
    return QTest::qExec(&suite, argc, argv);
}

#include "released_interface_test.moc"
