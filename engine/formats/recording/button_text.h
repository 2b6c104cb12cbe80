#pragma once

#include "core/buttons.h"

#include <QByteArray>

#include <span>
#include <vector>

namespace sf {
/// Runs of frames, each as its buttons' letters (a dot for none) and its length: `.12L3LA1`.
QByteArray writeButtons(std::span<const Buttons> frames);
/// Throws `Error` on bad text, and before making more than `limit` frames.
std::vector<Buttons> readButtons(const QByteArray& text, qint64 limit);
} // namespace sf
