#pragma once

#include "formats/any_file.h"
#include "formats/console/facts.h"
#include "session/autosaver.h"
#include "session/file_saver.h"
#include "session/opener.h"
#include "session/transport.h"

namespace sf {
enum class Mode : std::uint8_t { Play, Review, Edit, Debug };

/// Owns the open work: the game, the draft, and the mode that says which is on show. Each public
/// function is a whole transition, which leaves all three in step and loses nothing. Problems go to
/// the notices, and then nothing has changed.
class Session : public QObject {
    Q_OBJECT

public:
    enum class Start : std::uint8_t { WhenAsked, AtOnce, AfterCountdown };

    /// The best other game of the mode, once the open game has ended and been stored.
    struct Standing {
        std::optional<Summary> best;
    };

    Session(LibraryService& library, Prompter& prompter);

    Mode mode() const { return m_mode; }

    Transport& transport() { return m_transport; }

    const GameEngine& engine() const { return m_game.engine(); }

    const Game& game() const { return engine().game(); }

    const GameDocument& gameDocument() const { return m_game; }

    const Draft& draft() const { return m_draft.draft(); }

    const std::optional<Standing>& standing() const { return m_standing; }

    Notices& notices() { return m_notices; }

    FileSaver& files() { return m_files; }

    Opener& opener() { return m_opener; }

    /// What the board shows: the draft in the editor, and otherwise the puzzle or the frame's
    /// position.
    Scene shownScene() const
    {
        return m_mode == Mode::Edit ? draft() : m_puzzle ? *m_puzzle : draftOfFrame();
    }

    const Setup& shownSetup() const
    {
        return m_mode == Mode::Edit ? draft().setup : game().setup();
    }

    /// Whether what is on show is the open game, or was taken from it.
    bool showsTheGame() const { return m_mode != Mode::Edit || sourceOfDraft() != nullptr; }

    /// Whether advice on what is on show would take a game that is not over off the high scores.
    bool adviceWouldCostTheRanking() const
    {
        return showsTheGame() && game().ranks() && !game().timeline().lastState().ended();
    }

    /// What to call a file that is made of what is on show.
    QString shownName() const;
    /// Call this before the board on show is copied or exported. A paused game becomes practice.
    void revealStack();

    /// The coach has given advice, which takes the game off the high scores.
    void noteAdvice() { m_game.engine().noteHelp(Help::Coached); }

    /// New games get the handling of this set-up.
    void setPlayersSetup(const Setup& setup);

    // Changing what is open. False if the user chose to stay, or there was a problem.
    bool startGame(const Setup& setup, const QString& typedSeed, Start start);
    /// Retries the position or the imported frame that the game was played from, or else starts a
    /// game like it.
    void playAgain();
    void retryPosition();

    /// Begins to read a file or a folder, as `Opener::open`.
    void open(const QString& path, std::optional<int> game = {}) { m_opener.open({path}, game); }

    /// Shows the `content` that has been read from a file.
    bool show(const OpenedFile& opened, Content content, const QStringList& warnings);
    /// What a position takes for all that it leaves unsaid.
    Setup defaultsForPositions() const;

    bool hasOtherGames() const { return m_collection.has_value(); }

    /// The open game's file, if it holds others too.
    const std::optional<OpenedFile>& collection() const { return m_collection; }

    /// Asks for another game of the file that the open one came from.
    void openAnotherGame();
    /// Opens text from the clipboard or a drop.
    bool paste(const QString& text);
    void openStoredGame(qint64 id, Mode mode);
    /// The same, for one that has been loaded.
    bool showStoredGame(const std::pair<LoadedGame, LibraryRow>& stored, Mode wanted);
    void openStoredDraft(const StoredDraft& stored);
    void offerInterruptedWork();

    /// Opens a game in which to try a puzzle, from one deal of its pieces.
    bool openPuzzle(const Scene& scene, const Position& dealt);
    /// Gives the open puzzle, and the draft that it came from, the answer that it lacked.
    void adoptAnswer(const std::vector<PlannedPiece>& answer);

    /// From now on the game is only a game.
    void closePuzzle() { m_puzzle.reset(); }

    /// Entering the editor takes the puzzle or the frame on show, unless the draft holds unsaved
    /// work.
    void setMode(Mode mode);
    void editFrame();
    void editEmptyBoard();
    void turnPage(int pages);
    /// Opens a position that came from elsewhere. `read` may throw `Error`, or give nothing.
    bool openScene(const std::function<std::optional<Scene>()>& read);
    /// Opens a game that was made from the open one, but has another set-up. Undo goes back to the
    /// open one. `make` may throw `Error`.
    bool openVariant(const std::function<Game()>& make);
    /// Shows a match from the opponent's side. Undo goes back.
    void switchSides();
    /// Takes an imported console game to be NTSC if it was taken for PAL, and the other way round.
    void switchRegion();
    /// For a console's game as it was imported.
    bool correctFacts(const ConsoleFacts& facts);
    /// Makes the draft the game on show, as a branch if it was taken from that game. For a puzzle
    /// it only emits `puzzleWanted`, and gives false.
    bool playDraft();

    // Undoable changes. An `Error` from `change` is reported.
    Gesture newGesture() { return Gesture{++m_gestures}; }

    bool edit(const std::function<void(Game&)>& change, Gesture gesture = Gesture::None);
    bool editDraft(const std::function<void(Draft&)>& change, Gesture gesture = Gesture::None);

    /// Changes the draft's pages, of which it makes the first if need be. `change` may turn the
    /// page.
    bool editPages(const std::function<void(Fumen&, std::size_t& page)>& change,
                   Gesture gesture = Gesture::None);

    void advanceFrame() { m_game.advanceFrame(); }

    // These act on what is on show.
    bool canUndo() const
    {
        return m_mode == Mode::Edit ? m_draft.canUndo()
                                    : m_game.history().canUndo() || !m_earlierGames.empty();
    }

    bool canRedo() const
    {
        return m_mode == Mode::Edit ? m_draft.canRedo()
                                    : m_game.history().canRedo() || !m_laterGames.empty();
    }

    void undo();
    void redo();
    void save();
    void saveAs();
    /// A puzzle is saved as text, and any other page of a fumen with all its pages.
    void savePosition();
    void savePages();

    /// Stores all work, asks about any that would be lost, and closes it. False to stay.
    bool quit();
    /// Stores all work without a question, so that the next start offers it back.
    void suspend();

signals:
    void modeChanged();
    void draftChanged();
    /// Another game is open.
    void replaced();
    /// Something that a title or a command's state shows has changed.
    void changed();
    void fileUsed(const QString& path);
    /// A puzzle was opened, or is to be played from the editor. It needs someone to judge it.
    void puzzleWanted(const sf::Scene& scene);

private:
    enum class Leaving : std::uint8_t { Game, Everything };

    /// A game that a variant of it has replaced, or the other way round.
    struct GameAside {
        GameDocument::Aside work;
        std::shared_ptr<Autosaver::Shelf> shelf;
    };

    void noticeStackOnShow();
    void adoptStoredCopy(const Game& stored);
    void crossTo(std::vector<GameAside>& from, std::vector<GameAside>& to);
    bool attempt(const std::function<bool()>& transition);
    /// Asks about work that would be lost. True if it was saved or given up.
    bool settles(const QString& question, const std::function<bool()>& save);
    bool mayLeave(Leaving what);
    bool replaceGame(Moment moment, Mode mode, const GameFile& file = {},
                     const LibraryRow& row = {});
    bool startGame(Game game, Start start);
    bool take(const OpenedFile& opened, Content content);
    Draft draftOfFrame() const;
    /// The branch that the draft was taken from, while playing it can still branch there.
    const Branch* sourceOfDraft() const;
    void openDraft(Draft draft);
    void switchMode(Mode mode);

    /// Whoever is debugging stays at it when another game opens.
    Mode modeForStudy() const { return m_mode == Mode::Debug ? Mode::Debug : Mode::Review; }

    LibraryService& m_library;
    Prompter& m_prompter;
    Notices m_notices;
    GameDocument m_game;
    DraftDocument m_draft;
    Autosaver m_autosaver;
    FileSaver m_files;
    Transport m_transport{*this, m_game.engine()};
    Mode m_mode = Mode::Play;
    std::optional<Standing> m_standing;
    std::optional<OpenedFile> m_collection;
    std::optional<Scene> m_puzzle; ///< That the open game is a try at.
    QString m_pattern;             ///< Of the position that was last played in the open game.
    std::vector<GameAside> m_earlierGames;
    std::vector<GameAside> m_laterGames;
    Setup m_playersSetup;
    int m_gestures = 0;
    bool m_isReplacing = false;
    Opener m_opener{*this, m_library, m_prompter};
};
} // namespace sf
