#pragma once

#include "formats/console/levels.h"
#include "formats/console/screen.h"

namespace sf::console {
/// The counts of a lock or a jump. Null for any other sighting.
const seen::Counts* countsIn(const Sighting& sighting);
/// What the score gained from one screen to a later one. Nothing if it is stuck at its cap.
std::optional<std::int64_t> pointsBetween(const Screen& earlier, const Screen& later);

/// Keeps the score, lines and level. They are worked out from the clears, because the screen's
/// score stops at 999,999 or wraps; the screen supplies only what the clears cannot tell.
class Scorekeeper {
public:
    /// In B-type the lines count down.
    explicit Scorekeeper(bool countsDown) : m_countsDown(countsDown) {}

    const seen::Counts& counts() const { return m_counts; }

    /// Takes the counts from a screen, after a stretch of play that was not seen. `clears` are
    /// the next few. False if the level is only the likeliest of several.
    bool jumpTo(const Screen& shown, std::vector<LevelEvidence::Clear> clears);
    /// `shown` is a screen from after the counters have caught up with this piece.
    void addPiece(int cleared, const Screen& shown);
    /// Adds the points for pushing pieces down, which only the screen knows.
    void addPushPoints(const Screen& shown);

private:
    int levelOn(const Screen& shown) const;

    seen::Counts m_counts;
    bool m_countsDown;
    bool m_hasBegun = false;
};
} // namespace sf::console
