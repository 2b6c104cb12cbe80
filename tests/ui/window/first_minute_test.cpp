#include "handling/tap_tester.h"
#include "history_bar/history_bar.h"
#include "panels/keys_card.h"
#include "panels/preview_card.h"
#include "panels/statistics_card.h"
#include "storage/files.h"
#include "ui/rig.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
using namespace sf;
using namespace sf::test;

class FirstMinuteTest : public QObject {
    Q_OBJECT

    static bool showsStack(const Rig& rig)
    {
        return std::ranges::any_of(rig.board->picture().tiles,
                                   [](Tile tile) { return tile.cell != emptyCell; });
    }

private slots:

    void oneKeyOrAPadsStartPlaysTheModernGameInTheSimpleView()
    {
        for (const bool withPad : {false, true}) {
            const Sandbox sandbox;
            {
                Rig rig;
                rig.window.welcome();
                QVERIFY(!rig.board->isVisible());
                withPad ? rig.trigger(Action::Start) : type(Qt::Key_Return);
                rig.time.beats(80);
                type(Qt::Key_Space);
                rig.time.beats(2);
                QCOMPARE(modeOf(rig.session.game()), "Modern Marathon");
                QCOMPARE(rig.state().tally.locks, 1);
                QVERIFY(rig.board->isVisible() && rig.find<KeysCard>()->isVisible());
                QVERIFY(!rig.find<HistoryBar>()->isVisible() &&
                        !rig.find<StatisticsCard>()->isVisible());
                rig.trigger(Action::ReviewMode);
                QVERIFY(rig.find<HistoryBar>()->isVisible());
            }
            Rig again;
            again.window.welcome();
            QVERIFY(again.find<HomePage>() == nullptr);
            QCOMPARE(modeOf(again.session.game()), "Modern Marathon");
        }
    }

    void anyCommonModeIsTwoKeysAway()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.parts.preferences.change([](Settings& settings) {
            settings.welcomed = true;
            settings.newGame.modern.dasTenths = 65;
        });
        for (const auto& [key, mode] : {std::pair(Qt::Key_3, "Classic NTSC A-type"),
                                        {Qt::Key_4, "Modern Sprint"},
                                        {Qt::Key_8, "Modern League"}}) {
            rig.engine.play();
            type(Qt::Key_F5);
            QVERIFY(!rig.board->isVisible() && !rig.engine.isLive());
            QCoreApplication::processEvents();
            type(key);
            QCOMPARE(modeOf(rig.session.game()), mode);
            QVERIFY(rig.board->isVisible());
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        QCOMPARE(rig.state().setup.modern.dasTenths, 65);
    }

    void mashingKeysToATopOutEarnsNoPraise()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.session.startGame(firstGame(), {}, Session::Start::AtOnce);
        while (!rig.state().ended()) {
            type(Qt::Key_Space);
            rig.time.beats(3);
        }
        rig.parts.library.finish();
        QVERIFY(rig.session.standing() && rig.state().score > 0);
        QVERIFY(!rig.message().contains("best"));
    }

    void aMessageDoesNotMoveTheEditorsBoard()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.trigger(Action::EditEmpty);
        const auto place = [&] {
            QTest::qWait(20);
            return QRect(rig.board->mapToGlobal(QPoint()), rig.board->size());
        };
        const QRect before = place();
        rig.session.paste("no position");
        QVERIFY(!rig.notice().isEmpty());
        QCOMPARE(place(), before);
    }

    void theFirstReleasesSettingsAreNoNewcomersAndKeepTheirGhost()
    {
        QStringList problems;
        const Settings old = Settings::read(
            R"({"format": "stackframe-settings", "version": 1, "ghost": true})", problems);
        QVERIFY(old.welcomed && old.options.has(Option::ClassicGhost) &&
                !old.options.has(Option::Simple));
        const Settings sample =
            Settings::read(readFile(testData("version-2/settings.json")), problems);
        QVERIFY(sample.welcomed && sample.options.has(Option::Simple) &&
                sample.playedRules == QStringList{"modern"});
        QCOMPARE(problems, QStringList());
    }

    void theKeysShowBeforeARuleSetsFirstGameOnly()
    {
        const Sandbox sandbox;
        Rig rig;
        for (const bool isFirst : {true, false}) {
            rig.onDialog([&](QDialog* dialog) {
                rig.named<QComboBox>("Rules")->setCurrentText("Modern");
                dialog->accept();
            });
            rig.trigger(Action::NewGame);
            QCOMPARE(rig.message().contains("Space"), isFirst);
            QCOMPARE(rig.engine.isLive(), !isFirst);
            rig.engine.play();
        }
    }

    void aPausedGameThatCountsHidesItsStackAndShowsTheKeys()
    {
        const Sandbox sandbox;
        Rig rig;
        rig.start(Rules::Modern);
        rig.time.beats(20);
        type(Qt::Key_P);
        QVERIFY(!showsStack(rig) && rig.message().contains("Space"));
        QCOMPARE(rig.named<PreviewCard>("Next")->accessibleDescription(), "-----");
        type(Qt::Key_P);
        QVERIFY(showsStack(rig));
        type(Qt::Key_P);
        rig.engine.noteHelp(Help::Slowed);
        QVERIFY(showsStack(rig));
    }

    void classicHasNoGhostUnlessItIsAskedFor()
    {
        const Sandbox sandbox;
        Rig rig;
        const auto hasGhost = [&](Rules rules) {
            rig.start(rules);
            QCoreApplication::processEvents();
            const QPointF centre =
                rig.board->rectOf(rig.state().memory.dropped(rig.state().piece).cells().back())
                    .center();
            return rig.board->grab().toImage().pixelColor(centre.toPoint()) !=
                   rig.parts.preferences.theme().well;
        };
        QVERIFY(hasGhost(Rules::Modern) && !hasGhost(Rules::Classic));
        rig.parts.preferences.set(Option::ClassicGhost, true);
        QVERIFY(hasGhost(Rules::Classic));
    }

    void theTapTesterGivesItsSpeedToTheCoach()
    {
        const Sandbox sandbox;
        const Rig rig;
        rig.onDialog([](QDialog* dialog) {
            for (quint64 tap = 1; tap <= 6; ++tap) {
                QKeyEvent event(QEvent::KeyPress, Qt::Key_Left, {});
                event.setTimestamp(50 * tap);
                QApplication::sendEvent(dialog, &event);
            }
            dialog->accept();
        });
        rig.trigger(Action::TapTester);
        QCOMPARE(rig.parts.coach.hand().tapHertz, 20);
    }
};

SF_TEST_MAIN(first_minute_test, QApplication, FirstMinuteTest)
#include "first_minute_test.moc"
