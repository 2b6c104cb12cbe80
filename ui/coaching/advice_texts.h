#pragma once

#include "review/review.h"

#include <QString>

/// The coach's findings in words.
namespace sf {
QString describe(const Suggestion& suggestion);
QString describe(const FirstPlan& plan);
/// Such as "Then J, columns 1–3." or "Then J, S, T-spin."
QString describeLine(std::span<const Placement> line);
/// A value or a cost, without its unit.
QString valueText(double value, ValueUnit unit);
QString valueHeading(ValueUnit unit);
QString valueMeaning(ValueUnit unit);
/// Why there is no advice on a practice field.
QString unknownFieldText();

} // namespace sf
