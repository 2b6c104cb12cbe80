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

/// What the player's other games of the same mode say.
struct OtherGames {
    std::vector<Review> reviews;
    // Of a race.
    std::optional<Timeline> bestRun;
    std::optional<Timeline> usualRun; ///< The one in the middle of the latest.
};

/// Where a run's needless presses went.
struct FinesseMap {
    struct Route {
        QString heading;
        QString used;
        QString fewest;
    };

    /// By piece, and by the column of its left edge.
    std::array<std::array<int, 10>, tetrominoCount> needless{};
    std::vector<Route> routes; ///< The costliest.
};

/// All that is said of a whole game.
struct Report {
    static constexpr std::size_t mostMoments = 10;
    static constexpr std::size_t shownMoments = 3; ///< Each has a card on the report's page.

    /// An episode that the report puts forward.
    struct Card {
        Episode episode;
        QString title;
        Lesson lesson; ///< Of its first piece.
        bool isEpisode =
            true; ///< If not, it is one piece with something else to show, such as a pause.
    };

    QString result; ///< The score or the time.
    QStringList details;
    QString summary; ///< What decided the game.
    Ending ending;
    std::vector<PartFigures> parts;
    std::vector<Card> cards; ///< Those that mattered most come first.
    QJsonObject figures;
    std::vector<Chart> charts;
    std::optional<FinesseMap> finesse; ///< It takes the place of one card.
    /// With a heading row. It has the parts, each followed by the player's usual figures if they
    /// are known. For a match it has both players' figures instead.
    QList<QStringList> table;
    QString tableNote;
    QString costNote;

    std::size_t shownCards() const
    {
        return std::min(cards.size(), shownMoments - (finesse ? 1 : 0));
    }
};

Report reportOf(const Game& game, const Review& review, const OtherGames& others = {});
/// Puts a card for one piece first. False if the piece has not been judged, or has a card already.
bool addCard(Report& report, const Timeline& timeline, const Review& review, int number,
             const QString& about);

/// Those worth a card, with the ones that mattered most first.
std::vector<Episode> leadingEpisodes(const Timeline& timeline, const Review& review);
/// Such as "Pieces 58 to 61".
QString piecesText(const Episode& episode);
} // namespace sf
