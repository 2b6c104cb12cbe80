#pragma once

#include "coach/advisor.h"
#include "coach/board_facts.h"
#include "review/findings/finding.h"
#include "review/sequel.h"
#include "review/words.h"

#include <QObject>

namespace sf {
/// What comes of one move.
struct Outcome : BoardFacts {
    Outcome(const GameState& state, Continuation way);

    Continuation way;
    Piece piece;
    std::optional<modern::Sequel> sequel; ///< Only under Modern's rules.
};

/// The board before a placement, after it, and after the better one. The state and the lines must
/// outlive it.
class Comparison {
public:
    Comparison(const GameState& state, TapGaps gaps, Continuation played, Continuation best)
        : state(state), gaps(gaps), before(state, std::nullopt), played(state, played),
          best(state, best), letter(letterOf(played.move.piece.type))
    {}

    /// Such as "columns 3 and 4", of those for which `holds(x)`.
    QString columnsWhere(const std::function<bool(int)>& holds) const;
    /// Whether clears are still worth saving up for, as they are not in a race or in danger.
    bool playsForAttack() const;
    /// In a match: whether staying alive comes before any set-up.
    bool isInDanger() const;

    const GameState& state;
    TapGaps gaps;
    BoardFacts before;
    Outcome played;
    Outcome best;
    QString letter; ///< Of the piece that was played.
};

using Found = std::optional<Evidence>;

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
