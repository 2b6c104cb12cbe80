#pragma once

#include "review/review.h"

#include <QByteArray>

/// A review as the library stores it, which docs/formats.md describes.
namespace sf {
QByteArray writeReview(const Review& review);
/// Throws `Error`.
Review readReview(const QByteArray& text);

QByteArray writeHand(const Hand& hand);
/// Throws `Error`.
Hand readHand(const QByteArray& text);
} // namespace sf
