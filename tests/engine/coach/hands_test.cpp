#include "coach/self_play.h"
#include "formats/gzip.h"
#include "formats/position/position_text.h"
#include "review/findings/comparison.h"
#include "review/kind.h"
#include "review/review.h"
#include "storage/files.h"
#include "support/support.h"

using namespace sf;
using namespace sf::test;

class HandsTest : public QObject {
    Q_OBJECT

    /// Whether presses of these buttons are never closer than `frames` / `presses`, over any
    /// stretch.
    static bool keepsPace(Buttons held, std::span<const Buttons> plan, Buttons watched, int presses,
                          int frames)
    {
        std::vector<int> times;
        for (int frame = 0; frame < std::ssize(plan); held = plan[frame++])
            if (plan[frame].without(held).has(watched))
                times.push_back(frame);
        for (int first = 0; first < std::ssize(times); ++first)
            for (int last = first + 1; last < std::ssize(times); ++last)
                if (times[last] - times[first] < (last - first) * frames / presses)
                    return false;
        return true;
    }

    Timeline playedWith(const Hand& hand, int pieces) const
    {
        Timeline timeline(setupOf(Rules::Classic, 18));
        for (int piece = 0; piece < pieces; ++piece)
            playPiece(timeline, Coach({hand}));
        return timeline;
    }

private slots:

    void everyHandsButtonsWorkAndDoNotDependOnAnUnreadPiece()
    {
        const Timeline game = loadGame(testData("movies/a19_short.fm2")).timeline();
        const std::vector<Move> moves = movesOf(game);
        Random random{12};
        int adjusted = 0;
        for (int round = 0; round < 60; ++round) {
            const bool das = round % 3 == 0;
            const Hand hand{.tapHertz = 8 + random.below(23),
                            .technique = das ? Technique::Das : Technique::Taps,
                            .reaction = random.below(round % 2 == 0 ? 20 : 61)};
            GameState start =
                game.at(moves[1 + random.below(static_cast<int>(moves.size()) - 4)].spawn);
            start.level = std::array{15, 18, 19, 29, 39}[random.below(5)];
            start.classic.doubled = start.level == 39;
            start.das = random.below(17);
            start.held = {};
            std::vector<std::vector<Buttons>> plans;
            for (const Tetromino next : {Tetromino::I, Tetromino::S, Tetromino::O}) {
                GameState state = start;
                state.next[0] = next;
                const Advice advice = Coach({hand}).advise(state);
                const Suggestion& best = advice.best.at(0);
                const Buttons first = best.buttons.front();
                const Buttons before = first.has(Button::Precharged) ? first & sideways : Buttons();
                QVERIFY(das ? keepsPace(before, best.buttons, sideways, 1, 8) &&
                                  keepsPace({}, best.buttons, Button::A | Button::B, 1, 6)
                            : keepsPace({}, best.buttons, nesButtons, hand.tapHertz, 60));
                for (const Buttons buttons : best.buttons)
                    step(state, buttons);
                QCOMPARE(state.phase, Phase::Lock);
                QVERIFY(state.piece.cells() == best.placement.piece.cells());
                plans.push_back(best.buttons);
            }
            adjusted += plans[0] != plans[1] ? 1 : 0;
            for (std::vector<Buttons>& plan : plans)
                plan.resize(hand.reaction);
            QVERIFY(plans[0] == plans[1] && plans[0] == plans[2]);
        }
        QVERIFY(adjusted >= 3);
    }

    void theCoachFindsNoMistakeInItsOwnPlayAndItsHandIsGuessed()
    {
        for (const Hand& hand : {Hand{.tapHertz = 20, .reaction = 18},
                                 Hand{.technique = Technique::Das, .reaction = 18}}) {
            const Timeline timeline = playedWith(hand, 80);
            const Review review =
                reviewGame(timeline, Coach({hand}), [](int, int) { return true; }).value();
            QCOMPARE(review.verdicts.size(), 80);
            QCOMPARE(std::ranges::count_if(review.verdicts, &Verdict::isMistake), 0);
            const HandGuess guess = guessHand(timeline).value();
            QCOMPARE(guess.technique, hand.technique);
            QVERIFY(hand.technique == Technique::Das || guess.tapHertz == 20);
        }
    }

    void tucksAreNamedAndCanBeLeftOut()
    {
        const GameState state =
            stateWith(setupOf(Rules::Classic, 9), {"XXXX......", "XXX.......", "XXXXXXXXX."}, "JT");
        const auto tucks = [&](bool plainMoves) {
            return std::ranges::count(
                Coach(CoachSettings{{.plainMoves = plainMoves}}).advise(state, {.count = 40}).best,
                Manoeuvre::Tuck, &Suggestion::manoeuvre);
        };
        QVERIFY(tucks(false) > 0);
        QCOMPARE(tucks(true), 0);
    }

    void theCoachAgreesWithTheClassicTuckAndSpinDrills()
    {
        for (const QFileInfo& file : QDir(SOURCE_FOLDER "/resources/puzzles/first-steps")
                                         .entryInfoList({"*classic_tuck*", "*classic_?-spin*"})) {
            const Scene scene = readPosition(readFile(file.filePath()));
            const Advice advice =
                Coach().advise(startGame(scene.setup, scene.position), {.nextIsKnown = false});
            QVERIFY2(advice.best.at(0).manoeuvre ==
                         (file.fileName().contains("tuck") ? Manoeuvre::Tuck : Manoeuvre::Spin),
                     qPrintable(file.fileName()));
        }
    }

    void aQuickTapIsAdvisedOnlyIfAllowedAndIsThenNamed()
    {
        const auto adviceAt = [&](int height, bool quickTaps) {
            GameState state =
                stateWith(setupOf(Rules::Classic, 19), QStringList(height, ".XXXXXXXXX"), "IO");
            state.level = 19;
            state.das = 16;
            return Coach(CoachSettings{{.technique = Technique::Das, .quickTaps = quickTaps}})
                .advise(state)
                .best.at(0);
        };
        int height = 4;
        while (adviceAt(height, false).placement.piece.x == 0)
            QVERIFY(!adviceAt(height++, true).needsQuickTap);
        const Suggestion quick = adviceAt(height, true);
        QVERIFY(quick.placement.piece.x == 0 && quick.needsQuickTap);
    }

    void theExpectedScoreIsNearTheCoachsPublishedMean()
    {
        const GameState start = startGame(
            {.level = 18, .classic = {.capped = false, .doubleFrom = 39, .lineCap = 430}});
        const QString figures = readFile(SOURCE_FOLDER "/docs/figures.md");
        static const QRegularExpression row(
            R"(\n\| (?:(\d+) Hz|DAS( with quick taps)?) \| ([\d,]+) ±)");
        int hands = 0;
        for (auto rows = row.globalMatch(figures); rows.hasNext(); ++hands) {
            const QRegularExpressionMatch found = rows.next();
            Hand hand{.reaction = 18, .quickTaps = found.hasCaptured(2)};
            hand = withGuess(hand, {found.hasCaptured(1) ? Technique::Taps : Technique::Das,
                                    found.captured(1).toInt()});
            const double share = Coach({hand}).advise(start).best.at(0).value /
                                 found.captured(3).remove(u',').toDouble();
            QVERIFY2(std::abs(share - 1) < 0.03,
                     qPrintable(found.captured() + QString::number(share)));
        }
        QCOMPARE(hands, 7);
    }

    void theExpectedScoreKeepsToTheHorizonAndTheCap()
    {
        const Coach coach(CoachSettings{{30}});
        GameState late = startGame({.level = 29, .classic = {.capped = false}});
        late.lines = 500;
        late.level = 56;
        const Advice advice = coach.advise(late);
        QCOMPARE(advice.horizon, 600);
        QVERIFY(advice.best.at(0).value < 100 * 300 * 66);

        Timeline lost(Setup{.level = 0});
        while (!lost.lastState().ended())
            lost.append({});
        const Review review = reviewGame(lost, coach, [](int, int) { return true; }).value();
        QCOMPARE(std::ranges::max(review.verdicts, {}, &Verdict::expected).expected, 999'999);
    }

    void aPieceThatDidNotGetOverSaysWhy()
    {
        // Held from the first frame, Left shifts on frames 1, 17 and 23. The O locks on frame 18.
        QStringList rows(12, "..XXXXXXXX");
        rows.prepend("...X......");
        const Position position{
            .board = boardFromRows(rows, {}), .queue = parseQueue("OT"), .level = 18};
        Timeline timeline = Game::fromPosition(setupOf(Rules::Classic, 18), position).timeline();
        while (!timeline.append(Button::Left).has(Event::Locked)) {
        }
        const Verdict verdict =
            reviewGame(timeline, Coach(CoachSettings{{20}}), [](int, int) { return true; })
                .value()
                .verdicts.at(0);
        QVERIFY(verdict.isExecution() && verdict.slip);
        QCOMPARE(toQt(sentenceFor(*verdict.slip)),
                 "spawned with DAS 0; the third shift came 5 frames late");
    }

    void aRealDasPlayersLateShiftIsFoundWithTheirOwnHand()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const Review review =
            reviewGame(loadGame(referenceData("faults/das-game.sfr")).timeline(),
                       Coach(CoachSettings{
                           {.technique = Technique::Das, .reaction = 18, .quickTaps = true}}),
                       [](int, int) { return true; })
                .value();
        QCOMPARE(toQt(sentenceFor(review.verdicts.at(354).slip.value())),
                 "spawned with DAS 10; the third shift came two frames late");

        // The game was lost at the very end, and the expected score falls to the real one only
        // there.
        constexpr double score = 674'940;
        QVERIFY(review.verdicts.at(320).expected > 1.3 * score);
        QVERIFY(review.verdicts.back().expected >= score &&
                review.verdicts.back().expected < 1.05 * score);
    }

    void takingATetrisIsNotPassingUpGettingReady()
    {
        const GameState state =
            stateWith(setupOf(Rules::Classic, 9), QStringList(4, "XXXXXXXXX."), "IT");
        const auto upright = [&](int x) {
            return state.memory.dropped(Piece::at(Tetromino::I, ShapeSet::Cartridge, 1, {x, 2}));
        };
        QVERIFY(!findingNamed("not-ready")
                     ->evidenceIn({state, {5, 5}, {{upright(9)}}, {{upright(0)}}}));
    }

    void theTournamentEndingsMatchTheirTraces()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const QFileInfoList games = QDir(referenceData("classic/endings")).entryInfoList({"*.sfr"});
        QCOMPARE(games.size(), 5);
        for (const QFileInfo& game : games) {
            bool isWhole = false;
            QCOMPARE(
                traceOf(loadGame(game.filePath()).timeline()),
                unpacked(readFile(game.path() + '/' + game.baseName() + ".trace.gz"), isWhole));
        }
    }
};

SF_TEST_MAIN(hands_test, QCoreApplication, HandsTest)
#include "hands_test.moc"
