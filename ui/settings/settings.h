#pragma once

#include "coach/advice.h"
#include "core/setup.h"
#include "input/bindings.h"
#include "theme/theme.h"

namespace sf {
/// The View menu's switches.
enum class Option : std::uint16_t {
    Grid = 1,
    Ghost = 2,
    Statistics = 4,
    PieceCounts = 8,
    ButtonDisplay = 16,
    LevelColours = 32,
    ColourBlind = 64,
    Flashing = 128,
    Mute = 256,
    Finesse = 512,
    ClassicGhost = 1024, ///< In place of `Ghost`, under rules that have no hard drop.
    Simple = 2048,       ///< Hides the jargon, and in Play mode the history bar.
    ReducedMotion = 4096,
};
using Options = Flags<Option>;

/// Everything that is remembered from one start to the next.
struct Settings {
    static constexpr int formatVersion = 3;
    static constexpr int maxRecentFiles = 10;
    static constexpr int maxWatchedRetries = 1000;
    static constexpr int mostBots = 100;
    static constexpr int longestPath = 4096;

    Bindings bindings;
    Setup newGame;
    QString seed; ///< As typed; empty for a new one each game.
    Options options = Options(Option::Grid) | Option::Ghost | Option::Statistics |
                      Option::PieceCounts | Option::ButtonDisplay | Option::Finesse |
                      Option::LevelColours;
    ThemeId theme = ThemeId::Dark;
    int volume = 60; ///< Per cent.
    HandChoice hands;
    bool welcomed = false; ///< The first start's choices have been offered.
    bool askedWhoYouAre = false;
    QStringList playedRules; ///< The words for those whose keys need no more showing.
    QStringList knownPads;   ///< The names of those whose A and B have been asked about.
    int streak = 0;          ///< Puzzles in a row that were solved at the first try.
    int bestStreak = 0;
    QStringList bots;      ///< The commands of protocol bots.
    QString opponentBot;   ///< The one that plays in the coach's place in Versus, if any.
    QString advisingBot;   ///< The one that gives a second opinion, if any.
    QString watchedFolder; ///< New files there are imported.
    qint64 watchedUntil =
        0; ///< Those that came by this time, in milliseconds since 1970, have been.
    QStringList watchedRetries; ///< The names of those that are to be tried again.
    QStringList recentFiles;
    QByteArray geometry;
    QByteArray docks;
    QString frontDock; ///< In Debug mode.

    /// A value that cannot be used keeps its default, and is named in `problems`. Throws `Error` if
    /// the bytes are no settings at all, or are from a newer release.
    static Settings read(const QByteArray& bytes, QStringList& problems);

    QJsonObject toJson() const;
    QByteArray write() const;
    bool operator==(const Settings&) const = default;
};
} // namespace sf
