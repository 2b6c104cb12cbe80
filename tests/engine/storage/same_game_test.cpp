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
            const Summary& summary = entry.summary;
            games << QString("%1 %2 %3 %4 %5 %6 %7")
                         .arg(QFileInfo(entry.file).fileName(),
                              game.setup().classic.region == Region::Pal ? "PAL" : "NTSC")
                         .arg(*summary.startLevel)
                         .arg(*factsOf(game).doubleFrom)
                         .arg(*summary.placements)
                         .arg(summary.score)
                         .arg(entry.isOwn ? "own" : entry.player);
        }
        games.sort();
        // Release 0.2.0 stored these as seven games: one on level 0, one as PAL, none at double
        // speed. Each has its level, the level of double speed, its placements and its score.
        QCOMPARE(games, QStringList({"double.ngf NTSC 39 39 19 872920 own",
                                     "fifty.ngf NTSC 29 0 13 1505680 own",
                                     "level-30.ngf NTSC 30 0 17 1542880 own",
                                     "two.mp4 NTSC 18 0 10 91200 Screen 1 from the left",
                                     "two.mp4 NTSC 18 0 9 228760 Screen 2 from the left",
                                     "whole.ngf NTSC 18 0 21 22800 own"}));
    }
};

SF_TEST_MAIN(same_game_test, QCoreApplication, SameGameTest)
#include "same_game_test.moc"
