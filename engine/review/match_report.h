#pragma once

#include "formats/sources.h"
#include "review/figures.h"
#include "review/ranks.h"
#include "review/report.h"

namespace sf {
struct MatchRound {
    Game game; ///< From the side of the player whom the report is for.
    std::optional<Review> review;
};

/// All that is said of a whole match. Without reviews it lacks only the accuracy, the lesson, and
/// what led to each ending.
struct MatchReport {
    struct Round {
        int number = 0;
        Ending ending;
        QString brief; ///< Such as "Spike of 13 on 12 rows".
        Chart chart;
    };

    int won = 0;
    int lost = 0;
    QString result; ///< Such as "Lost 3 : 5".
    QStringList details;
    QString summary;
    MatchFigures own;
    MatchFigures opponent;
    const Rank* rank = nullptr;
    QList<QStringList> table;
    std::vector<Round> rounds;
    std::optional<Report::Card> lesson;
    std::size_t roundOfLesson = 0; ///< An index of `rounds`.
};

/// There must be at least one round.
MatchReport matchReportOf(std::span<const MatchRound> rounds);

/// The indexes of the rounds that a file has of the player of one of its games.
std::vector<int> roundsOfPlayer(std::span<const ListedGame> games, int game);
} // namespace sf
