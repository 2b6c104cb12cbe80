#pragma once

#include "core/position.h"
#include "core/setup.h"
#include "formats/position/scene.h"

#include <QString>

namespace sf {
/// Modern rules with no goal: what a position gets when it is too tall for others, or is a fumen.
Setup openEndedModern();

/// Reads a position as people type it. What it leaves unsaid comes from `defaults`. Throws `Error`.
/// Each line that had no effect gets a warning.
Scene readPosition(const QByteArray& bytes, const Setup& defaults, QStringList& warnings);
/// Reads what `writePosition` wrote. Nobody typed it, so there is nobody to warn.
Scene readStoredPosition(const QByteArray& bytes);
QByteArray writePosition(const Scene& scene);
} // namespace sf
