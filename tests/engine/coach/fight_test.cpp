#include "coach/advisor.h"
#include "coach/modern/openers.h"
#include "coach/self_play.h"
#include "formats/position/position_text.h"
#include "formats/text.h"
#include "history/queries.h"
#include "review/findings/comparison.h"
#include "review/kind.h"
#include "review/review.h"
#include "rules/modern/garbage.h"
#include "storage/files.h"
#include "support/support.h"
#include "training/answers.h"
using namespace sf;
using namespace sf::test;

class FightTest : public QObject {
    Q_OBJECT

    /// That many rows of garbage with the hole on the right, and `waiting` more on their way.
    static GameState inMatch(int height, int waiting, const QString& pieces)
    {
        Setup setup = setupOf(Rules::Modern);
        setup.modern.goal = Goal::Versus;
        GameState state = stateWith(setup, QStringList(height, "XXXXXXXXX."), pieces);
        garbage::Queue(state).add({0, static_cast<std::int16_t>(waiting)});
        return state;
    }

    static double chanceOf(const GameState& own, const GameState& other)
    {
        return Coach().advise(own, {.opponent = other}).best.at(0).value;
    }

private slots:

    void theChanceOfWinningFollowsBothBoards()
    {
        const GameState safe = inMatch(2, 0, "SZOLJTI");
        const GameState inDanger = inMatch(15, 6, "SZOLJTI");
        QVERIFY(chanceOf(inDanger, safe) < 35);
        QVERIFY(chanceOf(safe, inDanger) > 65);
        QVERIFY(std::abs(chanceOf(safe, safe) - 50) < 15);
    }

    void inDangerItCancelsAndSpeaksOfThat()
    {
        const GameState state = inMatch(14, 5, "ISZOLJT");
        const Placement flat{state.memory.dropped(state.piece)};
        const Advice advice = Coach().advise(state, {.played = flat});
        const Suggestion& best = advice.best.at(0);
        QCOMPARE(best.placement.piece.cells().front().x, 9);
        QVERIFY(best.value - advice.playedValue > 5);
        QCOMPARE(
            reviewKindOf(state.setup)
                .findingFor({state, {}, {flat, advice.playedLine}, {best.placement, best.line}}),
            findingNamed("missed-cancel"));
    }

    void aSprintTakesFewKeys()
    {
        const GameState last =
            playBenchmark(Coach(), 1, Benchmark::Sprint).game.timeline().lastState();
        QCOMPARE(last.phase, Phase::Won);
        QVERIFY(last.tally.locks <= 105 && last.tally.presses < 275);
    }

    void theBookHasThePublishedShapes()
    {
        SF_REQUIRE_REFERENCE_DATA();
        const QList<QStringList> published = readTable(referenceData("openers.tsv"));
        QCOMPARE(std::ssize(modern::openers()), published.size());
        for (qsizetype index = 0; index < published.size(); ++index)
            QCOMPARE(toQt(modern::openers()[index].rows),
                     QString(published[index][2]).replace(QRegularExpression("[A-Z]"), "X"));
    }

    void anOpenerIsNamedAndNotFaulted()
    {
        for (const auto& [file, name] :
             {std::pair<QString, QString>("13-stray-cannon", "Stray Cannon"),
              {"23-pelican", "Pelican"}}) {
            Scene scene =
                readPosition(readFile(SOURCE_FOLDER "/resources/puzzles/openers/" + file + ".txt"));
            scene.position.queue.clear();
            for (const PlannedPiece& piece : scene.puzzle->answer)
                scene.position.queue.push_back(piece.type);
            Timeline game = Game::fromPosition(scene.setup, scene.position).timeline();
            const std::vector<Buttons> frames = buttonsFor(game, scene.puzzle->answer, {}).value();
            for (const Buttons buttons : frames)
                game.append(buttons);
            QCOMPARE(toQt(modern::openerOf(game).value().name), name);
            const Review review = reviewGame(game, Coach()).value();
            QCOMPARE(std::ranges::count(review.verdicts, Grade::Best, &Verdict::grade),
                     std::ssize(scene.puzzle->answer));
            for (const Move move : movesOf(game))
                QCOMPARE(judgePlace(game, Coach(), move, decisionOf(game, move).played)->grade,
                         Grade::Best);
        }
    }
};

SF_TEST_MAIN(fight_test, QCoreApplication, FightTest)
#include "fight_test.moc"
