#pragma once

#include "coach/review.h"

#include <QString>

/// The coach's findings in words.
namespace sf {
QString describe(const Suggestion& suggestion);
QString describe(const FirstPlan& plan);
/// Such as "Then J, columns 1–3; T, columns 4–6."
QString describeLine(std::span<const Placement> line);
QString gradeText(const Verdict& verdict);
/// A few words, for a list.
QString reasonText(const Verdict& verdict);
QString verdictText(const Verdict& verdict, ValueUnit unit);
} // namespace sf
