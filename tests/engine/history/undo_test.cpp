#include "formats/recording/recording.h"
#include "history/input_edits.h"
#include "history/undo_history.h"
#include "support/support.h"
using namespace sf;
using namespace sf::test;

class UndoTest : public QObject {
    Q_OBJECT

    static void changeAtRandom(Game& game, Random& random)
    {
        const Timeline& timeline = game.timeline();
        const Frame frame = timeline.first() + random.below(timeline.last() - timeline.first() + 1);
        const std::vector<const Branch*> branches = game.branches();
        const BranchId id = branches[random.below(static_cast<int>(branches.size()))]->id;
        const std::array<std::function<void()>, 9> changes{
            [&] { insertFrame(game, frame); },
            [&] { deleteFrame(game, frame); },
            [&] { setButton(game, frame, frame + random.below(400), Button::HardDrop, true); },
            [&] {
                game.setBookmark({frame, "a", "b"});
            },
            [&] {
                game.branchWith(
                    {frame,
                     Edit::Kind::Position,
                     {.board = Memory(timeline.lastState().memory.size()), .level = 1}});
            },
            [&] { game.continueFrom(frame), playAtRandom(game.timeline(), random, 300); },
            [&] { game.switchTo(id); },
            [&] { game.rename(id, std::to_string(frame)); },
            [&] { game.remove(id); }};
        changes[random.below(changes.size())]();
    }

private slots:

    void everyKindOfChangeIsUndoneAndRedoneExactly()
    {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Random random{seed};
            Moment now{Game::fresh(setupOf(static_cast<Rules>(seed % 3), 5, seed)), 0};
            // Undoing does not take back the help that a game has had.
            now.game.noteHelp(Help::Rewound);
            now.game.noteHelp(Help::Edited);
            playAtRandom(now.game.timeline(), random, 900);
            UndoHistory history;
            QByteArrayList saved{writeRecording(now.game)};
            for (int step = 0; step < 30; ++step) {
                history.beginStep(now);
                changeAtRandom(now.game, random);
                saved << writeRecording(now.game);
            }
            for (qsizetype step = saved.size() - 2; step >= 0; --step) {
                now = history.undo(now);
                QCOMPARE(writeRecording(now.game), saved[step]);
            }
            QVERIFY(!history.canUndo());
            for (const QByteArray& bytes : saved.mid(1)) {
                now = history.redo(now);
                QCOMPARE(writeRecording(now.game), bytes);
            }
        }
    }

    void aStepHoldsTheChangeAndNotTheGame()
    {
        Moment now{loadGame(testData("movies/a05_short.fm2")), 0};
        for (Frame frame = 1000; frame < 3000; ++frame)
            now.game.setBookmark({frame, "name", std::string(100, 'n')});
        now.game.branchWith(
            {3000, Edit::Kind::Queue, {.queue = std::vector(maxQueue, Tetromino::I)}});
        UndoHistory history;
        for (int step = 0; step <= 50; ++step) {
            history.beginStep(now);
            (step % 2 == 0 ? insertFrame : deleteFrame)(now.game, 700);
        }
        QVERIFY2(history.bytesUsed() < 50 * std::size_t{1000},
                 qPrintable(QString::number(history.bytesUsed())));
    }
};

SF_TEST_MAIN(undo_test, QCoreApplication, UndoTest)
#include "undo_test.moc"
