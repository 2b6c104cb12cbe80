#include "rules/standing.h"
#include "support/planted.h"
#include "support/rounds.h"
#include "ui/rig.h"
#include "you/you_page.h"

#include <QLabel>
#include <QToolButton>
using namespace sf;
using namespace sf::test;

class YouTest : public QObject {
    Q_OBJECT
    using Step = Trainer::Stage;

    static void store(const Game& game, qint64 started)
    {
        LibraryRow row{.started = started};
        Library(Library::defaultPath()).store(row, game, false);
    }

    static void settle(const Rig& rig)
    {
        rig.parts.library.finish();
        QCoreApplication::processEvents();
        rig.parts.library.finish();
    }

    static void tapKeys(Rig& rig, std::initializer_list<Button> buttons)
    {
        for (const Button button : buttons) {
            rig.engine.setHeldButtons(button);
            rig.time.beats(1);
            rig.engine.setHeldButtons({});
            rig.time.beats(1);
        }
        rig.time.beats(10);
    }

    static QToolButton* buttonOf(const Rig& rig, const QString& text)
    {
        const QList<QToolButton*> buttons = rig.window.findChildren<QToolButton*>();
        const auto found = std::ranges::find(buttons, text, &QToolButton::text);
        return found != buttons.end() ? *found : nullptr;
    }

private slots:

    void aBadRouteIsNamedAndDrilledAndAFaultTakesThePieceBack()
    {
        const Sandbox sandbox;
        for (int run = 1; run <= 6; ++run)
            store(plantedGame({Discipline::Race, Flaw::BadRoute, 80}, run), run);
        Rig rig;
        rig.trigger(Action::You);
        settle(rig);
        QCOMPARE(rig.named<QLabel>("What to work on")->text(),
                 "O to columns 1–2 takes you too many keys");
        buttonOf(rig, "Drill the routes")->click();
        settle(rig);
        const Trainer& trainer = rig.parts.trainer;
        SF_CONTAINS(trainer.exercise().scene.title, "DAS left");
        tapKeys(rig, {Button::Left, Button::Left, Button::Left, Button::Left, Button::HardDrop});
        QCOMPARE(trainer.report().result, Result::NeedlessKeys);
        QTRY_VERIFY(trainer.stage() != Step::Failed && rig.state().tally.locks == 0);
        QCOMPARE(trainer.workout().index(), 0);
        rig.engine.setHeldButtons(Button::Left);
        rig.time.beats(25);
        rig.engine.setHeldButtons({});
        tapKeys(rig, {Button::HardDrop});
        QTRY_COMPARE(trainer.workout().index(), 1);

        QTRY_VERIFY(rig.find<YouPage>() == nullptr);
        rig.trigger(Action::You);
        settle(rig);
        SF_CONTAINS(rig.named<QLabel>("Whether the practice is working")->text(),
                    "You began to practise it");
    }

    void aMatchOpensAsOneReportAndALostRoundCanBeSurvivedAgain()
    {
        const Sandbox sandbox;
        Setup setup = leagueSetup(3, 2);
        for (int round = 1; round <= 2; ++round) {
            const Game game =
                playRound(setup, {CoachSkill::Beginner, 40}, {CoachSkill::Strong, 150});
            QCOMPARE(game.timeline().lastState().phase, Phase::Over);
            store(game, round);
            setup = nextRoundOf(game);
        }
        Rig rig;
        rig.session.openStoredGame(1, Mode::Review);
        QTRY_COMPARE(rig.parts.review.page(), GameReview::Page::Match);
        QTRY_COMPARE(rig.parts.review.match().report().lost, 2);
        rig.parts.review.openRound(1);
        QTRY_COMPARE(roundOf(rig.engine.timeline()), 2);
        QTRY_VERIFY_WITH_TIMEOUT(buttonOf(rig, "Survive it again") != nullptr, 30'000);
        const Frame end = rig.engine.timeline().last();
        buttonOf(rig, "Survive it again")->click();
        QVERIFY(isAtSafeHeight(rig.state()) && rig.state().frame < end);
        rig.trigger(Action::Start);
        rig.time.beats(200);
        for (int piece = 0; piece < 20; ++piece)
            tapKeys(rig, {Button::HardDrop});
        QCOMPARE(rig.parts.trainer.report().result, Result::ToppedOut);
        rig.trigger(Action::Start);
        QVERIFY(rig.state().frame < end);

        rig.session.openStoredGame(1, Mode::Review);
        settle(rig);
        rig.parts.review.showMatch();
        QTRY_COMPARE(rig.parts.review.match().report().lost, 2);
        buttonOf(rig, "Survive the lost rounds")->click();
        QTRY_COMPARE(rig.parts.trainer.stage(), Step::Ready);
        QCOMPARE(rig.parts.trainer.workout().set().exercises.size(), 2U);
        rig.parts.trainer.next();
        QTRY_COMPARE(rig.parts.trainer.stage(), Step::Ready);
        QCOMPARE(roundOf(rig.engine.timeline()), 2);
        QVERIFY(isAtSafeHeight(rig.state()) && rig.state().frame < end);
    }
};

SF_TEST_MAIN(you_test, QApplication, YouTest)
#include "you_test.moc"
