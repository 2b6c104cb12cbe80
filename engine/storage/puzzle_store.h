#pragma once

#include "formats/position/position_text.h"
#include "storage/database.h"
#include "training/mistakes.h"
#include "training/schedule.h"

#include <QDate>

namespace sf {
struct StoredPuzzle {
    QString name;               ///< A shipped puzzle's path, or a game's digest and a frame.
    std::optional<Scene> scene; ///< None for a shipped one.
    Schedule schedule;
    bool solved = false;      ///< At any try.
    std::optional<Hand> hand; ///< The one for which it was a mistake, if that is known.
    QString kind;             ///< As `keyOf` gives it.
    qint64 game = 0;          ///< That it came from.
};

/// `game` names the game in the title.
Scene sceneOf(const MistakePuzzle& mistake, const QString& game);

/// The puzzles that were made of the player's mistakes, and how they stand with those and with the
/// shipped ones.
class PuzzleStore {
public:
    /// So that one bad game does not fill a week's sets.
    static constexpr int mostFromOneGame = 4;

    enum class Try : std::uint8_t { Missed, SolvedAtOnce, SolvedLater };

    explicit PuzzleStore(Database& database) : m_database(database) {}

    /// A puzzle is "fair" if one answer is clearly best. This keeps the costliest fair ones for the
    /// daily sets. They replace the game's earlier ones, apart
    /// from those that have been tried.
    void add(const QString& digest, const Hand& hand, std::vector<MistakePuzzle> mistakes);
    /// The puzzle will not be offered again.
    void dismiss(const QString& name);
    void record(const QString& name, Try result, QDate today);

    /// Longest overdue first.
    std::vector<StoredPuzzle> due(QDate today, int most);
    /// Fair ones that have not been tried, from the player's latest games.
    std::vector<StoredPuzzle> untried(int most);
    int begunOn(QDate day);
    /// The shipped ones that have been tried.
    std::vector<StoredPuzzle> shipped();
    /// The fair ones from the player's games, and any other fair one that was tried. Newest first.
    std::vector<StoredPuzzle> own(int most);

private:
    /// The highest level that a quarter of the player's latest games like this one reached.
    int usualTopLevel(const QString& digest);
    QString nameOfGame(const QString& digest);
    std::vector<StoredPuzzle> selectPuzzles(const QString& clauses,
                                            const QVariantList& values = {});

    Database& m_database;
};
} // namespace sf
