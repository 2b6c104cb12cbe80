#pragma once

#include "history/game.h"
#include "review/chart.h"
#include "review/ending.h"
#include "review/lesson.h"

namespace sf {
struct PartFigures {
    GamePart part;
    QString name;
    int pieces = 0;
    std::optional<double> accuracy;
    std::optional<double> tetrisRate; ///< From 0 to 1.
    double misdrops = 0;              ///< With the hangs.
    Frame start = 0;                  ///< Where the game passes into it for good, if it does.
};

/// For each part that has pieces. Over several games, the misdrops are the mean of a game.
std::vector<PartFigures> figuresOf(const Setup& setup, std::span<const Review> reviews);

/// All that is said of a whole game.
struct Report {
    static constexpr std::size_t mostMoments = 10;
    static constexpr std::size_t shownMoments = 3; ///< Each has a card on the report's page.

    QString result; ///< The score or the time.
    QStringList details;
    QString summary; ///< What decided the game.
    Ending ending;
    std::vector<PartFigures> parts;
    std::vector<Verdict> moments; ///< The costliest first.
    /// The costliest of those that are some pieces apart, since one accident often spoils several.
    std::vector<Verdict> episodes;
    std::vector<Chart> charts;
    /// With a heading row. It has the parts, each followed by the player's usual figures if they
    /// are known. For a match it has both players' figures instead.
    QList<QStringList> table;
    QString tableNote;
    QString costNote;
};

/// `usual` are the reviews of the player's other games.
Report reportOf(const Game& game, const Review& review, std::span<const Review> usual = {});

/// Such as "Piece 447 · hang".
QString momentTitle(const Verdict& verdict);
} // namespace sf
