#include "history/piece_path.h"
#include "insights/study.h"
#include "review/report.h"
#include "review/report_html.h"
#include "storage/files.h"
#include "storage/puzzle_store.h"
#include "support/claims.h"
#include "support/reports.h"
#include "support/support.h"
#include "training/answers.h"
#include "training/mistakes.h"

#include <QDir>

#include <set>

using namespace sf;
using namespace sf::test;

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
        for (const char* name : {"sample_frames_12_g1.ngf", "sample_frames_12_g2.ngf",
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
        SF_CONTAINS(report.ending.story, "The I hung, and got only as far as column 8.");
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
            const auto isSettable = [&](const Verdict& verdict) {
                return verdict.isMistake() && verdict.stakes != Stakes::Lost &&
                       verdict.afterBest.risk < 0.4 && verdict.severity >= 1 &&
                       !reviewed.game.timeline().at(verdict.frame).classic.doubled;
            };
            if (isThrown(reviewed.game.timeline()))
                QVERIFY(puzzles.empty());
            else if (!reviewed.review.isBeginners())
                QCOMPARE(std::ssize(puzzles),
                         std::ranges::count_if(reviewed.review.verdicts, isSettable));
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
                if (!isBorneOut(reviewed.game.timeline().at(verdict.frame), verdict,
                                reviewed.review.hand))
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
