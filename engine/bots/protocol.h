#pragma once

#include "coach/advice.h"

#include <QJsonObject>

/// The values of the Tetris Bot Protocol.
namespace sf::tbp {
/// A bot with this feature is also told the rules, the waiting garbage and the opponent's board,
/// in a `start` before every move.
inline constexpr const char* fullViewFeature = "stackframe-view-1";
inline constexpr qsizetype longestMessage = 1 << 20;

/// A position as the protocol has it.
struct BotView {
    Position position;           ///< The falling piece is the first of its queue.
    std::optional<unsigned> bag; ///< The pieces that the bag holds after the queue, as bits.

    static BotView of(const GameState& state);
    /// Throws `Error`.
    static BotView ofStart(const QJsonObject& start);

    void addPiece(Tetromino type);
    /// Throws `Error` if neither the queue nor the hold has that piece.
    void play(const PlannedPiece& move, Spin spin);
    /// The rows up to the highest full one, which no piece can get into. A game has none, but a
    /// front end may send them.
    int solidRows() const;
    /// Of the board above the solid rows. The queue must not be empty.
    GameState state(const Setup& setup) const;
};

QJsonObject startMessage(const GameState& state);
/// What `fullViewFeature` adds to a `start`, under the key of that name.
QJsonObject fullViewOf(const GameState& state, const std::optional<GameState>& opponent);
/// The state that such a `start` describes. Throws `Error`.
GameState stateInFullView(const QJsonObject& start);

QJsonObject toJson(const Placement& move);
/// Throws `Error`, also for a piece that lies outside the board.
PlannedPiece cellsOfMove(const QJsonValue& move);
} // namespace sf::tbp
