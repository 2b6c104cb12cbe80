#pragma once

#include "coach/advisor.h"
#include "coach/board_facts.h"
#include "review/findings/finding.h"
#include "review/sequel.h"
#include "review/words.h"

#include <QObject>

namespace sf {
using Step = modern::Sequel::Step;
using Found = std::optional<Evidence>;

/// How many pieces, with the falling one, a person plans when they can see a queue.
inline constexpr std::size_t plainToSee = 3;
/// From this many rows, getting down matters more than a tetris.
inline constexpr int highStack = 11;

/// What comes of one move.
struct MoveOutcome : BoardFacts {
    MoveOutcome(const GameState& state, Continuation way);

    Continuation way;
    Piece piece;
    std::optional<modern::Sequel> sequel; ///< Only under Modern's rules.
};

/// The board before a placement, after it, and after the better one. It gives findings only what
/// the player could see. The state and the lines must outlive it.
class Comparison {
public:
    Comparison(const GameState& state, TapGaps gaps, Continuation played, Continuation best,
               const std::optional<GameState>& opponent = {});

    /// `None` if the next box was hidden.
    Tetromino next() const;
    /// The board once the coach has placed the next piece too, if that piece could be seen.
    std::optional<BoardFacts> withNext(const MoveOutcome& outcome) const;
    /// The empty cells that the played piece covers.
    std::vector<Point> newHoles() const;
    /// In a match: whether staying alive comes before any set-up.
    bool isInDanger() const;
    /// Whether the next piece takes away the holes by which the played board is the worse one.
    bool isMendedByNext() const;
    /// Whether the clear that the first `pieces` of the better line lead up to can be had after the
    /// played move too, by simply dropping the same piece in the same columns.
    bool clearsAsWellAfterPlayed(std::size_t pieces) const;
    /// Whether the better line is one that a person could find, and shows its gain in time.
    bool bearsOut(const Finding& finding, const Evidence& evidence) const;

    /// Such as "columns 3 and 4", of those for which `holds(x)`.
    QString columnsWhere(const std::function<bool(int)>& holds) const;
    /// Such as "the T" or "the I in hold".
    QString betterPiece() const;
    /// The headline, with what the first `pieces` of the better line do.
    Evidence withBetterLine(const QString& headline, std::size_t pieces) const;

    const GameState& state;
    TapGaps gaps;
    BoardFacts before;
    MoveOutcome played;
    MoveOutcome best;
    QString letter;         ///< Of the piece that was played.
    int opponentHeight = 0; ///< With the garbage that waits for them.
};

/// Such as "a double" or "a T-spin triple".
QString clearText(const Step& step);

/// The sentence with its numbered places filled, if the finding holds.
template <typename... Values>
Found sayIf(bool holds, QString sentence, const Values&... values)
{
    if (!holds)
        return std::nullopt;
    ((sentence = sentence.arg(values)), ...);
    return Evidence{sentence};
}
} // namespace sf
