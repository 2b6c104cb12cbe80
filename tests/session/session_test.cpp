#include "history/input_edits.h"
#include "rules/options.h"
#include "session/desk.h"
#include "storage/files.h"

#include <QSignalSpy>
using namespace sf;
using namespace sf::test;
using Topic = Notices::Topic;

class SessionTest : public QObject {
    Q_OBJECT

private slots:

    void aGameIsPlayedRewoundAndSaved()
    {
        const Sandbox sandbox;
        Desk desk;
        desk.start(Rules::Casual);
        desk.time.beats(100);
        desk.transport.setRewinding(true);
        desk.time.beats(100);
        desk.engine.setHeldButtons(Button::Left);
        desk.transport.takeOver();
        desk.time.beats(72 + 12);
        QVERIFY(desk.session.files().saveGameTo(sandbox.path("game.sfr")));
        const Game saved = loadGame(sandbox.path("game.sfr"));
        QCOMPARE(saved.branches().size(), 2);
        QVERIFY(saved.timeline().lastState() == desk.engine.state());
    }

    void openingIsOneTransitionAndAFailedOneChangesNothing()
    {
        const Sandbox sandbox;
        Desk desk;
        desk.start(Rules::Casual);
        desk.time.beats(9);
        QVERIFY(!desk.open(sandbox.path("missing")));
        QVERIFY(desk.engine.isLive());
        SF_CONTAINS(desk.notice(), "missing: cannot be opened");
        desk.openMovie();
        QCOMPARE(desk.session.mode(), Mode::Review);
        QCOMPARE(desk.notice(), "");
        QVERIFY(desk.session.paste("XX.XXXXXXX") && desk.session.mode() == Mode::Edit);
        QVERIFY(desk.session.playDraft() && desk.session.mode() == Mode::Play);
        QCOMPARE(desk.session.game().provenance().origin, Origin::Position);
        QCOMPARE(desk.storedGames().size(), 1);
        QCOMPARE(desk.prompter.questions, QStringList());
    }

    void onlyAnUnhelpedGamePlayedHereRanks()
    {
        const Sandbox sandbox;
        Desk desk;
        RecordedPlayer standIn;
        const QList<std::pair<Help, std::function<void()>>> helps{
            {Help::Rewound, [&] { desk.engine.takeBack(), desk.time.beats(80); }},
            {Help::Slowed, [&] { desk.session.advanceFrame(); }},
            {Help::Edited, [&] { desk.session.edit([](Game& game) { insertFrame(game, 5); }); }},
            {Help::Coached, [&] { desk.engine.play(standIn); }}};
        for (const auto& [help, use] : helps) {
            desk.start(Rules::Casual);
            desk.time.beats(30);
            QVERIFY(desk.session.game().ranks());
            use();
            desk.session.undo();
            QVERIFY(desk.session.game().provenance().help.has(help) &&
                    !desk.session.game().ranks());
        }
        desk.openMovie();
        QVERIFY(!desk.session.game().ranks());
        desk.session.edit([](Game& game) { game.setBookmark({500, "a", {}}); });
        QVERIFY(desk.session.quit());
        for (const LibraryEntry& entry : desk.storedGames())
            QVERIFY(entry.summary.practice);
    }

    void aDrawingOutlivesEveryWayOfLeavingIt()
    {
        const QList<std::function<void(Desk&)>> waysOut{
            [](Desk& desk) { desk.session.paste("X........."), desk.transport.start(); },
            [](Desk& desk) { desk.session.editEmptyBoard(); },
            [](Desk& desk) { desk.session.playDraft(); },
            [](Desk& desk) { desk.start(Rules::Modern), desk.session.quit(); },
            [](Desk& desk) { desk.session.suspend(); },
            [](Desk& desk) {
                std::ignore = QTest::qWaitFor([&] { return desk.library.exists(); });
            }};
        for (const auto& leave : waysOut) {
            const Sandbox sandbox;
            {
                Desk desk;
                desk.session.editEmptyBoard();
                desk.draw({3, 19});
                desk.draw({4, 19});
                leave(desk);
                QCOMPARE(desk.prompter.questions, QStringList());
            }
            const std::vector<StoredDraft> drafts = Library(Library::defaultPath()).drafts().all();
            QCOMPARE(drafts.size(), 1);
            QCOMPARE(rowsOf(drafts[0].scene.position.board), QStringList{"...XX....."});
        }
    }

    void workThatWasOpenAtTheEndIsOfferedBackOnce()
    {
        const Sandbox sandbox;
        {
            Desk desk;
            desk.start(Rules::Classic, 19);
            desk.time.beats(100'000);
            desk.session.edit([](Game& game) { game.setBookmark({50, "mine", {}}); });
            desk.session.editEmptyBoard();
            desk.draw({0, 19});
            desk.session.suspend();
        }
        {
            Desk desk;
            desk.session.offerInterruptedWork();
            desk.library.finish();
            desk.session.notices().acceptOffer(Topic::InterruptedGame);
            desk.library.finish();
            QCOMPARE(desk.session.game().current().bookmarks.at(0).name, "mine");
            QVERIFY(desk.session.game().ranks());
            desk.session.notices().acceptOffer(Topic::InterruptedDraft);
            desk.draw({1, 19});
            QVERIFY(desk.session.playDraft() && desk.session.quit());
        }
        Desk desk;
        desk.session.offerInterruptedWork();
        desk.library.finish();
        QVERIFY(desk.session.notices().toShow().isEmpty());
        const std::vector<StoredDraft> drafts = Library(Library::defaultPath()).drafts().all();
        QCOMPARE(drafts.size(), 1);
        QCOMPARE(rowsOf(drafts[0].scene.position.board), QStringList{"XX........"});
    }

    void savingOverSomeoneElsesChangesAsksFirst()
    {
        const Sandbox sandbox;
        const QString path = sandbox.path("game.sfr");
        writeFile(path, readFile(testData("version-1/casual.sfr")));
        Desk first;
        Desk second;
        QVERIFY(first.open(path) && second.open(path));
        for (Desk* desk : {&first, &second}) {
            desk->session.edit([&](Game& game) {
                game.rename(game.current().id, desk == &first ? "First" : "Second");
            });
            desk->session.save();
        }
        first.session.save();
        QCOMPARE(first.prompter.questions, QStringList());
        SF_CONTAINS(second.prompter.questions.join(""), "game.sfr has been changed");
        QCOMPARE(loadGame(path).current().name, "First");
        second.prompter.aboutClash = Prompter::Clash::Replace;
        second.session.save();
        QCOMPARE(loadGame(path).current().name, "Second");
    }

    void anExportIsNotOfferedItsSourcesName()
    {
        const Sandbox sandbox;
        Desk desk;
        desk.openMovie();
        desk.session.files().exportMovie();
        QCOMPARE(desk.prompter.questions, QStringList{"a19_short-edited"});
    }

    void aBranchInAFreshlyOpenedGameCanBeUndoneButPlainPlayCannot()
    {
        const Sandbox sandbox;
        Desk desk;
        desk.openMovie();
        desk.session.advanceFrame();
        QCOMPARE(desk.session.game().branches().size(), 2);
        desk.session.undo();
        QCOMPARE(desk.session.game().branches().size(), 1);
        desk.start(Rules::Casual);
        desk.time.beats(30);
        QVERIFY(!desk.session.canUndo());
    }

    void retriesOfOneMomentAreSiblings()
    {
        const Sandbox sandbox;
        Desk desk;
        desk.openMovie();
        desk.engine.seek(900);
        desk.session.editFrame();
        desk.transport.start();
        for (int retry = 0; retry < 3; ++retry) {
            desk.time.beats(100);
            desk.session.playAgain();
        }
        desk.time.beats(100);
        QCOMPARE(desk.session.game().branches().size(), 5);
        for (const Branch* branch : desk.session.game().branches())
            QCOMPARE(branch->parent,
                     branch->id == BranchId::Main ? BranchId::None : BranchId::Main);
    }

    void playingAgainKeepsATypedSeedOnly()
    {
        const Sandbox sandbox;
        Desk desk;
        for (const QString& typed : {QString("5"), QString()}) {
            desk.start(Rules::Modern, 3, typed);
            const Setup before = desk.session.game().setup();
            desk.session.playAgain();
            QCOMPARE(desk.session.game().setup() == before, !typed.isEmpty());
            QCOMPARE(desk.session.game().setup().level, 3);
        }
    }

    void aPastedPositionDoesNotTakeAnEarlierPositionsLevel()
    {
        const Sandbox sandbox;
        Desk desk;
        desk.start(Rules::Classic, 5);
        desk.session.paste("level: 19\nX.........");
        desk.session.paste("XX........");
        QCOMPARE(desk.session.draft().position.level, 5);
        desk.session.paste("rules: modern\nXX........");
        QCOMPARE(desk.session.draft().position.level, 1);
    }

    void aLibraryThatFailsStaysInViewUntilItWorks()
    {
        const Sandbox sandbox;
        writeFile(dataFolder(), "a file where the folder should be");
        Desk desk;
        desk.start(Rules::Casual);
        desk.time.beats(10);
        desk.session.suspend();
        desk.session.notices().confirm("Copied");
        desk.session.paste("XX........");
        desk.draw({5, 19});
        SF_CONTAINS(desk.notice(Topic::LibraryDown), "games are not being stored");
        QVERIFY(!desk.session.quit());
        SF_CONTAINS(desk.prompter.questions.join(""),
                    "A position that you drew could not be stored");
        QVERIFY(QFile::remove(dataFolder()));
        QVERIFY(desk.session.quit());
        QCOMPARE(desk.notice(Topic::LibraryDown), "");
        QCOMPARE(desk.storedGames().size(), 1);
    }
};

SF_TEST_MAIN(session_test, QCoreApplication, SessionTest)
#include "session_test.moc"
