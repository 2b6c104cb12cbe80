#pragma once

#include "insights/records.h"
#include "insights/weaknesses.h"

namespace sf {
/// A weakness or a strength, in words.
struct Insight {
    Weakness weakness;
    QString title;
    QString counts; ///< Its faults out of its chances, and the comparison.
    QString cost;
    QString progress; ///< Empty until it has been practised.

    QString text() const;
};

struct Dot {
    qint64 started = 0;
    double value = 0;
};

/// All that is said of a player's games of one mode.
struct Portrait {
    QString rules;
    QString mode;
    Discipline discipline = Discipline::Classic;
    std::vector<Dot> dots; ///< One for each whole game, oldest first.
    int unreviewed = 0;
    Records records;
    std::vector<std::pair<Ending::Kind, int>> endings; ///< The commonest first.
    std::vector<Insight> weaknesses;
    std::optional<Insight> strength;
    QString whyNone;    ///< Why there is no weakness.
    QStringList mended; ///< How the habits stand that were practised and are no weakness any more.
};

Portrait portraitOf(const Career& career);
/// Such as "A dig that failed".
QString endingText(Ending::Kind kind);
} // namespace sf
