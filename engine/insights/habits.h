#pragma once

#include "insights/study.h"

namespace sf {
/// The kind of practice that fits a fault.
enum class Remedy : std::uint8_t { Puzzle, Adjustment, Execution, Survival, Finesse };

/// A fault in a situation. It is a weakness if it is much likelier there than elsewhere.
struct Habit {
    QString key; ///< It is stored and printed, so it never changes.
    QString title;
    QString situation; ///< Begins a sentence, such as "In a drought".
    std::function<bool(const Occasion&)> isChance;
    Fact fault = Fact::WrongPlace;
    Remedy remedy = Remedy::Puzzle;
    Fact among = Fact::Placed; ///< Only these occasions are compared.
    /// What counts as a fault outside the situation, where `fault` cannot happen there.
    std::optional<Fact> faultElsewhere;
    bool isHard = false; ///< To err less here than elsewhere is a strength.
};

const std::vector<Habit>& habitsOf(Discipline discipline);
/// Null if there is none.
const Habit* habitNamed(Discipline discipline, const QString& key);
/// Such as "were errors", to follow "31 of 74".
QString faultText(Fact fault);
} // namespace sf
