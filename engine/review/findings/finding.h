#pragma once

#include "core/piece.h"

#include <QString>

#include <optional>
#include <span>
#include <vector>

namespace sf {
class Comparison;

/// What shows that a finding holds.
struct Evidence {
    QString sentence;
    std::vector<Point> marks; ///< The cells that it is about, on the board as it was played.
    int piecesToShow = 1;     ///< How much of the two lines it takes to see the point.
};

/// One way in which a placement can be worse than another.
struct Finding {
    const char* key;   ///< It is stored and printed, so it never changes.
    const char* title; ///< A few words in English, to be translated.
    /// Nothing unless it is true of what was played, and not of the better placement.
    std::optional<Evidence> (*evidenceIn)(const Comparison&);
};

/// In the order in which they are looked for.
using Findings = std::vector<const Finding*>;

/// Null if there is none.
const Finding* findingNamed(std::string_view key);
/// The keys have spaces between them.
Findings findingsNamed(const char* keys);
Findings allFindings();

// Each file of this folder has one of these.
std::span<const Finding> clearFindings();
std::span<const Finding> holeFindings();
std::span<const Finding> shapeFindings();
std::span<const Finding> attackFindings();
std::span<const Finding> garbageFindings();
} // namespace sf
