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

/// Modern rules with no goal: what a position gets when it is too tall for others, or is a fumen.
Setup openEndedModern();

/// Reads a position as people type it. What it leaves unsaid comes from `defaults`. Throws `Error`.
Scene readPosition(const QByteArray& bytes, const Setup& defaults = {});
/// As above, and names each line that had no effect.
Scene readPosition(const QByteArray& bytes, const Setup& defaults, QStringList& warnings);
QByteArray writePosition(const Scene& scene);
} // namespace sf
