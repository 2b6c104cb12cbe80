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
/// A centre of this many rows is about to block the next piece.
inline constexpr int nearSpawn = 16;
/// As much as a tetris sends.
inline constexpr int bigAttack = 4;

/// What comes of one move.
struct MoveOutcome : BoardFacts {
    MoveOutcome(const GameState& state, Continuation way);

    /// The board once the first `pieces` of the line are down, the move itself among them.
    BoardFacts by(std::size_t pieces) const;
    /// The lines that those pieces clear, apart from tetrises.
    int burnedBy(std::size_t pieces) const;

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
    /// The empty cells that a move covers.
    std::vector<Point> newHolesOf(const MoveOutcome& outcome) const;

    std::vector<Point> newHoles() const { return newHolesOf(played); }

    /// How many pieces the player could plan with, counting the falling one.
    std::size_t piecesInView() const;
    /// In a match: whether staying alive comes before any set-up.
    bool isInDanger() const;
    /// Without a queue: whether the move leaves a high stack up, where a burn brings it well down.
    bool buildsUpInsteadOfBurning() const;
    /// Whether the move covers something in order to clear a line, and so leaves less to dig.
    bool digsQuicker() const;
    /// Whether the next piece takes away the holes by which the played board is the worse one.
    bool isMendedByNext() const;
    /// Whether the clear that the first `pieces` of the better line lead up to can be had after the
    /// played move too, by simply dropping the same piece in the same columns.
    bool clearsAsWellAfterPlayed(std::size_t pieces) const;
    /// Of the first `pieces` of a Modern line. Most players know T-spins. They do not plan other
    /// spins, nor a tuck for a later piece.
    bool isWithinAPersonsPlan(std::size_t pieces) const;
    /// Whether a fault of this kind is still there to see once the pieces in view have been placed
    /// as well as they can be, on both boards.
    bool lasts(Head head) const;

    /// Such as "columns 3 and 4", of those for which `holds(x)`.
    QString columnsWhere(const std::function<bool(int)>& holds) const;
    /// Such as "the T" or "the I in hold".
    QString betterPiece() const;
    /// Goes on from the first `pieces` of the better line to a big attack that they lead straight
    /// to.
    std::size_t piecesToPayoff(std::size_t pieces) const;
    /// The headline, with what the first `pieces` of the better line do, up to their payoff.
    Evidence withBetterLine(const QString& headline, std::size_t pieces) const;

    const GameState& state;
    TapGaps gaps;
    BoardFacts before;
    MoveOutcome played;
    MoveOutcome best;
    QString letter; ///< Of the piece that was played.
    std::optional<GameState> opponent;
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
