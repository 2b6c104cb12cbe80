#include "coach/self_play.h"
#include "coaching/coach_pane.h"
#include "history_bar/history_slider.h"
#include "lessons/figure_table.h"
#include "lessons/review_screen.h"
#include "ui/rig.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>
using namespace sf;
using namespace sf::test;

class CoachingTest : public QObject {
    Q_OBJECT

    static const std::vector<Point>& hint(const Rig& rig)
    {
        return rig.parts.board.outline(BoardSource::Layer::Hint);
    }

private slots:

    void theHintKeyOutlinesTheBestPlacementAndMakesPractice()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.start(Rules::Classic);
        rig.time.beats(5);
        type(Qt::Key_H);
        QVERIFY(hint(rig).empty()); // The search has not run on this thread.
        QTRY_COMPARE(hint(rig).size(), 4);
        QVERIFY(!rig.engine.game().ranks());
        rig.start(Rules::Classic);
        QVERIFY(hint(rig).empty());
        rig.parts.coach.finish();
        QVERIFY(rig.engine.game().ranks());
    }

    void aHintInTheEditorDoesNotFollowIntoANewGame()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.trigger(Action::EditMode);
        rig.trigger(Action::Hint);
        rig.parts.coach.finish();
        QCOMPARE(hint(rig).size(), 4);
        rig.start(Rules::Classic);
        rig.time.beats(200);
        rig.parts.coach.finish();
        QVERIFY(rig.engine.game().ranks() && !rig.parts.commands[Action::Hint]->isChecked());
    }

    void theGameOverCardReviewsTheGame()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.start(Rules::Classic, 19);
        rig.time.beats(100'000);
        for (QToolButton* button : rig.find<MessageCard>()->findChildren<QToolButton*>())
            if (button->text().startsWith("Report"))
                button->click();
        rig.parts.coach.finish();
        QVERIFY(rig.find<ReportPage>()->isVisible());
        SF_CONTAINS(rig.named<QLabel>("How the game ended")->text(),
                    "The stack reached the top at piece 11");
        type(Qt::Key_M);
        type(Qt::Key_M, Qt::ShiftModifier);
        const auto* mistakes = rig.named<QTreeWidget>("Mistakes");
        QVERIFY(mistakes->isVisible() && mistakes->topLevelItemCount() > 0);
        rig.parts.preferences.change([](Settings& settings) { settings.theme = ThemeId::Light; });
        const Theme& theme = rig.parts.preferences.theme();
        const QColor cost = mistakes->topLevelItem(0)->icon(0).pixmap(8).toImage().pixelColor(4, 4);
        QVERIFY(cost == theme.warning || cost == theme.danger);
        rig.window.resize(800, 600);
        QTRY_COMPARE(rig.window.size(), QSize(800, 600));
        QTRY_VERIFY(mistakes->viewport()->height() >=
                    3 * mistakes->visualItemRect(mistakes->topLevelItem(0)).height());
    }

    void aReportWithoutMistakesOffersNoneToGoThrough()
    {
        const Sandbox sandbox;
        Rig rig;
        const auto offersMistakes = [&] {
            rig.trigger(Action::ReviewGame);
            rig.parts.coach.finish();
            return std::ranges::any_of(
                rig.find<ReportPage>()->findChildren<QToolButton*>(), [](QToolButton* button) {
                    return button->isVisible() && button->text().contains("mistakes");
                });
        };
        rig.start(Rules::Classic, 19);
        rig.time.beats(100'000);
        QVERIFY(offersMistakes());
        rig.start(Rules::Modern);
        rig.trigger(Action::WatchCoach);
        QTRY_VERIFY_WITH_TIMEOUT((rig.time.beats(30), rig.state().tally.pieces >= 4), 60'000);
        QVERIFY(!offersMistakes() && rig.find<ReportPage>()->isVisible());
    }

    void theDockWaitsToBeAskedBeforeItMakesAGamePractice()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.session.startGame(setupOf(Rules::Classic, 18), {}, Session::Start::AtOnce);
        rig.trigger(Action::ReviewMode);
        rig.showDock("Coach");
        auto* list = rig.named<QTreeWidget>("Best placements");
        rig.parts.coach.finish();
        QVERIFY(!list->isVisible() && hint(rig).empty());
        QVERIFY(rig.engine.game().ranks());
        rig.trigger(Action::Hint);
        QTRY_COMPARE(list->topLevelItemCount(), 5);
        QVERIFY(list->isVisible() && !rig.engine.game().ranks());
    }

    void theDockListsFiveAndWorksInTheEditor()
    {
        const Sandbox sandbox;
        const Rig rig;
        rig.session.paste("current: I\nlevel: 18\n" + QString("XXXXXXXXX.\n").repeated(6));
        rig.showDock("Coach");
        auto* list = rig.named<QTreeWidget>("Best placements");
        QTRY_COMPARE(list->topLevelItemCount(), 5);
        QCOMPARE(list->topLevelItem(0)->text(0), "I, column 10");
        QCOMPARE(hint(rig).at(0).x, 9);
        list->setCurrentItem(list->topLevelItem(3));
        QVERIFY(hint(rig).at(0).x < 9);
    }

    void theLineIsDrawnOnTheRowsAsTheyStandNow()
    {
        const Sandbox sandbox;
        const Rig rig;
        rig.session.paste("current: I\nqueue: I\nlevel: 18\n" +
                          QString("XXXXXXXXX.\n").repeated(8));
        rig.showDock("Coach");
        QTRY_COMPARE(rig.parts.board.plan().pieces.size(), 1);
        const Shape aboveTheFirst{{{9, 12}, {9, 13}, {9, 14}, {9, 15}}};
        QVERIFY(rig.parts.board.plan().pieces[0].cells == aboveTheFirst);
    }

    void theHandFollowsThePlayersGamesUntilItIsSet()
    {
        const Sandbox sandbox;
        Rig rig;
        Game game = Game::fresh(setupOf(Rules::Classic, 18));
        for (int piece = 0; piece < 50; ++piece)
            playPiece(game.timeline(), Coach(CoachSettings{{20}}));
        rig.parts.library.run([game](Library& library) {
            LibraryRow row;
            library.store(row, game, false);
        });
        rig.parts.library.finish();
        rig.trigger(Action::ReviewMode);
        QTRY_COMPARE(rig.parts.preferences->hands.usual.tapHertz, 20);
        rig.parts.preferences.change([](Settings& settings) {
            settings.hands.guesses = false;
            settings.hands.usual.tapHertz = 9;
        });
        rig.start(Rules::Classic);
        rig.trigger(Action::ReviewMode);
        rig.parts.library.finish();
        QCOMPARE(rig.parts.preferences->hands.usual.tapHertz, 9);
    }

    void mistakesAreVisitedAndRetried()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.open(testData("movies/a19_short.fm2"));
        const GameReview* review = &rig.parts.review;

        QTRY_VERIFY_WITH_TIMEOUT(review->review().has_value(), 60'000);
        type(Qt::Key_M);
        QVERIFY(review->current() != nullptr && review->current()->grade >= Grade::Inaccuracy);
        SF_CONTAINS(rig.named<QLabel>("The better move")->text(), "Better is the ");
        rig.named<QComboBox>("Order of the mistakes")->setCurrentIndex(1);
        rig.parts.review.visit(review->listed(GameReview::Order::ByTime).front().first);
        const auto* mistakes = rig.named<QTreeWidget>("Mistakes");
        QCOMPARE(mistakes->indexOfTopLevelItem(mistakes->currentItem()), 0);
        const Frame mistake = rig.state().frame;
        type(Qt::Key_Y);
        QCOMPARE(rig.state().frame, mistake);
        rig.time.beats(100);
        QCOMPARE(rig.engine.game().branches().size(), 2);
        QVERIFY(rig.board->isVisible());
        type(Qt::Key_P);
        type(Qt::Key_M);
        QCOMPARE(rig.engine.game().current().id, BranchId::Main);
        QVERIFY(rig.state().frame > mistake);
        QVERIFY(mistakes->isVisible());
        QCOMPARE(mistakes->indexOfTopLevelItem(mistakes->currentItem()), 1);
    }

    void anotherPlaceIsJudgedWhereItIsDragged()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.open(testData("movies/a19_short.fm2"));
        QTRY_VERIFY_WITH_TIMEOUT(rig.parts.review.review().has_value(), 60'000);
        type(Qt::Key_M);
        const Piece best = rig.parts.review.current()->best.piece;
        PlaceChooser& chooser = rig.find<LessonPage>()->chooser();
        while (chooser.place().piece.turn != best.turn)
            type(Qt::Key_X);
        auto* board = rig.find<LessonPage>()->findChild<DiagramView*>();
        drag(board, {board->rectOf({0, 10}).center(), board->rectOf(best.pivot()).center()});
        rig.parts.coach.finish();
        SF_CONTAINS(rig.named<QLabel>("The verdict")->text(), "went to the best place");
        rig.trigger(Action::CopyMistake);
        QVERIFY(QGuiApplication::clipboard()->image().width() > 500);
        type(Qt::Key_F4);
        QVERIFY(rig.find<ReportPage>()->isVisible());
    }

    void theBestPlaceIsChosenWithTheMouseWhileTheGameStandsStill()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.session.paste("rules: classic\nlevel: 19\ncurrent: I\nnext: O\ngoal: best placement\n" +
                          QString("XXXXXXXXX.\n").repeated(4));
        rig.time.beats(500);
        QVERIFY(rig.parts.trainer.isChoosing());
        type(Qt::Key_X);
        drag(rig.board, {rig.board->rectOf({9, 18}).center()});
        rig.parts.coach.finish();
        QCOMPARE(rig.parts.trainer.stage(), Trainer::Stage::Solved);
        QCOMPARE(rig.state().lines, 4);
    }

    void theCoachPlaysEveryRuleSetUntilThePlayerTakesOver()
    {
        for (const Rules rules : {Rules::Classic, Rules::Casual, Rules::Modern}) {
            const Sandbox sandbox;
            Rig rig;
            rig.start(rules, 18);
            type(Qt::Key_F8);
            QTRY_VERIFY_WITH_TIMEOUT((rig.time.beats(500), rig.state().lines >= 4), 60'000);
            type(Qt::Key_Return);
            QVERIFY(!rig.engine.hasStandIn() && rig.engine.isLive() && !rig.engine.game().ranks());
        }
    }
};

SF_TEST_MAIN(coaching_test, QApplication, CoachingTest)
#include "coaching_test.moc"
