#include "coach/advisor.h"
#include "coach/learning/modern_training.h"
#include "coach/modern/paced_play.h"
#include "coach/perfect/known_clears.h"
#include "coach/self_play.h"
#include "formats/position/position_text.h"
#include "formats/recording/button_text.h"
#include "review/findings/comparison.h"
#include "review/kind.h"
#include "review/review.h"
#include "storage/files.h"
#include "support/support.h"
#include "training/answers.h"
using namespace sf;
using namespace sf::test;

class ModernCoachTest : public QObject {
    Q_OBJECT
    const Coach m_coach;
    QStringList m_warnings;

    static Setup modeOf(Goal goal, std::uint64_t seed = 7)
    {
        Setup setup = setupOf(Rules::Modern, 1, seed);
        setup.modern.goal = goal;
        return setup;
    }

    GameState after(const Setup& setup, int pieces) const
    {
        Timeline timeline(setup);
        while (timeline.lastState().tally.locks < pieces && !timeline.lastState().ended())
            playPiece(timeline, m_coach);
        return timeline.lastState();
    }

    Review reviewOf(const Timeline& timeline) const
    {
        return reviewGame(timeline, m_coach, [](int, int) { return true; }).value();
    }

    /// The player has the skill and the speed of the second opponent.
    Phase matchOf(CoachSkill skill, int speed, CoachSkill playersSkill, int playersSpeed) const
    {
        Setup setup = modeOf(Goal::Versus);
        setup.modern.softDrop = 0;
        setup.modern.coachSkill = skill;
        setup.modern.coachSpeed = speed;
        Timeline match(setup);
        const GameState& state = match.lastState();
        const GameState& rival = match.opponent()->lastState();
        PacedPlay hands;
        std::vector<Buttons> own;
        while (!state.ended() && state.frame < 60 * 60 * 10) {
            if (hands.needsTarget(rival))
                hands.aim(rival, m_coach.advise(rival, {.skill = skill}).choice());
            if (own.empty() && state.frame >= state.tally.locks * 3600 / playersSpeed &&
                isSteerable(state))
                own = m_coach.advise(state, {.skill = playersSkill}).best.at(0).buttons;
            match.append(own.empty() ? Buttons() : own.front(), hands.buttonsAfter(rival));
            own.erase(own.begin(), own.begin() + (own.empty() ? 0 : 1));
        }
        return state.phase;
    }

private slots:

    void aHoldThatWouldTopOutIsNotAdvisedInASandboxEither()
    {
        // The I cannot spawn beside the tower, and the L can.
        QStringList rows(21, "......X...");
        rows << "XXXXXXXXX.";
        for (const Goal goal : {Goal::Endless, Goal::Sandbox}) {
            Setup setup = setupOf(Rules::Modern);
            setup.modern.goal = goal;
            GameState state = stateWith(setup, rows, "LTSSIJ");
            state.hold = Tetromino::I;
            const Advice advice = m_coach.advise(state, {.count = 5});
            QVERIFY(!advice.best.empty());
            for (const Suggestion& suggestion : advice.best)
                QVERIFY(!suggestion.placement.usesHold);
        }
    }

    void theBagOfAnImportedGameIsTheOneThatThePlayerCouldCount()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const Game game =
            gameOf(
                AnyFile(readFile(referenceData("tetrio/match-1.ttrm.gz"))).read(2, {}, m_warnings))
                .game;
        const std::vector<Move> moves = movesOf(game.timeline());
        int counted = 0;
        for (const Move move : std::span(moves).first(moves.size() - 10)) {
            const unsigned bag = stateAsPlayed(game.timeline(), move.spawn).modern.bag;
            unsigned toCome = 0;
            for (const Tetromino type : piecesAfter(game.timeline(), move.spawn, 9))
                toCome |= std::popcount(toCome) < std::popcount(bag) ? 1U << indexOf(type) : 0;
            QCOMPARE(bag, toCome);
            counted += bag != 0 ? 1 : 0;
        }
        QVERIFY(counted > std::ssize(moves) / 2);
    }

    void aMatchIsJudgedWithItsOwnHeadroomAndItsRetriesAgree()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const Game game =
            gameOf(
                AnyFile(readFile(referenceData("tetrio/match-1.ttrm.gz"))).read(2, {}, m_warnings))
                .game;
        const Timeline& timeline = game.timeline();
        int mistakes = 0;
        for (const Move move : movesOf(timeline)) {
            if (timeline.at(move.spawn).tally.stack.height < 15)
                continue;
            const Verdict verdict = judgeMove(timeline, m_coach, move).value();
            QVERIFY(verdict.finding != findingNamed("blocked-spawn"));
            if (!verdict.isMistake())
                continue;
            ++mistakes;
            const Piece best = verdict.best.piece;
            QVERIFY(m_coach.advise(stateAsPlayed(timeline, move.spawn), {5})
                        .best.at(0)
                        .placement.piece == best);
            Game again = game;
            again.branchWith(replayFrom(timeline, retryFrameOf(timeline, move.spawn)));
            QVERIFY(bestAnswerAtEnd(again.timeline(), m_coach).value().at(0).cells == best.cells());
        }
        QVERIFY(mistakes > 0);
    }

    void itPlaysForWhatEachModeRewards()
    {
        QVERIFY(after(modeOf(Goal::Sandbox), 150).tally.attack > 105);
        const GameState dug = after(modeOf(Goal::Dig), 100);
        QVERIFY(dug.phase == Phase::Won && dug.tally.locks < 32);
        const GameState sprint = after(modeOf(Goal::Sprint), 200);
        QVERIFY(sprint.phase == Phase::Won && sprint.tally.locks < 106);
        QCOMPARE(sprint.tally.finesseFaults, 0);
        Setup heavy = modeOf(Goal::Endless);
        heavy.level = 20;
        QCOMPARE(after(heavy, 150).tally.locks, 150);
    }

    void casualSeeksTetrises()
    {
        const GameState state = after(setupOf(Rules::Casual), 250);
        QVERIFY2(state.tally.tetrises >= 10, qPrintable(QString::number(state.tally.tetrises)));
    }

    void adviceIsTheSameWithoutVectorInstructionsOrHiddenKnowledge()
    {
        const GameState state = after(modeOf(Goal::Sandbox), 11);
        GameState other = state;
        other.random.state += 1;
        const Suggestion a = m_coach.advise(state).best.at(0);
        const Suggestion b =
            Coach({.instructions = Instructions::Baseline}).advise(other).best.at(0);
        QVERIFY(a.placement == b.placement && a.line == b.line && a.line.size() >= 4);
        QCOMPARE(a.value, b.value);
    }

    void anEmptyHoldIsNotUsedWhenNoPieceIsShown()
    {
        const Scene scene = readPosition(
            readFile(SOURCE_FOLDER "/resources/puzzles/first-steps/09-mini_T-spin.txt"));
        const Advice advice = m_coach.advise(startGame(scene.setup, scene.position),
                                             {.count = 40, .nextIsKnown = false});
        QVERIFY(advice.best.size() > 10);
        for (const Suggestion& suggestion : advice.best)
            QVERIFY(!suggestion.placement.usesHold && suggestion.line.empty());
    }

    void aPerfectClearIsPlayedWheneverTheKnownPiecesAllow()
    {
        const QStringList rows{"####....##", "####...###", "####..####", "####...###"};
        const perfect::Problem problem{Stack::of(boardFromRows(rows, srs::boardSize)), 4};
        Random random{3};
        int possible = 0;
        for (int bag = 0; bag < 20; ++bag) {
            const std::vector<Tetromino> pieces = Pattern::parse("*!").deal(random);
            if (!perfect::Solver([] {
                     return false;
                 }).canClear(problem, perfect::queueOf(Tetromino::None, pieces)))
                continue;
            ++possible;
            Timeline timeline =
                Game::fromPosition(
                    modeOf(Goal::Endless),
                    {.board = boardFromRows(rows, srs::boardSize), .queue = pieces, .level = 1})
                    .timeline();
            for (int piece = 0; piece < 8 && timeline.lastState().tally.perfectClears == 0; ++piece)
                playPiece(timeline, m_coach);
            QCOMPARE(timeline.lastState().tally.perfectClears, 1);
        }
        QVERIFY(possible >= 8);
    }

    void aHoldAndADropOnOneFrameCountAsAHold()
    {
        Timeline timeline(modeOf(Goal::Marathon, 0x2a));
        for (const Buttons buttons : readButtons(".5CH1CH1.1CH1H1.5", 100))
            timeline.append(buttons);
        const Review review = reviewOf(timeline);
        QVERIFY(review.verdicts.at(0).played.usesHold && review.verdicts.at(1).played.usesHold);
    }

    void reasonsAreModernOnes()
    {
        const auto reasonFor = [&](const QStringList& rows, const QString& pieces, Buttons side,
                                   bool chained = false) {
            GameState state = stateWith(modeOf(Goal::Endless), rows, pieces);
            state.modern.streaks.chain = chained ? 1 : 0;
            GameState moved = state;
            hold(moved, side, 30);
            const Placement played{moved.memory.dropped(moved.piece)};
            const Advice advice = m_coach.advise(state, {.played = played});
            return QString(reviewKindOf(state.setup)
                               .findingFor({state,
                                            {},
                                            {played, advice.playedLine},
                                            {advice.best[0].placement, advice.best[0].line}})
                               ->title);
        };
        QCOMPARE(reasonFor(QStringList(2, "XXXX..XXXX"), "OSSSSS", Button::Left),
                 "missed a perfect clear");
        QCOMPARE(reasonFor({"XX........", "X...XXXXXX", "XX.XXXXXXX", "XXXXX.XXXX"}, "TOOOOO",
                           Button::Right),
                 "missed a T-spin");
        QCOMPARE(reasonFor({"XXXXXXXX..", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."}, "OILJOO",
                           Button::Right, true),
                 "broke back-to-back");
    }

    void soundHumanPlayIsNotCalledBad()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const Review sprint = reviewOf(loadGame(referenceData("faults/sprint.sfr")).timeline());
        QCOMPARE(std::ranges::count(sprint.verdicts, Grade::Blunder, &Verdict::grade), 0);
        const Review opener = reviewOf(loadGame(referenceData("faults/tki.sfr")).timeline());
        QVERIFY(opener.verdicts.size() >= 7 &&
                std::ranges::none_of(opener.verdicts, &Verdict::isMistake));
    }

    void aBeginnerCanBeatTheGentlestOpponentAndAnExpertLosesToTheBest()
    {
        QCOMPARE(matchOf(CoachSkill::Beginner, 10, CoachSkill::Steady, 40), Phase::Won);
        QCOMPARE(matchOf(CoachSkill::Full, 240, CoachSkill::Strong, 150), Phase::Over);
    }

    void tuningGivesTheSameWeightsOnAnyNumberOfThreads()
    {
        const auto weights = [](int threads) {
            return writeWeights(*modern::tune({modern::Skill::Dig, 1'000'000, 1}, threads,
                                              [](const auto&, const auto&) {}));
        };
        const std::vector<char> bytes = weights(1);
        QVERIFY(bytes == weights(3) &&
                writeWeights(*readWeights<modern::ValueNetwork>(bytes)) == bytes);
    }
};

SF_TEST_MAIN(modern_coach_test, QCoreApplication, ModernCoachTest)
#include "modern_coach_test.moc"
