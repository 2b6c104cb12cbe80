#pragma once

#include "qt/intake_service.h"
#include "session/game_document.h"
#include "session/reading.h"

#include <list>

namespace sf {
class LibraryService;
class Prompter;
class Session;

/// A file or a pasted text that has been read, with the game of it that is wanted.
struct OpenedFile {
    AnyFile content;
    QString name;
    GameFile file;
    int game = 0;
    std::vector<int> sides; ///< For a video, each game's `Venue::side`.
};

/// Reads files, folders and videos on other threads, and brings what they hold to the session and
/// the library. Every failure goes to the notices.
class Opener : public QObject {
    Q_OBJECT

public:
    /// What is left to do on this thread when a reading has ended. It may throw `Error`.
    using Sequel = std::function<void()>;

    enum class Arrives : std::uint8_t {
        OnScreen, ///< If the user has gone on to something else, a notice offers the sequel.
        Quietly,
    };

    Opener(Session& session, LibraryService& library, Prompter& prompter);
    /// Stops all reading, and waits until the finished games are kept.
    ~Opener() override;

    /// Shows one file, or imports a folder or several files. Of a file with several games, `game`
    /// picks one, from 0; without it the user is asked, and a match opens from their side.
    void open(const QStringList& paths, std::optional<int> game = {});
    /// Asks which game is wanted, if there are several.
    void openGameOf(OpenedFile opened);
    void showGame(const OpenedFile& opened);
    /// Stores the games of files and folders, and gives the report to `done`.
    void import(const QStringList& paths, Arrives arrives,
                const std::function<void(const ImportReport&)>& done);
    /// Runs `work` on another thread. It may throw `Error`, and may give no sequel.
    void read(const QString& name, const std::function<Sequel(Reading&)>& work,
              Arrives arrives = Arrives::OnScreen);

    bool isReading() const { return !m_jobs.empty(); }

    IntakeService& intake() { return m_intake; }

signals:
    /// A reading has lasted long enough to be worth showing. It is deleted when it ends.
    void takingLong(sf::Reading* reading);
    /// The files that `open` was given have been imported.
    void imported(const sf::ImportReport& report);
    void gamesStored();

private:
    struct Job {
        std::unique_ptr<Reading> reading;
        QString name;
        Arrives arrives;
        bool isSlow = false;
        bool isOvertaken = false; ///< The user has gone on to something else.
    };

    // These run on the reading thread.
    Sequel readFile(Reading& reading, const QString& path, std::optional<int> game,
                    const Setup& defaults);
    Sequel storeVideo(OpenedFile opened, std::optional<int> game, const Setup& defaults);
    Sequel loadGame(const OpenedFile& opened, const Setup& defaults);
    Sequel readMatch(const OpenedFile& opened);

    void finish(std::list<Job>::iterator job, const Sequel& sequel, const QString& problem);
    void offer(const QString& name, const Sequel& sequel);
    void offerNewest();
    void perform(const Sequel& sequel);
    void noteMovingOn();
    /// Gives the side that the user chose, or 0.
    int askForSide(const SharedFile& shared);
    void offerToChooseSides();

    Session& m_session;
    LibraryService& m_library;
    Prompter& m_prompter;
    IntakeService m_intake;
    std::list<Job> m_jobs;
    std::vector<std::pair<QString, Sequel>> m_offers;
    std::vector<SharedFile> m_sidesToChoose;
    QThreadPool m_pool;
};
} // namespace sf
