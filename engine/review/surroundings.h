#pragma once

#include "review/diagram.h"

#include <QString>

namespace sf {
/// What a player had in front of them besides their board. It is drawn with every moment.
struct Surroundings {
    /// Such as the hold or the next box.
    struct Tray {
        QString name;
        std::vector<Piece> pieces; ///< As they spawn. None for an empty hold.
    };

    struct Counter {
        QString name;
        QString value;
        bool isAlarming = false;
    };

    std::vector<Tray> trays; ///< The last has the next pieces.
    std::vector<Counter> counters;
    std::optional<Diagram> opponent;
    QString opponentCaption;

    /// All of it in words, for a screen reader.
    QString text() const;
};

/// `state` is the one in which the player chose.
Surroundings surroundingsOf(const Timeline& timeline, const GameState& state, const Hand& hand);
} // namespace sf
