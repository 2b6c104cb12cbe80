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
    Finesse = 512
};
using Options = Flags<Option>;

/// Everything that is remembered from one start to the next.
struct Settings {
    static constexpr int formatVersion = 1;
    static constexpr int maxRecentFiles = 10;

    Bindings bindings;
    Setup newGame;
    QString seed; ///< As typed; empty for a new one each game.
    Options options = Options(Option::Grid) | Option::Ghost | Option::Statistics |
                      Option::PieceCounts | Option::ButtonDisplay | Option::Finesse;
    ThemeId theme = ThemeId::Dark;
    int volume = 60; ///< Per cent.
    // The hand that the coach assumes.
    int tapSpeed = 12; ///< In hertz.
    Technique technique = Technique::Taps;
    int reaction = 18; ///< In frames.
    bool plainMoves = false;
    bool guessesHand = true; ///< The technique and the tap speed follow the player's games.
    QStringList recentFiles;
    QByteArray geometry;
    QByteArray docks;
    QString frontDock; ///< In Review mode.

    /// A value that cannot be used keeps its default, and is named in `problems`. Throws `Error` if
    /// the bytes are no settings at all, or are from a newer release.
    static Settings read(const QByteArray& bytes, QStringList& problems);

    CoachSettings hand() const
    {
        return {.tapHertz = tapSpeed,
                .technique = technique,
                .reaction = reaction,
                .plainMoves = plainMoves};
    }

    void takeHand(HandGuess guess);

    QJsonObject toJson() const;
    QByteArray write() const;
    bool operator==(const Settings&) const = default;
};
} // namespace sf
