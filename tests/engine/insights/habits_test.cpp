#include "insights/live_figures.h"
#include "insights/portrait.h"
#include "insights/score_model.h"
#include "storage/imports.h"
#include "support/planted.h"
#include "support/support.h"
#include "training/answers.h"
#include "training/practices.h"

#include <QJsonDocument>
using namespace sf;
using namespace sf::test;

class HabitsTest : public QObject {
    Q_OBJECT

    /// Pieces of which one in five goes to each wall. One in 50 slips, and `atLeftWall` in 100
    /// there.
    static std::vector<Occasion> madeUpGame(Random& random, int atLeftWall = 2)
    {
        std::vector<Occasion> occasions(300);
        for (int number = 0; Occasion & occasion : occasions) {
            const int side = random.below(5);
            occasion = {.number = ++number,
                        .piece = {tetrominoes[random.below(tetrominoCount)]},
                        .cost = 300};
            occasion.set(Fact::Placed);
            occasion.set(Fact::LeftWall, side == 0);
            occasion.set(Fact::RightWall, side == 1);
            occasion.set(Fact::HighStack, random.below(3) == 0);
            occasion.set(Fact::Slipped, random.below(100) < (side == 0 ? atLeftWall : 2));
        }
        return occasions;
    }

    static void addGames(Career& career, Random& random, int count, int atLeftWall)
    {
        while (count-- > 0) {
            const qint64 id = std::ssize(career.games) + 1;
            career.games.push_back({id,
                                    1000 * id,
                                    18,
                                    18,
                                    200'000,
                                    0,
                                    {.standing = Study::Standing::Whole,
                                     .isComplete = true,
                                     .classic = {.lines = 120},
                                     .stints = {Stint{120, 12'000}},
                                     .occasions = madeUpGame(random, atLeftWall)}});
        }
    }

private slots:

    void noiseAloneYieldsNoFindingAndAFlawLeads()
    {
        Random random{1};
        int falseAlarms = 0;
        int found = 0;
        for (int player = 0; player < 20; ++player)
            for (const int atLeftWall : {2, 12}) {
                std::vector<std::vector<Occasion>> games(20);
                std::ranges::generate(games, [&] { return madeUpGame(random, atLeftWall); });
                const std::vector<Weakness> weaknesses =
                    diagnosisOf(Discipline::Classic, games).weaknesses;
                falseAlarms += atLeftWall == 2 && !weaknesses.empty();
                found += weaknesses.size() == 1 && weaknesses[0].habit->key == "left-wall";
            }
        QVERIFY(falseAlarms <= 1);
        QVERIFY(found >= 18);
    }

    void aStrengthIsNoMoreOwedToChanceThanAWeakness()
    {
        Random random{2};
        const auto diagnosisWith = [&](int earlier, int later) {
            std::vector<std::vector<Occasion>> games(30);
            for (std::size_t game = 0; game < games.size(); ++game)
                games[game] = madeUpGame(random, game < 15 ? earlier : later);
            return diagnosisOf(Discipline::Classic, games);
        };
        int falseAlarms = 0;
        for (int player = 0; player < 20; ++player) {
            const Diagnosis plain = diagnosisWith(2, 2);
            falseAlarms += plain.strength || plain.improvement ? 1 : 0;
        }
        QVERIFY(falseAlarms <= 1);
        SF_CONTAINS(diagnosisWith(0, 0).strength.value().habit->key, "left-wall");
        QVERIFY(!diagnosisWith(15, 15).strength);
        SF_CONTAINS(diagnosisWith(15, 2).improvement.value().habit->key, "left-wall");
    }

    void oneBadGameIsNoHabit()
    {
        Random random{2};
        Career career;
        addGames(career, random, 7, 2);
        addGames(career, random, 1, 100);
        QVERIFY(portraitOf(career).weaknesses.empty());
        career.games.resize(3);
        SF_CONTAINS(portraitOf(career).whyNone, "Play or bring 2 more");
    }

    void plantedFlawsLead()
    {
        const auto leadOf = [](const PlantedPlayer& player, int games) {
            const Diagnosis found =
                diagnosisOf(player.discipline, plantedOccasions(player, games, 1));
            return found.weaknesses.empty() ? QString() : found.weaknesses[0].habit->key;
        };
        QCOMPARE(leadOf({Discipline::Classic, Flaw::NoAdjustments, 100, 6, 100}, 6), "adjustments");
        QCOMPARE(leadOf({Discipline::Race, Flaw::BadRoute, 80}, 6), "finesse-o-0-1");
    }

    void practiceIsJudgedByTheGamesBeforeAndSince()
    {
        Random random{3};
        Career career;
        addGames(career, random, 20, 30);
        career.practised = {{"left-wall", 20'500}};
        const Insight first = portraitOf(career).weaknesses.at(0);
        SF_CONTAINS(first.progress, "Your next games will show");
        SF_CONTAINS(first.cost, "to your usual 200,000");
        QCOMPARE(first.weakness.examples.front().game, 20);
        addGames(career, random, 10, 10);
        SF_CONTAINS(portraitOf(career).weaknesses.at(0).progress, "It is working");
        addGames(career, random, Career::latest, 2);
        SF_CONTAINS(portraitOf(career).mended.value(0), "no longer stands out");
    }

    void theModelOfAPlayerWhoNeverTopsOutIsTheirRateOnEveryLine()
    {
        const std::vector games(5, GameRecord{.study = {.stints = {Stint{100'000, 30'000'000}}}});
        // 130 lines on level 18, and then ten on each level up to 38.
        QVERIFY(std::abs(ScoreModel(games).scoreFrom(18) / (300 * (130 * 19 + 10 * 590)) - 1) <
                1e-4);
    }

    void onlyRealGamesCountAndTheirFiguresNeedNoCoach()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const Sandbox sandbox;
        // A whole game, a reset with 7 points, a thrown game and a clip.
        for (const QString name :
             {"yobi_777k", "sample_frames_12_g1", "sample_frames_6_g1", "sample_frames_12_g3"})
            QCOMPARE(runCli({"import", referenceData("nestrischamps/" + name + ".ngf")}).code, 0);
        const QJsonObject json = QJsonDocument::fromJson(runCli({"insights"}).out).object();
        QCOMPARE(json["games"], 1);
        QCOMPARE(json["unreviewed"], 1);
        QCOMPARE(json["figures"]["median_score"], 777'520);
        QCOMPARE(json["figures"]["reach_19"], 100);
        QCOMPARE(json["records"]["lines"], 224);
        QCOMPARE(runCli({"insights", "--since", "2999/1/31"}).out, "");
        SF_CONTAINS(runCli({"insights", "--since", "1/2/2020"}).err, "--since takes a date");
    }

    void eachExerciseCanBePassedByItsOwnAnswer()
    {
        const Timeline game = plantedGame({.mostPieces = 30}, 5).timeline();
        for (const Remedy remedy : {Remedy::Adjustment, Remedy::Execution}) {
            const Exercise exercise =
                makeExercise(remedy, game, movesOf(game).at(20).spawn, Coach()).value();
            QCOMPARE(exercise.scene.position.level, 18);
            QCOMPARE(exercise.scene.puzzle->pieces, remedy == Remedy::Execution ? 3 : 2);
            std::set<Tetromino> nextPieces;
            for (const Scene& board :
                 exercise.boards.empty() ? std::vector{exercise.scene} : exercise.boards) {
                nextPieces.insert(board.position.queue.at(1));
                Timeline attempt = Game::fromPosition(board.setup, board.position).timeline();
                const Frame start = attempt.last();
                const std::vector<Buttons> frames =
                    buttonsFor(attempt, board.puzzle->answer, {}).value();
                for (const Buttons buttons : frames)
                    attempt.append(buttons);
                for (int frame = 0; frame < 20; ++frame)
                    attempt.append({});
                QCOMPARE(judgePlacement(attempt, start, *board.puzzle, Coach()).result,
                         Result::Solved);
            }
            QCOMPARE(nextPieces.size(), remedy == Remedy::Execution ? 1 : 7);
        }
    }

    void theMirrorCountsFromScreensWhatTheGameCounts()
    {
        const Timeline game = plantedGame({.mostPieces = 60}, 9).timeline();
        LiveFigures live;
        for (Frame frame = 0; frame <= game.last(); frame += 2) {
            GameState state = game.at(frame);
            if (state.phase != Phase::Fall)
                continue;
            state.memory.write(state.piece);
            live.see({.board = state.memory,
                      .queue = {state.next[0]},
                      .level = state.level,
                      .lines = state.lines,
                      .score = state.score});
            if (state.tally.dealt[indexOf(Tetromino::I)] > 1 && state.piece.y > 2)
                QCOMPARE(live.drought(), state.tally.drought);
        }
        QCOMPARE(live.tetrisRate(), classicFiguresOf(game).tetrisRate());
        live.see({});
        QVERIFY(!live.pace());
    }
};

SF_TEST_MAIN(habits_test, QCoreApplication, HabitsTest)
#include "habits_test.moc"
