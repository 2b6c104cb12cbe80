#pragma once

#include "insights/study.h"

namespace sf {
/// One real game of the user's.
struct GameRecord {
    qint64 id = 0;
    qint64 started = 0; ///< Milliseconds since 1970.
    int startLevel = 0;
    int level = 0;
    qint64 score = 0;
    double seconds = 0;
    Study study; ///< Only the latest games have their occasions.

    bool isWhole() const { return study.standing == Study::Standing::Whole; }
};

/// When a habit was first and last practised, in milliseconds since 1970.
struct Practised {
    QString habit;
    qint64 first = 0;
    qint64 last = 0;
};

/// The user's games of one mode.
struct Career {
    /// Habits are sought in this many of the latest games.
    static constexpr int latest = 50;

    QString rules;
    QString mode;
    std::vector<GameRecord> games; ///< Oldest first, and never empty.
    std::vector<Practised> practised;

    Discipline discipline() const { return games.back().study.discipline; }
};

/// 0 for no values.
inline double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.empty() ? 0 : (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}
} // namespace sf
