#pragma once

#include "core/piece.h"

#include <QString>

#include <optional>
#include <span>
#include <vector>

namespace sf {
class Comparison;

/// The few heads under which players group their mistakes.
enum class Head : std::uint8_t {
    Holes,
    Tetrises,
    Digging,
    Height,
    Stacking,
    Cancelling,
    Attack,
    Adjustments,
    Execution,
    Detail, ///< True, but nothing that a person could act on. It never makes a mistake.
};

/// What shows that a finding holds.
struct Evidence {
    QString headline;
    QString detail;
    std::vector<Point> marks; ///< The cells that it is about, on the board as it was played.
    int followers = 0;        ///< How many further pieces of the better line it takes to see it.
    bool namesBetterMove = false; ///< The detail does.
};

/// One way in which a placement can be worse than another.
struct Finding {
    const char* key;   ///< It is stored and printed, so it never changes.
    const char* title; ///< A few words in English, to be translated.
    Head head;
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
