#include "formats/console/facts.h"
#include "formats/recording/recording.h"
#include "history/queries.h"
#include "storage/files.h"
#include "storage/library.h"
#include "support/console_games.h"
#include "support/foreign_files.h"
#include "support/support.h"

using namespace sf;
using namespace sf::test;

/// A console's game has one row, however often and however much of it is read.
class SameGameTest : public QObject {
    Q_OBJECT
    const Timeline m_played = coachedGame({.level = 18}, 40);

    /// From just after one piece has spawned to just after another has.
    Game part(int first, int last, int everyNth = 2) const
    {
        const auto indexOf = [&](int piece) {
            return (*frameOfPiece(m_played, piece) + 3 - m_played.first()) / everyNth;
        };
        const QList<QByteArray> frames =
            filmed(m_played, {.everyNth = everyNth}).first(indexOf(last));
        return readGame(frames.mid(first > 1 ? indexOf(first) - 1 : 0).join()).game;
    }

    static Game withNoteOnPiece(Game game, int piece, const std::string& note)
    {
        game.setBookmark({*frameOfPiece(game.timeline(), piece) + 10, "", note});
        return game;
    }

private slots:

    void partsInAnyOrderBecomeTheWholeGameWithItsNotes()
    {
        std::array parts{withNoteOnPiece(part(1, 9), 3, "3"),
                         withNoteOnPiece(part(1, 22, 3), 20, "20"),
                         withNoteOnPiece(part(15, 41, 1), 16, "30")};
        std::array order{0, 1, 2};
        do {
            const Sandbox sandbox;
            Library library(sandbox.path("library"));
            for (const int index : order)
                library.import(parts[index]);
            QCOMPARE(library.entries().size(), 1);
            const Game whole = library.load(library.entries()[0].id).first.game;
            QCOMPARE(whole.timeline().lastState().tally.locks, 40);
            QCOMPARE(whole.timeline().lastState().score, m_played.lastState().score);
            QCOMPARE(whole.timeline().past()->gaps(), 0);
            QCOMPARE(whole.current().bookmarks.size(), 3);
            for (const Bookmark& bookmark : whole.current().bookmarks)
                QCOMPARE(whole.timeline().at(bookmark.frame).tally.pieces,
                         std::stoi(bookmark.note));
            QVERIFY(std::ranges::none_of(parts,
                                         [&](const Game& part) { return library.import(part); }));
        } while (std::ranges::next_permutation(order).found);
    }

    void storingAPartNeverShortensTheGame()
    {
        const Sandbox sandbox;
        Library library(sandbox.path("library"));
        library.import(part(1, 41), "whole.ngf");
        library.players().setPlayerOf({1}, "guest");
        LibraryRow row = library.copyOf(part(1, 9)).second;
        library.store(row, withNoteOnPiece(part(1, 9), 2, "kept"), false);
        const LibraryEntry entry = library.entries().at(0);
        QCOMPARE(entry.summary.placements, 40);
        QCOMPARE(entry.player + ' ' + entry.file, "guest whole.ngf");
        QCOMPARE(library.load(1).first.game.current().bookmarks.at(0).note, "kept");
    }

    void gamesThatOnlyBeginAlikeStayApart()
    {
        const Sandbox sandbox;
        Library library(sandbox.path("library"));
        for (const auto& [level, pieces] :
             {std::pair(18, "LJOISZTLJOISZTL"), {18, "LJOISZTLJTTZZOO"}, {15, "LJOISZTLJOISZTL"}})
            QVERIFY(library.import(readGame(filmed(dealtGame(level, pieces)).join()).game));
    }

    void gamesThatWereMisreadAreCorrected()
    {
        const Sandbox sandbox;
        writeFile(sandbox.path("library"), readFile(testData("version-6/misread.sqlite")));
        Library library(sandbox.path("library"));
        QVERIFY(library.hasOldGames());
        library.completeOldGames();
        QVERIFY(!library.hasOldGames());
        QStringList games;
        for (const LibraryEntry& entry : library.entries()) {
            const Game game = library.load(entry.id).first.game;
            games << QString("%1: %2, level %3, double from %4, %5 placements, %6 points, %7")
                         .arg(QFileInfo(entry.file).fileName(), entry.summary.mode)
                         .arg(*entry.summary.startLevel)
                         .arg(*factsOf(game).doubleFrom)
                         .arg(*entry.summary.placements)
                         .arg(entry.summary.score)
                         .arg(entry.isOwn ? "own" : entry.player);
        }
        games.sort();
        // Release 0.2.0 stored these as seven games: one on level 0, one as PAL, none at double
        // speed.
        QCOMPARE(games, QStringList({"double.ngf: NES console, level 39, double from 39, 19 "
                                     "placements, 872920 points, own",
                                     "fifty.ngf: NES console, level 29, double from 0, 13 "
                                     "placements, 1505680 points, own",
                                     "level-30.ngf: NES console, level 30, double from 0, 17 "
                                     "placements, 1542880 points, own",
                                     "two.mp4: NES console, level 18, double from 0, 10 "
                                     "placements, 91200 points, Screen 1 from the left",
                                     "two.mp4: NES console, level 18, double from 0, 9 placements, "
                                     "228760 points, Screen 2 from the left",
                                     "whole.ngf: NES console, level 18, double from 0, 21 "
                                     "placements, 22800 points, own"}));
    }
};

SF_TEST_MAIN(same_game_test, QCoreApplication, SameGameTest)
#include "same_game_test.moc"
