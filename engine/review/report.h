#pragma once

#include "history/game.h"
#include "review/chart.h"
#include "review/ending.h"
#include "review/lesson.h"

#include <QJsonObject>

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

    /// An episode that the report puts forward.
    struct Card {
        Episode episode;
        QString title;
        Lesson lesson; ///< Of its first piece.
    };

    QString result; ///< The score or the time.
    QStringList details;
    QString summary; ///< What decided the game.
    Ending ending;
    std::vector<PartFigures> parts;
    std::vector<Card> cards; ///< Those that mattered most come first.
    QJsonObject figures;
    std::vector<Chart> charts;
    /// With a heading row. It has the parts, each followed by the player's usual figures if they
    /// are known. For a match it has both players' figures instead.
    QList<QStringList> table;
    QString tableNote;
    QString costNote;
};

/// `usual` are the reviews of the player's other games.
Report reportOf(const Game& game, const Review& review, std::span<const Review> usual = {});

/// Those worth a card, with the ones that mattered most first.
std::vector<Episode> leadingEpisodes(const Timeline& timeline, const Review& review);
/// Such as "Pieces 58 to 61".
QString piecesText(const Episode& episode);
} // namespace sf
