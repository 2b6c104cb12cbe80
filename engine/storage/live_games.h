#pragma once

#include "formats/video/live.h"
#include "storage/intake.h"

#include <QDateTime>

namespace sf {
/// Keeps the games of a watched console in the library while they grow. An object is for one thread
/// at a time.
class LiveGames {
public:
    explicit LiveGames(Intake& intake) : m_intake(intake) {}

    /// Replaces the earlier part of that game. Gives the id of its row, or 0 if it has to wait for
    /// the library or hardly a piece has been placed.
    qint64 store(const video::LiveGame& live);
    /// Says which of the games that are played at the same time are the user's, those so far
    /// included. 0 is neither.
    void chooseSide(int side);

private:
    Intake& m_intake;
    std::map<int, std::optional<Intake::Receipt>> m_parts; ///< By the game's number.
    std::optional<int> m_ownSide;
    std::vector<Game> m_unclaimed; ///< Those that were finished before a side was chosen.
};

/// The user's finished console games of the eight hours before `now`, newest first, without resets.
std::vector<LibraryEntry> tonightsGames(Library& library, const QDateTime& now);
} // namespace sf
