#pragma once

#include "core/memory.h"

#include <QByteArray>
#include <QString>

#include <vector>

namespace sf {
/// A piece as a fumen holds it: turned about its centre, with y upwards from the floor.
struct FumenPiece {
    Tetromino type = Tetromino::T;
    int turn = 0; ///< Clockwise from the spawn shape.
    Point centre;

    Shape cells() const;
    bool operator==(const FumenPiece&) const = default;
};

struct FumenPage {
    static constexpr int columns = 10;
    static constexpr int rows = 23;
    static constexpr int cellCount = columns * (rows + 1);

    /// The field from the top, and then the garbage row. It does not hold the page's piece.
    std::array<Cell, cellCount> cells{};
    std::optional<FumenPiece> piece;
    QString comment;
    bool locks = true;
    bool rises = false;
    bool mirrors = false;
    bool guidelineColours = true; ///< False for the older palette. Page 1 decides for all.
    /// The page as position text, if its author gave it more than a fumen can hold: other rules, a
    /// level, a title or a puzzle. The library keeps this, but a fumen's code does not.
    QByteArray details;

    /// y runs upwards, and is -1 for the garbage row.
    static constexpr int indexOf(Point cell) { return (rows - 1 - cell.y) * columns + cell.x; }

    /// Whether the piece, if there is one, lies wholly in a field of this height.
    bool holdsItsPiece(int height = rows) const;
    /// The comment without any quiz.
    QString note() const;

    /// The field and comment that the next page starts from.
    FumenPage following() const;
    bool operator==(const FumenPage&) const = default;
};

using Fumen = std::vector<FumenPage>;

/// A comment of the form `#Q=[H](C)QUEUE`, which any other text may follow.
struct Quiz {
    QString hold;
    QString current;
    QString queue;
    QString tail; ///< With its semicolon, if it has one.

    static std::optional<Quiz> parse(const QString& comment);
    void consume(Tetromino piece);
    QString toString() const;
};
} // namespace sf
