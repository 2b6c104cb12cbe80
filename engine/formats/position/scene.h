#pragma once

#include "core/position.h"
#include "core/puzzle.h"
#include "core/setup.h"

#include <QString>

namespace sf {
/// A position with the rules that it is meant for.
struct Scene {
    Setup setup;
    Position position;
    QString title;
    /// If the queue is dealt anew for each try. `position.queue` is then one such deal.
    QString pattern;
    std::optional<Puzzle> puzzle;

    /// Takes piece letters or a pattern. Throws `Error`.
    void setQueue(const QString& text);
    QString queueText() const;
    bool operator==(const Scene&) const = default;
};

/// Flips left and right, with the pattern and the answer.
void mirror(Scene& scene);
} // namespace sf
