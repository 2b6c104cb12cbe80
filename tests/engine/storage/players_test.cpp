#include "storage/files.h"
#include "storage/imports.h"
#include "storage/library.h"
#include "storage/live_games.h"
#include "support/console_games.h"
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
        QVERIFY(library.studies().careers().empty());

        library.players().setOwnNames({"other", " left "});
        const std::vector<GameRecord> own = library.studies().careers().at(0).games;
        QCOMPARE(std::ssize(own),
                 std::ranges::count(library.entries(), "Left", &LibraryEntry::player));
        QVERIFY(std::ssize(own) < games);
        QCOMPARE(own[0].study.ending, Ending::Kind::Won);

        // The choice outlasts a second import, and a change to the game.
        const qint64 id = own[0].id;
        QVERIFY(library.entryOf(id)->file.endsWith("final.ttrm"));
        library.players().setPlayerOf({id}, "A friend");
        importFile(intake, listFile(sandbox.path("final.ttrm")));
        auto [loaded, row] = library.load(id);
        library.store(row, loaded.game, false);
        QCOMPARE(library.entryOf(id)->player, "A friend");
        QVERIFY(!library.entryOf(id)->isOwn);
    }

    void tonightsGamesAreYourFinishedOnesOfTheLastHours()
    {
        const Sandbox sandbox;
        Library library(sandbox.path("library.sqlite"));
        const auto add = [&](int seed, int pieces, bool topsOut) {
            Timeline played = coachedGame(setupOf(Rules::Classic, 18, seed), pieces);
            while (topsOut && !played.lastState().ended())
                played.append({});
            const Game game = readGame(filmed(played).join()).game;
            library.import(game);
            return library.idOfImported(game);
        };
        const qint64 whole = add(10, 45, true);
        add(20, 45, false);
        add(30, 5, true);
        library.players().setPlayerOf({add(40, 45, true)}, "A friend");

        const QDateTime start = QDateTime::fromMSecsSinceEpoch(library.entryOf(whole)->started);
        const std::vector<LibraryEntry> tonight = tonightsGames(library, start.addSecs(7LL * 3600));
        QCOMPARE(tonight.size(), 1U);
        QCOMPARE(tonight[0].id, whole);
        QVERIFY(tonightsGames(library, start.addSecs(9LL * 3600)).empty());
    }
};

SF_TEST_MAIN(players_test, QCoreApplication, PlayersTest)
#include "players_test.moc"
