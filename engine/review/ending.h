#pragma once

#include "review/episode.h"

#include <QString>

namespace sf {
/// How a game ended, and for a top-out how that came about.
struct Ending {
    enum class Kind : std::uint8_t {
        Finished,
        Won,
        Killscreen,
        GivenUp,
        Unfinished,
        Execution,
        Dig,
        Drought,
        Stacking,
        Spike,
        Cheese,
        Pressure,
        Misdrop
    };

    Kind kind = Kind::Unfinished;
    QString story; ///< Whole sentences.
    /// The first piece of the episode with which the end began, if it began with one.
    std::optional<int> number;

    /// Whether the player topped out in a match.
    bool isDefeat() const { return kind >= Kind::Spike; }
};

inline constexpr std::array endingWords{
    "finished", "won",      "killscreen", "given-up", "unfinished", "execution", "dig",
    "drought",  "stacking", "spike",      "cheese",   "pressure",   "misdrop"};

/// Why an imported game may not be what was played. Empty if there is no such doubt.
QString doubtOf(const Timeline& timeline);

Ending endingOf(const Timeline& timeline, const Review& review, std::span<const Episode> episodes);
} // namespace sf
