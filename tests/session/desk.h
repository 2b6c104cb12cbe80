#pragma once

#include "session/opening.h"
#include "support/fake_time.h"
#include "support/support.h"

namespace sf::test {
/// Gives the answers that a test has set, and notes what it was asked.
struct ScriptedPrompter final : Prompter {
    Unsaved askAboutUnsavedWork(const QString& question) override
    {
        questions << question;
        return aboutUnsaved;
    }

    Clash askAboutChangedFile(const QString& question) override
    {
        questions << question;
        return aboutClash;
    }

    QString choosePath(const FileKind& /*kind*/, const QString& name) override
    {
        questions << name;
        return path;
    }

    std::optional<int> choosePlayer(const QString& file, const QStringList& /*players*/) override
    {
        questions << file;
        return player;
    }

    std::optional<int> player;

    std::optional<int> chooseGame(const QString& file, const std::vector<ListedGame>& /*games*/,
                                  int /*suggested*/) override
    {
        questions << file;
        return game;
    }

    int chooseSide(const QString& file, int /*sides*/) override
    {
        questions << "side of " + file;
        return side;
    }

    PictureQuestion preparePicture(const QByteArray& /*bytes*/) const override
    {
        return [] { return std::optional<Scene>(); };
    }

    bool isAsking() const override { return hasDialog; }

    bool hasDialog = false;
    int side = 0;
    std::optional<int> game;
    Unsaved aboutUnsaved = Unsaved::Cancel;
    Clash aboutClash = Clash::Cancel;
    QString path;
    QStringList questions;
};

/// A session with no window, on a clock that the test drives.
struct Desk {
    void start(Rules rules, int level = 1, const QString& seed = "123456")
    {
        session.startGame(setupOf(rules, level), seed, Session::Start::AtOnce);
    }

    bool open(const QString& path, std::optional<int> game = {})
    {
        return openAndWait(session, path, game);
    }

    void openMovie() { open(testData("movies/a19_short.fm2")); }

    void draw(Point cell)
    {
        session.editDraft([cell](Draft& draft) { draft.position.board[cell] = garbageCell; });
    }

    QString notice(Notices::Topic topic = Notices::Topic::LastProblem)
    {
        return session.notices().textOf(topic);
    }

    std::vector<LibraryEntry> storedGames()
    {
        library.finish();
        return Library(Library::defaultPath()).entries();
    }

    LibraryService library{Library::defaultPath()};
    ScriptedPrompter prompter;
    Session session{library, prompter};
    Transport& transport = session.transport();
    GameEngine& engine =
        const_cast<GameEngine&>(session.engine()); ///< Tests may drive it directly.
    FakeTime time{engine.clock()};
};
} // namespace sf::test
