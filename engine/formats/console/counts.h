#pragma once

#include "formats/console/screen.h"
#include "history/sighting.h"

namespace sf::console {
/// Keeps the score, lines and level. They are worked out from the clears, because the screen's
/// score stops at 999,999 or wraps; the screen supplies only what the clears cannot tell.
class Scorekeeper {
public:
    /// In B-type the lines count down.
    explicit Scorekeeper(bool countsDown) : m_countsDown(countsDown) {}

    const seen::Counts& counts() const { return m_counts; }

    /// Takes the counts from a screen, after a stretch of play that was not seen.
    void jumpTo(const Screen& shown);
    /// `shown` is a screen from after the counters have caught up with this piece.
    void addPiece(int cleared, const Screen& shown);
    /// Adds the points for pushing pieces down, which only the screen knows.
    void addPushPoints(const Screen& shown);

private:
    int levelOn(const Screen& shown) const;

    seen::Counts m_counts;
    bool m_countsDown;
};
} // namespace sf::console
