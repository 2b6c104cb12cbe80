#include "review/across_games.h"
#include "storage/files.h"
#include "storage/imports.h"
#include "storage/progress.h"
#include "support/foreign_files.h"
#include "support/support.h"

using namespace sf;
using namespace sf::test;

class PlayersTest : public QObject {
    Q_OBJECT

private slots:

    void progressHasOnlyTheGamesOfWhoeverYouSayYouAre()
    {
        const Sandbox sandbox;
        Library library(sandbox.path("library.sqlite"));
        Intake intake([&](const auto& work) { work(library); });
        writeFile(sandbox.path("final.ttrm"), tetrioMatch("Left"));
        const int games = importFile(intake, listFile(sandbox.path("final.ttrm"))).stored;
        QVERIFY(tracksOf(library.entries()).empty());

        library.players().setOwnNames({"other", " left "});
        std::vector<LibraryEntry> entries = library.entries();
        const Track track = tracksOf(entries).at(0);
        QCOMPARE(std::ssize(track.games),
                 std::ranges::count(entries, "Left", &LibraryEntry::player));
        QVERIFY(std::ssize(track.games) < games);
        QVERIFY(track.games[0]->file.endsWith("final.ttrm"));
        QVERIFY(rollingAverages(track, Measure::Score).empty());
        QCOMPARE(rollingAverages(track, Measure::WinRate).back(), 100);

        // The choice outlasts a second import, and a change to the game.
        const qint64 id = track.games[0]->id;
        library.players().setPlayerOf({id}, "A friend");
        importFile(intake, listFile(sandbox.path("final.ttrm")));
        auto [loaded, row] = library.load(id);
        library.store(row, loaded.game, false);
        QCOMPARE(library.entryOf(id)->player, "A friend");
        QVERIFY(!library.entryOf(id)->isOwn);
    }

    void misdropsAreToldByPieceSideAndLevel()
    {
        const auto misdrop = [](Tetromino type, int x, int level) {
            const Placement place{Piece::at(type, ShapeSet::Cartridge, 0, {x, 10})};
            return Verdict{.played = place, .best = place, .misdrop = true, .level = level};
        };
        using enum Tetromino;
        const Review review{{misdrop(L, 1, 19), misdrop(L, 2, 19), misdrop(L, 8, 19),
                             misdrop(T, 1, 18), misdrop(O, 1, 19)}};
        SF_CONTAINS(misdropPattern({&review, 1}),
                    "Of 5 misdrops and hangs, 3 were with the L, 4 were meant for the left side, "
                    "and 4 came on level 19.");
    }
};

SF_TEST_MAIN(players_test, QCoreApplication, PlayersTest)
#include "players_test.moc"
