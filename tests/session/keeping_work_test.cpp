#include "formats/fumen/fumen.h"
#include "formats/fumen/fumen_edits.h"
#include "history/input_edits.h"
#include "session/desk.h"
#include "storage/files.h"
#include "support/foreign_files.h"

#include <QSignalSpy>

using namespace sf;
using namespace sf::test;

class KeepingWorkTest : public QObject {
    Q_OBJECT

    /// Opens a fumen of a whole game, at its eleventh page.
    static void openPages(Desk& desk)
    {
        desk.session.paste(
            writeFumen(fumenOf(loadGame(testData("movies/a19_short.fm2")).timeline())));
        desk.session.turnPage(10);
    }

    static Scene makePuzzle(Desk& desk)
    {
        desk.session.editDraft([](Draft& draft) {
            draft.title = "My puzzle";
            draft.position.hold = Tetromino::I;
            draft.puzzle = Puzzle();
        });
        desk.session.editDraft([](Draft& draft) {
            const GameState state = startGame(draft.setup, draft.position);
            draft.puzzle->answer = {{state.piece.type, state.memory.dropped(state.piece).cells()}};
        });
        return desk.session.draft();
    }

    static void pause(Desk& desk)
    {
        desk.start(Rules::Classic);
        desk.time.beats(200);
        desk.transport.pause();
    }

private slots:

    void aPuzzleMadeOnAPageIsSavedWhole()
    {
        const Sandbox sandbox;
        Desk desk;
        openPages(desk);
        const QByteArray puzzle = writePosition(makePuzzle(desk));
        desk.prompter.path = sandbox.path("saved");
        desk.session.save();
        QCOMPARE(readFile(sandbox.path("saved")), puzzle);
        QVERIFY(puzzle.contains("answer:") &&
                desk.prompter.questions.last().startsWith("position-"));
    }

    void thePageThatWasOpenIsBroughtBackAndOthersKeepTheirPuzzles()
    {
        const Sandbox sandbox;
        QByteArray puzzle;
        {
            Desk desk;
            openPages(desk);
            puzzle = writePosition(makePuzzle(desk));
            desk.session.turnPage(1);
            QVERIFY(!desk.session.draft().puzzle);
            desk.session.quit();
        }
        Desk desk;
        desk.session.offerInterruptedWork();
        desk.library.finish();
        desk.session.notices().acceptOffer(Notices::Topic::InterruptedDraft);
        QCOMPARE(desk.session.draft().page, 11);
        desk.session.turnPage(-1);
        QCOMPARE(writePosition(desk.session.draft()), puzzle);
    }

    void eachPageKeepsItsSetUp()
    {
        const Sandbox sandbox;
        Desk desk;
        openPages(desk);
        desk.session.editDraft([](Draft& draft) {
            draft.setup = setupOf(Rules::Classic, 19);
            draft.position.level = 19;
            draft.position = fitted(draft.position, draft.setup);
        });
        const QByteArray before = writePosition(desk.session.draft());
        desk.session.turnPage(1);
        QCOMPARE(desk.session.draft().setup.rules, Rules::Modern);
        desk.session.turnPage(-1);
        QCOMPARE(writePosition(desk.session.draft()), before);
    }

    void replacingACommentChangesNothingElse()
    {
        const Sandbox sandbox;
        Desk desk;
        openPages(desk);
        const QByteArray puzzle = writePosition(makePuzzle(desk));
        for (const QString text : {"two words", "", "other; words"}) {
            desk.session.editPages(
                [&](Fumen& pages, std::size_t page) { setNote(pages[page], text); });
            QCOMPARE(desk.session.draft().pages()[10].note(), text);
            QCOMPARE(writePosition(desk.session.draft()), puzzle);
        }
    }

    void aFileThatIsOpenedAgainHasItsNotesAndItsRegion()
    {
        const Sandbox sandbox;
        writeFile(sandbox.path("game.ngf"),
                  filmed(loadGame(testData("movies/a19_short.fm2")).timeline()).join());
        for (int visit = 0; visit < 3; ++visit) {
            Desk desk;
            desk.open(sandbox.path("game.ngf"));
            desk.library.finish();
            QCOMPARE(desk.session.game().current().bookmarks.size(), visit);
            QCOMPARE(desk.session.game().setup().classic.region,
                     visit < 2 ? Region::Ntsc : Region::Pal);
            desk.session.edit([&](Game& game) {
                game.setBookmark({100 + 50 * visit, "note", {}});
            });
            if (visit == 1)
                desk.session.switchRegion();
            desk.session.quit();
            QCOMPARE(desk.storedGames().size(), 1);
        }
        QCOMPARE(Library(Library::defaultPath()).load(1).first.game.current().bookmarks.size(), 3);
    }

    void editingTheMenuFramesIsUndoneAndRedone()
    {
        const Sandbox sandbox;
        Desk desk;
        desk.openMovie();
        const Frame first = desk.engine.timeline().first();
        std::vector<Buttons> menu(desk.session.game().menuButtons().begin(),
                                  desk.session.game().menuButtons().end());
        menu.insert(menu.begin(), Buttons());
        QVERIFY(
            desk.session.openVariant([&] { return withMenuButtons(desk.session.game(), menu); }));
        QVERIFY(desk.engine.timeline().first() == first + 1 && desk.session.canUndo());
        desk.session.undo();
        QCOMPARE(desk.engine.timeline().first(), first);
        QVERIFY(desk.session.gameDocument().file().path.endsWith(".fm2"));
        desk.session.redo();
        QCOMPARE(desk.engine.timeline().first(), first + 1);
        QCOMPARE(desk.storedGames().size(), 1);
    }

    void seeingTheStackOfAPausedGameMakesItPractice()
    {
        const Sandbox sandbox;
        Desk desk;
        const std::vector<std::function<void()>> routes{
            [&] { desk.engine.seek(desk.engine.state().frame - 1); },
            [&] { desk.session.setMode(Mode::Review); },
            [&] { desk.session.setMode(Mode::Edit); },
            [&] { desk.transport.toggleReplay(-1); },
            [&] { desk.transport.takeOver(); },
            [&] { desk.session.savePosition(); }};
        for (const auto& route : routes) {
            pause(desk);
            desk.transport.pause();
            desk.time.beats(5);
            desk.transport.pause();
            QVERIFY(desk.session.game().ranks());
            const QSignalSpy told(&desk.session.notices(), &Notices::confirmed);
            route();
            QVERIFY(desk.session.game().provenance().help == Help::Peeked);
            SF_CONTAINS(told.at(0).at(0).toString(), "practice");
        }
    }

    void openingAPausedGameFromTheLibraryKeepsItHiddenAndRanked()
    {
        const Sandbox sandbox;
        Desk desk;
        pause(desk);
        desk.openMovie();
        desk.session.openStoredGame(desk.storedGames().at(0).id, Mode::Review);
        desk.library.finish();
        QVERIFY(desk.session.game().ranks() && desk.session.mode() == Mode::Play);
    }
};

SF_TEST_MAIN(keeping_work_test, QCoreApplication, KeepingWorkTest)
#include "keeping_work_test.moc"
